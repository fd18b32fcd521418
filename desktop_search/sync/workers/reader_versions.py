"""Each file records the readers that read it, so that a better one reads only its own files again."""

import os
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from desktop_search.extract import FORMAT_VERSIONS, kind_of
from desktop_search.sync.rules.roots import Exclusions, Root

_PICTURES = "pictures"


def is_costly(name: bytes) -> bool:
    """Whether extracting such a file costs more than copying the stored text of an identical one."""
    return kind_of(os.fsdecode(name)) not in ("text", "code", "other")


def joined_readers(*readers: str) -> str:
    return ",".join(sorted({each for listed in readers for each in listed.split(",") if each}))


def formats_in(readers: str) -> set[str]:
    return {each.rpartition(":")[0] for each in readers.split(",")}


class ReadingTerms(NamedTuple):
    """What decides, besides its bytes, which text a file in some root gives."""

    pictures: bool
    exclusions: Exclusions

    @staticmethod
    def of(root: Root) -> "ReadingTerms":
        return ReadingTerms(root.folder.pictures, root.exclusions)

    def readers(self, formats: Iterable[str], *, has_pictures: bool) -> str:
        used = [f"{name}:{FORMAT_VERSIONS[name]}" for name in formats]
        if has_pictures:
            used.append(f"{_PICTURES}:{int(self.pictures)}")
        return ",".join(sorted(used))

    def accept(self, readers: str) -> bool:
        """Whether reading the file again would give what those readers gave."""
        return _are_current(self, readers)


@lru_cache(maxsize=1024)
def _are_current(terms: ReadingTerms, readers: str) -> bool:
    current = {*terms.readers(FORMAT_VERSIONS, has_pictures=True).split(","), *terms.exclusions.marks, ""}
    return current.issuperset(readers.split(","))
