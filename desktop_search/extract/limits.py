"""How much one file may cost. Beyond a limit, reading stops with a reason that names it."""

from desktop_search.extract.document import UnreadableError
from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable

MB = 1_000_000
GB = 1000 * MB

PIECE_SIZE = 1 << 21
"""Bytes read, and characters handed on, at a time."""

# Larger files are data rather than writing, and would hold a worker for minutes.
MAX_TEXT_SIZE = 4 * GB
# Far beyond any book, while a forged page tree can claim millions.
MAX_PAGES = 100_000
# Forwarded mail with archives reaches five or so; an archive that holds itself never ends.
MAX_DEPTH = 10
# For records, links or mail parts inside each other: no program writes so many, and the stack holds them.
MAX_STRUCTURE_DEPTH = 100
# A message is parsed in memory, and mail servers refuse larger ones.
MAX_MESSAGE_SIZE = 150 * MB
MAX_WHOLE_PART_SIZE = 100 * MB
"""For what is parsed as one tree: a book's chapter, an office file's list of parts."""

# Logs shrink up to about a hundredfold and decompression bombs a thousandfold or more.
UNPACKED_ALLOWANCE = 2 * GB
UNPACKED_PER_BYTE = 100
# A real member takes more room than this even when compressed, so only nested bombs run out.
MEMBER_ALLOWANCE = 50_000
BYTES_PER_MEMBER = 20


def format_size(size: int) -> str:
    return f"{size / GB:.3g} GB" if size >= GB else f"{size / MB:.3g} MB"


def check_size(size: int, limit: int | None) -> None:
    if limit is not None and size > limit:
        raise UnreadableError(Message(Unreadable.TOO_LARGE, limit=format_size(limit)))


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
            problem = Message(Unreadable.UNPACKS_TOO_LARGE, limit=format_size(self._max_bytes))
        elif self._members > self._max_members:
            problem = Message(Unreadable.TOO_MANY_PARTS, limit=self._max_members)
        else:
            return
        self.exhausted = True
        raise UnreadableError(problem)
