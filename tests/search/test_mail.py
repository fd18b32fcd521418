"""Mail is found by its people, and messages know their attachments and their threads."""

from email.message import EmailMessage

import pytest

from tests import samples

ANN, BOB, EVA = "Ann Ashby <ann@example.org>", '"Birch, Bob" <bob@example.org>', "eva@example.org"


def message(sender, to, subject, day, cc=None, attachments=None):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Date"] = sender, to, f"{day} Mar 2021 12:00:00 +0000"
    if subject:
        mail["Subject"] = subject
    if cc:
        mail["Cc"] = cc
    mail.set_content(f"day{day} Ann Ashby wrote")
    for name, content in (attachments or {}).items():
        mail.add_attachment(content, maintype="application", subtype="octet-stream", filename=name)
    return mail.as_bytes()


@pytest.fixture(scope="module")
def post(module_shelf):
    files = {"quote.pdf": samples.pdf("walrus lamp"), "plans.zip": samples.zip_of({"roof.txt": "gable"})}
    inbox = [
        message(ANN, BOB, "Quote", 1, attachments=files),
        message(ANN, EVA, "Quote", 2),
        message(EVA, ANN, "Lunch", 3, cc=BOB),
        message(ANN, BOB, "R: Re: quote", 5),
        message(BOB, EVA, "", 6),
    ]
    sent = [message(BOB, ANN, "Re: Quote", 4)]
    page = "<html><title>Quote</title>words</html>"
    module_shelf.index(
        {"in.mbox": samples.mbox_of(inbox), "sent.mbox": samples.mbox_of(sent), "a.html": page}
    )
    return module_shelf


def days(post, query):
    hits = post.search(f"{query} type:mail").hits
    return sorted(int(post.collection.preview(hit.id).text.split("day")[1][0]) for hit in hits)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("from:ashby", [1, 2, 5]),
        ('from:"ann ashby" -to:eva', [1, 5]),
        ("to:bob@example.org", [1, 3, 5]),
        ("to:eva", [2, 6]),
        ('from:"Bob Birch"', [4, 6]),
        ("from:*@example.org to:eva", [2, 6]),
        ("subject:quote from:birch", [4]),
        ("has:attachment", [1]),
    ],
)
def test_filters(post, query, expected):
    assert days(post, query) == expected


def test_an_address_is_not_found_inside_a_longer_one(shelf):
    senders = {"a.eml": ANN, "b.eml": "jo.ann@example.org", "c.eml": "ann@example.org.uk"}
    shelf.index({name: message(sender, BOB, "Quote", 1) for name, sender in senders.items()})
    assert shelf.found("from:ann@example.org") == ["a.eml"]
    assert shelf.found("quote -from:Ann@example.org") == ["b.eml", "c.eml"]
    assert shelf.found("from:ann@example") == ["a.eml", "c.eml"]


def test_a_subject_is_only_a_messages_title(post):
    assert "a.html" in post.found("title:quote") and "a.html" not in post.found("subject:quote")


def test_hits_carry_their_people(post):
    (hit,) = post.search("subject:lunch").hits
    assert (hit.sender, hit.recipients, hit.has_attachments) == (EVA, [ANN, BOB], False)


@pytest.mark.parametrize("word", ["walrus", "gable"])
def test_an_attachment_has_its_messages_people_and_date(post, word):
    (hit,) = post.search(f"{word} from:ashby to:birch modified:2021-03").hits
    assert (hit.sender, hit.attached_to.title, hit.attached_to.modified) == (ANN, "Quote", hit.modified)


def test_a_saved_message_has_the_date_on_which_it_was_sent(shelf):
    shelf.index({"saved.eml": message(ANN, BOB, "Quote", 1, attachments={"a.txt": b"walrus"})})
    assert shelf.search("modified:2021-03-01").total == 2


def test_a_message_knows_its_attachments_and_its_thread(post):
    (hit,) = post.search("gable").hits
    found = post.collection.correspondence(hit.id)
    assert found == post.collection.correspondence(found.message.id)
    assert [part.member.rpartition("/")[2] for part in found.attachments] == ["quote.pdf", "plans.zip"]
    assert [part.title for part in found.thread] == ["Quote", "Re: Quote", "R: Re: quote"]
    assert post.collection.correspondence(post.search("ext:html").hits[0].id).message is None


def test_the_file_at_hand_stands_for_its_copies(shelf, tmp_path):
    bill = samples.pdf("walrus lamp")
    (tmp_path / "usb").mkdir()
    (tmp_path / "usb/walrus.pdf").write_bytes(bill)
    shelf.collection.add_folder(tmp_path / "usb")
    shelf.index({"a.zip": samples.zip_of({"walrus.pdf": bill}), "z/bill.pdf": bill})
    (tmp_path / "usb").rename(tmp_path / "away")
    shelf.index()
    (hit,) = shelf.search("walrus", fold_copies=True).hits
    assert shelf.name(hit.path) == "z/bill.pdf"
    assert list(zip(map(shelf.name, hit.copies), hit.copy_members, strict=True)) == [
        ("a.zip", "walrus.pdf"),
        ("../usb/walrus.pdf", None),
    ]
