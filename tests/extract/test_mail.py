import base64

import compressed_rtf

from desktop_search.extract.readers import mailbox
from tests import binary_samples, samples
from tests.binary_samples import msg_item, ole
from tests.extract.reading import members_of, read, read_all, saved, words, words_of
from tests.samples import eml, mbox_of


def multipart(subtype, *parts):
    body = b"".join(b"--b\n" + part + b"\n" for part in parts)
    return b"Content-Type: multipart/%s; boundary=b\n\n%s--b--\n" % (subtype, body)


def messages(data, **options):
    return [document for member, document in read_all("Inbox", data, **options).items() if member]


def test_headers_body_and_attachments():
    data = eml("body", "Caffè più tardi", {"città.docx": samples.docx("walrus")})
    document = read("a.eml", data)
    assert (document.title, document.author) == ("Caffè più tardi", "Ada <ada@example.com>")
    assert (document.date, document.kind) == (1709634600, "mail")
    assert words(document.text) == "Caffè più tardi Ada ada example com body"
    assert members_of("a.eml", data) == {"città.docx": "walrus"}


def test_maildir_file_with_raw_headers_and_a_wrong_charset():
    data = (
        "From: zoë@example.com\nSubject: città\nContent-Type: text/plain; charset=nonsense\n\nperché".encode()
    )
    assert words_of("1709634600.M1P2.host:2,S", data) == "città zoë example com perché"


def test_alternatives_count_once_and_lose_no_word():
    data = multipart(b"alternative", b"\nbrown cow plainly", b"Content-Type: text/html\n\n<b>brown</b> cow")
    assert words_of("a.eml", data) == "brown cow plainly"


def test_forwarded_message_is_a_member_that_can_be_opened():
    inner = eml("walrus", "Re: a/b?")
    headers = b"Content-Type: message/rfc822\nContent-Transfer-Encoding: base64\n\n"
    data = multipart(b"mixed", b"\nsee below", headers + base64.encodebytes(inner))
    assert members_of("a.eml", data) == {"Re: a∕b?": "Re a b Ada ada example com walrus"}
    assert saved("a.eml", data, "Re: a∕b?") == ("Re_ a_b_.eml", inner)


def test_encrypted_message_is_reported():
    assert "encrypted" in read("a.eml", multipart(b"encrypted", b"\nhQEMA")).problem


def test_messages_keep_names_and_fingerprints_while_the_mailbox_changes():
    first, second, third = (eml(text, "Same subject") for text in ("one", "two", "three"))
    before = messages(mbox_of([first, second]))[1]
    after = messages(mbox_of([b"Status: RO\n" + second, third]))[0]
    assert (after.member, after.fingerprint) == (before.member, before.fingerprint)
    assert after.member.endswith("/Same subject")


def test_identical_messages_differ():
    first, second = messages(mbox_of([eml("one")] * 2))
    assert first.fingerprint != second.fingerprint


def test_known_message_is_not_read_again():
    data = mbox_of([eml("one", attachments={"a.txt": b"walrus"}), eml("two")])
    message, attachment, _ = messages(data)
    assert (attachment.member, attachment.fingerprint) == (f"{message.member}/a.txt", message.fingerprint)
    assert saved("Inbox", data, attachment.member) == ("a.txt", b"walrus")
    known, new = messages(data, known={message.fingerprint})
    assert (known.unchanged, known.fingerprint, known.text) == (True, message.fingerprint, "")
    assert (new.unchanged, words(new.text)[-3:]) == (False, "two")


def test_mailbox_splits_only_between_messages(monkeypatch):
    monkeypatch.setattr(mailbox, "PIECE_SIZE", 37)
    data = mbox_of([eml(f"From here on\nNote: {number}") for number in range(40)]).replace(b">From", b"From")
    for mail in (data, data.replace(b"\n", b"\r\n")):
        assert [message.text.split()[-1] for message in messages(mail)] == list(map(str, range(40)))


def test_deleted_and_oversized_messages(monkeypatch):
    monkeypatch.setattr(mailbox, "MAX_MESSAGE_SIZE", 1000)
    large, small = messages(
        mbox_of([b"X-Mozilla-Status: 0009\n" + eml("gone"), eml("x\n" * 900), eml("kept")])
    )
    assert "too large" in large.problem
    assert small.text.split()[-1] == "kept"


def test_outlook_attachments_and_attached_messages():
    inner = msg_item(
        {0x0037: "Città", 0x1000: "walrus"},
        {"__attach_version1.0_#0": msg_item({0x3707: "a.txt", 0x3701: b"seal"})},
    )
    data = ole(
        msg_item({0x0037: "Fwd"}, {"__attach_version1.0_#0": msg_item({}, {"__substg1.0_3701000D": inner})})
    )
    assert members_of("a.msg", data) == {"Città": "Città walrus", "Città/a.txt": "seal"}
    assert saved("a.msg", binary_samples.msg("hi", attachments={"b.txt": b"x"}), "b.txt") == ("b.txt", b"x")


def test_outlook_body_that_is_only_html_or_rtf():
    assert words_of("a.msg", ole(msg_item({0x1013: samples.html("città")}))) == "città"
    assert (
        words_of("a.msg", ole(msg_item({0x1009: compressed_rtf.compress(samples.rtf("città"))}))) == "città"
    )
