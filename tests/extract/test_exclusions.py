import random

import pytest

from desktop_search.extract import ocr, rule_paths
from desktop_search.extract.readers import archives
from tests import samples
from tests.binary_samples import msg_item, ole
from tests.extract.reading import read_all, saved
from tests.samples import eml, mbox_of, tar_of, zip_of


def forwarding(inner):
    headers = b"Subject: .fwd\nContent-Type: multipart/mixed; boundary=b\n\n"
    return headers + b"--b\nContent-Type: message/rfc822\n\n%s\n--b--\n" % inner


def asked_about(name, data):
    asked = []
    return read_all(name, data, is_excluded=asked.append), asked


MAIL = eml("body", "private/.plans", {"a.txt": b"one", "b.zip": zip_of({"private/c.txt": "two"})})
TANGLE = zip_of(
    {
        "a.txt": "one",
        "./a.txt": "two",
        "../up.txt": "three",
        "inner.zip": zip_of({"private/a.txt": "four"}),
        "inner.zip/private/b.txt": "five",
        "mail/Inbox": mbox_of([MAIL, forwarding(MAIL)]),
        "cut.tar": tar_of({"a.txt": b"one", "b.txt": b"two"})[:1100],
    }
)


def test_members_are_asked_about_by_their_paths():
    in_mail = ["mail/Inbox/a.txt", "mail/Inbox/b.zip", "mail/Inbox/b.zip/private/c.txt"]
    assert asked_about("a.zip", TANGLE)[1] == [
        *("a.txt", "a (2).txt", "up.txt", "inner.zip", "inner.zip/private/a.txt", "inner.zip/private/b.txt"),
        *("mail/Inbox", *in_mail, *in_mail, "cut.tar", "cut.tar/a.txt", "cut.tar/(the rest)"),
    ]


@pytest.mark.parametrize(
    ("name", "data"), [("a.zip", TANGLE), ("Inbox", mbox_of([forwarding(MAIL)]))], ids=["zip", "mbox"]
)
def test_rule_paths_foretell_what_reading_leaves_out(name, data):
    documents, asked = asked_about(name, data)
    members = [(member, document.named_by_subject) for member, document in documents.items() if member]
    assert [
        path for path, (_, is_message) in zip(rule_paths(members), members, strict=True) if not is_message
    ] == asked
    random.Random(1).shuffle(members)
    for rule in asked:

        def is_excluded(path, rule=rule):
            return f"{path}/".startswith(f"{rule}/")

        paths = zip(members, rule_paths(members), strict=True)
        kept = {member for (member, _), path in paths if path is None or not is_excluded(path)}
        assert set(read_all(name, data, is_excluded=is_excluded)) == {None, *kept}


def test_outlook_messages_inside_each_other_are_never_asked_about():
    item = msg_item(
        {0x0037: "Last"}, {"__attach_version1.0_#0": msg_item({0x3707: "a.txt", 0x3701: b"seal"})}
    )
    for subject in ("Middle", "First"):
        item = msg_item(
            {0x0037: subject}, {"__attach_version1.0_#0": msg_item({}, {"__substg1.0_3701000D": item})}
        )
    documents, asked = asked_about("a.msg", ole(item))
    assert (asked, documents["Middle/Last/a.txt"].text) == (["a.txt"], "seal")


def test_names_do_not_depend_on_the_rules():
    assert "a (2).txt" in read_all("a.zip", TANGLE, is_excluded="a.txt".__eq__)
    assert saved("a.zip", TANGLE, "a (2).txt")[1] == b"two"


def test_an_excluded_member_is_not_unpacked_and_makes_no_problem(monkeypatch):
    data = bytearray(zip_of({"a.txt": "walrus", "b.txt": "seal"}))
    data[data.rindex(b"PK\x01\x02") + 8] |= 1
    nested = read_all("a.zip", zip_of({"in.zip": bytes(data)}), is_excluded="in.zip/b.txt".__eq__)
    assert [document.problem for document in nested.values()] == [None] * 3
    monkeypatch.setattr(archives, "open_entry", lambda archive, entry: pytest.fail("unpacked"))
    assert [each.problem for each in read_all("a.zip", bytes(data), is_excluded=bool).values()] == [None]


def test_only_the_scan_awaits_ocr_and_known_messages_are_spared_by_it(monkeypatch):
    monkeypatch.setattr(ocr, "_find_tesseract", lambda: "tesseract")
    monkeypatch.setattr(ocr, "_languages", lambda program: "eng")
    monkeypatch.setattr(ocr, "_run", lambda command, data: "walrus")
    data = mbox_of([eml(text, attachments={"scan.pdf": samples.scanned_pdf(text)}) for text in ("a", "b")])
    first = list(read_all("Inbox", data).values())
    assert [document.awaits_ocr for document in first] == [False, False, True, False, True]
    _, old, _, scan = read_all("Inbox", data, ocr=True, known={first[1].fingerprint}).values()
    assert (old.unchanged, scan.text.strip(), scan.awaits_ocr) == (True, "walrus", False)
