"""The tasks on one file that someone asked for, outside indexing. Runs in a worker."""

import os
import stat
from collections.abc import Callable
from typing import BinaryIO

from desktop_search import extract
from desktop_search.errors import DesktopSearchError
from desktop_search.messages import Message
from desktop_search.messages.causes import cause_of
from desktop_search.messages.failures import Failure
from desktop_search.messages.problems import Unreadable
from desktop_search.sync import disk
from desktop_search.sync.workers.pulse import Pulse
from desktop_search.sync.workers.tasks import CopyTask, PageTask, Piece, TextTask


def perform(
    task: TextTask | CopyTask | PageTask,
    send: Callable[[Piece], None],
    pulse: Pulse,
    on_bug: Callable[[BaseException], None],
) -> object:
    path, name = os.fsencode(task.path), os.path.basename(task.path)
    try:
        info = disk.examine(path, follow_link=True)
        if not stat.S_ISREG(info.st_mode):
            raise DesktopSearchError(Message(Failure.NOT_A_FILE, path=task.path))
        if isinstance(task, PageTask) and disk.is_placeholder(info):
            raise extract.UnreadableError(Message(Unreadable.IN_THE_CLOUD))
        with open(disk.open_regular(os.path.realpath(path)), "rb") as stream:
            if isinstance(task, TextTask):
                _send_text(name, stream, task.member, send, pulse, extract.Options(on_bug=on_bug))
                return None
            if isinstance(task, CopyTask):
                with open(task.target, "wb") as target:
                    return extract.member_bytes(name, stream, task.member, target, on_bug)
            from desktop_search.extract.page_drawing import draw_page

            return draw_page(stream, task.number, task.width, task.marked)
    except OSError as error:
        raise DesktopSearchError(
            Message(Failure.CANNOT_READ, path=task.path, cause=cause_of(error))
        ) from error
    except extract.UnreadableError as error:
        raise DesktopSearchError(Message(Failure.ABOUT_PATH, path=task.path, reason=error.problem)) from error


def _send_text(
    name: str,
    stream: BinaryIO,
    member: str | None,
    send: Callable[[Piece], None],
    pulse: Pulse,
    options: extract.Options,
) -> None:
    for document in extract.read_documents(name, stream, options):
        pulse.beat()
        if document.member == member:
            has_text = False
            for piece in document.text:
                has_text = has_text or bool(piece.strip())
                pulse.beat()
                if piece:
                    send(Piece(piece))
            if not has_text and (reason := document.problem or document.withheld):
                raise extract.UnreadableError(reason)
            return
    raise extract.UnreadableError(Message(Unreadable.MEMBER_GONE))
