"""How messages and attachments belong together.

A message and its attachments were indexed one after the other, and merges keep that order.
"""

import re
from collections.abc import Iterator

import numpy as np

from desktop_search.extract import KINDS
from desktop_search.index.catalogue import StoredEntry
from desktop_search.index.snapshot import Snapshot
from desktop_search.search import terms
from desktop_search.search.matches import TermMatches
from desktop_search.search.results import Correspondence, MailPart
from desktop_search.search.terms import Term

MAIL = KINDS.index("mail")
_DOCS_PER_READ, _DOCS_PER_SCAN = 50, 2000
_MOST_NAMESAKES = 5000
"""Of messages with one subject. Only a machine writes more, and it does not answer itself."""
_REPLY_PREFIX = re.compile(
    r"^\s*(?:(?:re|r|rif|fwd?|i|rv|aw|wg|tr|sv|vs|vb|vl|antw|doorst|enc|res|odp|pd|ynt|回复|答复|转发)"
    r"\s*(?:\[\d+\])?\s*[:：]\s*|\[[^\]]{1,30}\]\s*(?=\w{1,6}\s*:))+",
    re.IGNORECASE,
)
_PERSON = re.compile(r"""(?:"[^"]*"|[^<>@"])*(?:<[^>]*>|@[^\s,;]+|$)""")
_ADDRESS = re.compile(r"[^\s<>,;\"]+@[^\s<>,;\"]+")


def people_in(lines: str) -> list[str]:
    """A name may hold a comma, so each person ends with an address."""
    if not lines:
        return []
    found = (person.strip(" ,;") for line in lines.split("\n") for person in _PERSON.findall(line))
    return list(filter(None, found))


def keep_address(snapshot: Snapshot, passes: np.ndarray, typed: Term, *, is_sender: bool) -> None:
    """Clears the docs that have the words of an address only inside a longer one."""
    address = _ADDRESS.search(typed.label.removesuffix("*"))
    if not address:
        return
    is_open = typed.unfinished or typed.prefix or "." not in address[0].partition("@")[2]
    whole = re.compile(r"(?<![\w.+-])" + re.escape(address[0]) + ("" if is_open else r"(?![\w-]|\.\w)"))
    docs = np.flatnonzero(passes)
    for start in range(0, len(docs), _DOCS_PER_SCAN):
        some = docs[start : start + _DOCS_PER_SCAN]
        people = (entry.sender if is_sender else entry.recipients for entry in snapshot.entries(some))
        passes[some] = [bool(whole.search(each.lower())) for each in people]


def _is_inside(entry: StoredEntry, message: StoredEntry) -> bool:
    if (entry.directory, entry.name) != (message.directory, message.name) or entry.member is None:
        return False
    return message.member is None or entry.member.startswith(f"{message.member}/")


def _message_around(snapshot: Snapshot, doc: int, entry: StoredEntry) -> tuple[int, StoredEntry] | None:
    """The nearest message that it is attached to."""
    if entry.member is None or (entry.kind != MAIL and not (entry.sender or entry.recipients)):
        return None
    ((segment, (local,)),) = snapshot.by_segment(np.array([doc]))
    earlier = np.flatnonzero(segment.column("has_attachments")[:local] & segment.live[:local])
    for other in (earlier[::-1] + segment.base).tolist():
        (candidate,) = snapshot.entries(np.array([other]))
        if _is_inside(entry, candidate):
            return other, candidate
        if (candidate.name, candidate.fingerprint) != (entry.name, entry.fingerprint):
            break
    return None


def _attachments(snapshot: Snapshot, doc: int, message: StoredEntry) -> Iterator[tuple[int, StoredEntry]]:
    """Without what lies inside them."""
    last = None
    for start in range(doc + 1, len(snapshot), _DOCS_PER_READ):
        docs = np.flatnonzero(snapshot.live[start : start + _DOCS_PER_READ]) + start
        for other, entry in zip(docs.tolist(), snapshot.entries(docs), strict=True):
            if not _is_inside(entry, message):
                return
            if last is None or not _is_inside(entry, last):
                last = entry
                yield other, entry


def _topic_of(message: StoredEntry) -> str:
    return _REPLY_PREFIX.sub("", message.title).casefold().strip()


def _people_of(message: StoredEntry) -> set[str]:
    everyone = f"{message.sender}\n{message.recipients}".casefold()
    return set(_ADDRESS.findall(everyone)) or set(people_in(everyone))


def _thread(snapshot: Snapshot, doc: int, message: StoredEntry) -> list[tuple[int, StoredEntry]]:
    """A reply goes with the latest earlier message that has its subject and some of the same people."""
    phrase = terms.phrase(_topic_of(message))
    if not phrase:
        return [(doc, message)]
    docs = TermMatches(snapshot, phrase[0], exact=True)["title"].docs
    docs = docs[snapshot.values("kind", docs) == MAIL]
    docs = np.union1d(docs[np.abs(docs - doc).argsort()[:_MOST_NAMESAKES]], [doc])
    found = zip(docs.tolist(), snapshot.entries(docs), strict=True)
    threads: list[tuple[set[str], list[tuple[int, StoredEntry]]]] = []
    for other, entry in sorted(found, key=lambda pair: pair[1].date or 0):
        if _topic_of(entry) != _topic_of(message):
            continue
        people = _people_of(entry)
        # The reader of a mailbox is in every message, so one person in common is not enough.
        earlier = (each for each in reversed(threads) if len(each[0] & people) >= min(2, len(people)))
        thread = next(earlier, None) if _REPLY_PREFIX.match(entry.title) else None
        if thread is None:
            threads.append(thread := (set(), []))
        thread[0].update(people)
        thread[1].append((other, entry))
    return next(messages for _, messages in threads if any(other == doc for other, _ in messages))


def _part(snapshot: Snapshot, doc: int, entry: StoredEntry) -> MailPart:
    modified = int(snapshot.values("modified", np.array([doc]))[0])
    return MailPart(entry.id, entry.path, entry.member, entry.title, entry.sender, modified, entry.size)


def attached_to(snapshot: Snapshot, doc: int, entry: StoredEntry) -> MailPart | None:
    found = _message_around(snapshot, doc, entry)
    return found and _part(snapshot, *found)


def correspondence(snapshot: Snapshot, doc: int) -> Correspondence:
    (entry,) = snapshot.entries(np.array([doc]))
    is_message = entry.kind == MAIL and bool(entry.length)
    found = (doc, entry) if is_message else _message_around(snapshot, doc, entry)
    if found is None:
        return Correspondence(None, [], [])
    return Correspondence(
        _part(snapshot, *found),
        [_part(snapshot, *each) for each in _attachments(snapshot, *found)],
        [_part(snapshot, *each) for each in _thread(snapshot, *found)],
    )
