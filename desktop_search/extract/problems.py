"""Words for what went wrong, for the person who owns the file."""

import errno

from desktop_search.extract.document import UnreadableError

LOCKED = "It is locked with a password."
DAMAGED = "It is damaged or incomplete."


def reason_for(error: BaseException) -> str:
    """Explain whatever a parser raised. Requests to stop are raised again."""
    # Panics in Rust libraries are not `Exception`s, so callers have to catch everything.
    if isinstance(error, GeneratorExit | KeyboardInterrupt | SystemExit):
        raise error
    if isinstance(error, UnreadableError):
        return str(error)
    if isinstance(error, MemoryError):
        return "Reading it needs more memory than there is."
    if isinstance(error, ImportError):
        return f"The program is not installed completely: {error}."
    # A damaged offset shows as EINVAL from `seek`.
    if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
        return f"It could not be read: {error.strerror}."
    return DAMAGED
