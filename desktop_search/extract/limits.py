"""How much one file may cost. Beyond a limit, reading stops with a reason that names it."""

from desktop_search.extract.document import UnreadableError

MB = 1_000_000
GB = 1000 * MB

PIECE_SIZE = 1 << 21
"""Bytes read, and characters handed on, at a time."""

MAX_TEXT_SIZE = 4 * GB
MAX_PAGES = 100_000
MAX_DEPTH = 10
MAX_MESSAGE_SIZE = 150 * MB
MAX_WHOLE_PART_SIZE = 100 * MB
"""For what is parsed as one tree: a book's chapter, an office file's list of parts."""

# Logs shrink up to about a hundredfold and decompression bombs a thousandfold or more.
UNPACKED_ALLOWANCE = 2 * GB
UNPACKED_PER_BYTE = 100
MEMBER_ALLOWANCE = 50_000
BYTES_PER_MEMBER = 20


def format_size(size: int) -> str:
    return f"{size / GB:.3g} GB" if size >= GB else f"{size / MB:.3g} MB"


def check_size(size: int, limit: int | None) -> None:
    if limit is not None and size > limit:
        raise UnreadableError(f"It is too large: the limit for this format is {format_size(limit)}.")


class Budget:
    """What may still be unpacked from one file, over all levels of nesting."""

    def __init__(self, file_size: int) -> None:
        self._max_bytes = UNPACKED_ALLOWANCE + UNPACKED_PER_BYTE * file_size
        self._max_members = MEMBER_ALLOWANCE + file_size // BYTES_PER_MEMBER
        self._bytes = 0
        self._members = 0
        self.exhausted = False

    def spend(self, *, size: int = 0, members: int = 0) -> None:
        self._bytes += size
        self._members += members
        if self._bytes > self._max_bytes:
            excess = format_size(self._max_bytes)
        elif self._members > self._max_members:
            excess = f"{self._max_members:,} parts"
        else:
            return
        self.exhausted = True
        raise UnreadableError(f"The file unpacks to more than the limit of {excess}. The rest was not read.")
