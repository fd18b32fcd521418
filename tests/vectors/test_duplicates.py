import io
import random
import zipfile

import pytest

from desktop_search.errors import CancelledError
from desktop_search.vectors import reading
from desktop_search.vectors.duplicates import duplicates
from tests.vectors.helpers import names, prose


def groups(snapshot):
    return [(group.identical, *names(group.paths)) for group in duplicates(snapshot).groups]


def revised(text, share, seed=0):
    rng = random.Random(seed)
    return " ".join(f"new{rng.randrange(99)}" if rng.random() < share else word for word in text.split())


@pytest.mark.parametrize("batch_bytes", [1000, reading.BATCH_BYTES])
def test_copies_and_drafts_are_told_apart(indexed, monkeypatch, batch_bytes):
    monkeypatch.setattr(reading, "BATCH_BYTES", batch_bytes)
    letter, thesis, page, poem = (
        prose("letter", 200),
        prose("thesis", 9000),
        prose("page", 300),
        prose("poem", 300),
    )
    snapshot = indexed(
        {f"other{number}.txt": prose(number, 300) for number in range(100)}
        | {"letter.txt": letter, "thesis.txt": thesis, "page.txt": page, "poem.txt": poem, "gone.txt": poem},
        {
            "gone.txt": None,
            "letter copy.txt": letter,
            "thesis 2.txt": "A new opening. " + revised(thesis, 0.04),
            "thesis 3.txt": "A new opening. " + revised(thesis, 0.04),
            "page.html": f"<html><body><p>Home</p><p>{page}</p></body></html>",
            "poem shuffled.txt": " ".join(random.Random(0).sample(poem.split(), 300)),
            "empty 1.txt": "",
            "empty 2.txt": "",
        },
    )
    assert groups(snapshot) == [
        (True, "letter copy.txt", "letter.txt"),
        (True, "thesis 2.txt", "thesis 3.txt"),
        (False, "thesis 2.txt", "thesis 3.txt", "thesis.txt"),
        (False, "page.html", "page.txt"),
    ]


def test_the_same_text_in_other_bytes_is_a_near_copy(indexed):
    pages = {"a.html": "<p><b>one</b> two</p>", "b.html": "<p><i>one</i> two</p>", "c.html": "<p>one six</p>"}
    assert groups(indexed(pages)) == [(False, "a.html", "b.html")]


def test_an_archive_member_is_identical_to_its_original(indexed):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        writer.writestr("old/notes.txt", prose(1, 50))
    (group,) = duplicates(indexed({"backup.zip": archive.getvalue(), "notes.txt": prose(1, 50)})).groups
    assert group.identical
    assert (names(group.paths), group.members) == (["backup.zip", "notes.txt"], ["old/notes.txt", None])


def test_many_close_drafts_make_one_group(indexed):
    drafts = {
        f"{number:02}.txt": revised(prose(1, 400) + f" v{number}", 0.004, number) for number in range(60)
    }
    assert groups(indexed(drafts)) == [(False, *drafts)]


def test_a_common_licence_does_not_make_copies(indexed):
    licence = " ".join(f"clause{number}" for number in range(300))
    files = {f"{number}.txt": f"{licence} {prose(number, 60)}" for number in range(60)}
    assert groups(indexed(files | {"draft.txt": files["7.txt"] + " revised"})) == [
        (False, "7.txt", "draft.txt")
    ]


def test_a_chain_of_changes_does_not_tie_its_ends(indexed):
    words = [f"w{number}x" for number in range(1000)]
    found = groups(
        indexed({f"{start:03}.txt": " ".join(words[start : start + 300]) for start in range(0, 700, 20)})
    )
    assert len(found) >= 3
    assert all(int(group[-1][:3]) - int(group[1][:3]) < 300 for group in found)


def test_nothing_to_find(indexed):
    assert groups(indexed({})) == groups(indexed({"only.txt": "alone"})) == []


def test_cancelling(indexed):
    def cancel(done, total):
        raise CancelledError

    with pytest.raises(CancelledError):
        duplicates(indexed({"a.txt": "one", "b.txt": "one"}), cancel)
