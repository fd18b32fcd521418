"""The system's reasons for refusing something, which other messages quote."""

import errno
from enum import unique

from desktop_search.messages.message import Code, Message


@unique
class Cause(Code):
    """Named as in `errno`."""

    EACCES = "Permission denied"
    EIO = "Input/output error"
    EISDIR = "Is a directory"
    ENAMETOOLONG = "File name too long"
    ENOENT = "No such file or directory"
    ENOSPC = "No space left on device"
    ENOTDIR = "Not a directory"
    EROFS = "Read-only file system"
    ETIMEDOUT = "Its drive does not answer"


def cause_of(error: OSError) -> str:
    """A message for the usual errors, and the system's own words for the rest."""
    name = errno.errorcode.get(error.errno or 0, "")
    if name in Cause.__members__ and not getattr(error, "winerror", None):
        return Message(Cause[name])
    return error.strerror or str(error)
