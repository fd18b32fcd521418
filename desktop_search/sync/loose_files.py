"""Reads files on request, outside indexing: to open a member, or to compare a file that is not indexed."""

import os
import shutil
import stat
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from desktop_search import extract
from desktop_search.errors import DesktopSearchError

# PDFium must never run in two threads at once.
_parsing = threading.Lock()


@contextmanager
def _opened(path: str) -> Iterator[BinaryIO]:
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise DesktopSearchError(f"{path} is not a file.")
        with open(path, "rb") as stream, _parsing:
            yield stream
    except OSError as error:
        raise DesktopSearchError(f"{path} cannot be read: {error.strerror}.") from error
    except extract.UnreadableError as error:
        raise DesktopSearchError(f"{path}: {error}") from error


def text_of(path: str, member: str | None) -> Iterator[str]:
    with _opened(path) as stream:
        for document in extract.read_documents(os.path.basename(path), stream, extract.Options()):
            if document.member == member:
                has_text = False
                for piece in document.text:
                    has_text = has_text or bool(piece.strip())
                    yield piece
                if document.problem and not has_text:
                    raise extract.UnreadableError(document.problem)
                return
        raise extract.UnreadableError(f"It has no member {member}.")


class MemberCopies:
    """Private, temporary copies of members, for other programs to open."""

    def __init__(self) -> None:
        self._folders: list[str] = []

    def copy(self, path: str, member: str) -> Path:
        self._folders.append(tempfile.mkdtemp(prefix="desktop-search-"))
        draft = Path(self._folders[-1], "member")
        with _opened(path) as stream, draft.open("wb") as target:
            name = extract.member_bytes(os.path.basename(path), stream, member, target)
        return draft.replace(draft.with_name(name))

    def remove_all(self) -> None:
        while self._folders:
            shutil.rmtree(self._folders.pop(), ignore_errors=True)
