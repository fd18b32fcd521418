"""The names of the folders, from each added one down. Their words count as words of the files inside."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from desktop_search.index.catalogue import Directory
from desktop_search.index.layout import searched_name
from desktop_search.index.snapshot import Snapshot
from desktop_search.search.forms import languages_in
from desktop_search.search.names import SHORTEST_PIECE
from desktop_search.search.terms import Term
from desktop_search.text.boundaries import is_unspaced
from desktop_search.text.folding import folded_of
from desktop_search.text.languages import LANGUAGES
from desktop_search.text.stems import stems_of

_SHORTEST_WITH_FORMS = 5
"""A folder has no language of its own, and a shorter word is a form of something in one or another."""
_LONGEST_ENDING = 3
_BYTES_PER_FOLDER = 300
_WORD = re.compile(r"[^\W_]+")
_BETWEEN_PARTS = re.compile(
    r"(?<=[a-zà-ÿ])(?=[A-ZÀ-Þ])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=\d)(?=\D)|(?<=\D)(?=\d)"
)
_TWO_LETTER_VOWELS = re.compile(rb"(?<=[aou])e(?=[a-z])")


def _plain(name: bytes) -> bytes:
    """`Müller` is folded to `muller`, which makes `Mueller` the same."""
    return _TWO_LETTER_VOWELS.sub(b"", name)


@lru_cache(maxsize=20_000)
def _readings(name: str) -> tuple[tuple[bytes, ...], ...]:
    """A name's words, and the same with each word in its parts."""
    words = _WORD.findall(unicodedata.normalize("NFC", name))
    parts = [part for word in words for part in _BETWEEN_PARTS.split(word)]
    return tuple(dict.fromkeys(tuple(_plain(searched_name(each)) for each in row) for row in (words, parts)))


@dataclass(frozen=True, slots=True)
class FolderMatch:
    count: int
    is_piece: bool


class Folders:
    def __init__(self, directories: list[Directory]) -> None:
        self.directories = directories
        self._names = [os.fsdecode(os.path.basename(each.path) or each.path) for each in directories]
        lines = searched_name("\0".join(self._names)).replace(b"\0", b"\n")
        self._lines = _plain(lines).split(b"\n") if directories else []
        self._text = b"\n".join(self._lines)
        self._starts = np.cumsum([0, *(len(line) + 1 for line in self._lines)])
        self.size = max((each.id for each in directories), default=0) + 1

    @staticmethod
    def of(snapshot: Snapshot) -> "Folders":
        def load() -> tuple[Folders, int]:
            directories = snapshot.directories()
            return Folders(directories), _BYTES_PER_FOLDER * len(directories)

        return snapshot.cache.get(("folders", snapshot.meta["directory_generation"]), load)

    @cached_property
    def _generations(self) -> list[tuple[np.ndarray, np.ndarray]]:
        """The ids of the directories at each depth, with those of their parents."""
        ids = {each.path: each.id for each in self.directories}
        by_depth: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        separator = os.fsencode(os.sep)
        for path, number in ids.items():
            parent = ids.get(os.path.dirname(path))
            if parent is not None and parent != number:
                by_depth[path.count(separator)].append((number, parent))
        pairs = (np.array(by_depth[depth]) for depth in sorted(by_depth))
        return [(pair[:, 0], pair[:, 1]) for pair in pairs]

    def along_paths(self, own: dict[int, int]) -> np.ndarray:
        """By directory id: the sum of a count over it and the folders above it."""
        counts = np.zeros(self.size, np.uint32)
        counts[list(own)] = list(own.values())
        for children, parents in self._generations:
            counts[children] += counts[parents]
        return counts

    def _holding(self, wanted: bytes) -> Iterator[int]:
        """The places of the names that hold these bytes."""
        at = self._text.find(wanted)
        while at >= 0:
            place = int(self._starts.searchsorted(at, "right")) - 1
            yield place
            at = self._text.find(wanted, int(self._starts[place + 1]))

    def matching(self, term: Term, languages: list[str]) -> dict[int, FolderMatch]:
        """By directory id: those whose own names hold the term, if only as a piece."""
        wanted = [_plain(folded_of(key)) for key in term.keys]
        if not wanted or term.edits:
            return {}
        first, is_plain_word = wanted[0], term.is_word
        has_forms = is_plain_word and first.isalpha() and len(first) >= _SHORTEST_WITH_FORMS - 1
        start = first[: max(len(first) - _LONGEST_ENDING, _SHORTEST_WITH_FORMS - 1)] if has_forms else first
        forms = _FormTest(first, languages if has_forms else [])
        found: dict[int, FolderMatch] = {}
        for place in self._holding(start):
            name, line = self._names[place], self._lines[place]
            if is_unspaced(term.written[0]):
                count = line.count(b"".join(wanted))
            else:
                count = max(_count_in(words, wanted, term, forms) for words in _readings(name))
            if count:
                found[self.directories[place].id] = FolderMatch(count, False)
            elif is_plain_word and len(term.label) >= SHORTEST_PIECE and first in line:
                found[self.directories[place].id] = FolderMatch(line.count(first), True)
        return found

    def with_words(self, name: str) -> set[int]:
        """The ids of the directories whose own names hold those words, in that order."""
        wanted = list(_readings(name)[0])
        return {
            self.directories[place].id
            for place in (self._holding(wanted[0]) if wanted else [])
            if any(
                list(words[at : at + len(wanted)]) == wanted
                for words in _readings(self._names[place])
                for at in range(len(words))
            )
        }


class _FormTest:
    def __init__(self, folded: bytes, languages: list[str]) -> None:
        self._word = folded
        self._languages = languages
        self._known: dict[bytes, bool] = {folded: True}

    def __call__(self, other: bytes) -> bool:
        if other not in self._known:
            self._known[other] = bool(self._languages) and self._is_form(other)
        return self._known[other]

    def _is_form(self, other: bytes) -> bool:
        shorter, longer = sorted((self._word, other), key=len)
        if longer == shorter + b"s":
            return True
        if len(shorter) < _SHORTEST_WITH_FORMS or len(longer) - len(shorter) > _LONGEST_ENDING:
            return False
        pair = [self._word.decode(), other.decode()]
        return any(len(set(stems_of(language, pair))) == 1 for language in self._languages)


def _count_in(words: tuple[bytes, ...], wanted: list[bytes], term: Term, is_form: _FormTest) -> int:
    may_go_on = term.prefix or (term.unfinished and len(term.label) >= SHORTEST_PIECE)
    count = 0
    for at in range(len(words) - len(wanted) + 1):
        *leading, last = words[at : at + len(wanted)]
        if leading == wanted[:-1]:
            is_last = last == wanted[-1] or (may_go_on and last.startswith(wanted[-1]))
            count += is_last or (len(wanted) == 1 and last[:2] == wanted[0][:2] and is_form(last))
    return count


def folder_matches(snapshot: Snapshot, term: Term) -> dict[int, FolderMatch]:
    return Folders.of(snapshot).matching(term, [LANGUAGES[number] for number in languages_in(snapshot)])


def docs_in_folders(snapshot: Snapshot, term: Term) -> np.ndarray:
    """The live docs with the term as a word of a folder on their way."""
    counts = counts_by_directory(snapshot, folder_matches(snapshot, term))
    if counts is None:
        return np.zeros(0, np.intp)
    return np.flatnonzero(counts.take(snapshot.column("directory"), mode="clip") * snapshot.live)


def counts_by_directory(snapshot: Snapshot, found: dict[int, FolderMatch]) -> np.ndarray | None:
    """How often the folders down to each directory hold a term as a word. None if none does."""
    own = {number: each.count for number, each in found.items() if not each.is_piece}
    return Folders.of(snapshot).along_paths(own) if own else None


def comparable_paths(snapshot: Snapshot) -> list[bytes]:
    """Of each directory: folded, with a slash before and after every level."""

    def load() -> tuple[list[bytes], int]:
        paths = [comparable(os.fsdecode(each.path)) for each in snapshot.directories()]
        return paths, sum(map(len, paths)) + 50 * len(paths)

    return snapshot.cache.get(("folder paths", snapshot.meta["directory_generation"]), load)


def comparable(path: str) -> bytes:
    return b"/" + searched_name(path.replace("\\", "/").strip("/")) + b"/"
