"""Why some or all of a file's text is missing.

The index stores these by name, so a code and the names of its values never change once released.
"""

import json
from enum import unique

from desktop_search.messages.causes import Cause
from desktop_search.messages.message import Code, Message, Value
from desktop_search.messages.withheld import Withheld


@unique
class Unreadable(Code):
    # The file's content
    LOCKED = "It is locked with a password."
    COPY_PROTECTED = "It is locked with a password or copy protection (DRM)."
    ENCRYPTED_MESSAGE = "The message is encrypted, and can only be read with its key or password."
    DAMAGED = "It is damaged or incomplete."
    DAMAGED_PAGE = "Page {page} is damaged."
    NOT_TEXT = "It is damaged, or holds something other than text."
    UNKNOWN_COMPRESSION = "It is compressed by a method that this program cannot unpack."
    MEMBER_GONE = "That part is no longer in the file."

    # Limits
    TOO_LARGE = "It is too large: the limit for this format is {limit}."
    TOO_MANY_PAGES = "It has more than the limit of {limit} pages."
    TOO_MANY_WORDS = "It holds more than 4 billion words, which is beyond the limit."
    TOO_MANY_PARTS = "The file unpacks to more than the limit of {limit} parts. The rest was not read."
    UNPACKS_TOO_LARGE = "The file unpacks to more than the limit of {limit}. The rest was not read."
    NESTED_TOO_DEEP = "It is nested deeper than the limit of {limit} levels."
    OUT_OF_MEMORY = "Reading it needs more memory than there is."
    OVER_MEMORY_LIMIT = "Reading it needs more than {limit} GB of memory."
    NO_PROGRESS = "Reading it made no progress for {seconds} seconds."

    # Scans
    NEEDS_TESSERACT = "To search the text in its scans, install Tesseract ({how})."
    TESSERACT_TOO_SLOW = "Tesseract did not finish within {seconds} seconds."
    TESSERACT_FAILED = "Tesseract could not read the scan."

    # The disk
    NOT_OPENED = "It cannot be opened: {cause}."
    NOT_READ = "It cannot be read: {cause}."
    IN_THE_CLOUD = "It is stored only in the cloud. It will be read once it is on this computer."
    NOT_LISTED = "This folder cannot be listed: {cause}."
    NO_ANSWER = "This folder does not answer, or far too slowly. It is offline until it does."

    # The program
    CRASH = "It made the program that reads it crash."
    BUG = "Desktop Search failed while reading it ({error}). The file is not at fault, and is tried again."
    INCOMPLETE_PROGRAM = "The program is not installed completely: {error}."
    LOST_IN_REBUILD = "Its text was lost with a damaged index. It is read again once it can be reached."
    OTHER = "{text}"
    """What an earlier release stored as words, and no code matches."""


OUR_FAULTS = (Unreadable.BUG, Unreadable.INCOMPLETE_PROGRAM)


def encode_problem(problem: Message | None) -> str:
    """Empty for none, else JSON: the code's name and its values. The code may also be one of `Withheld`."""
    return "" if problem is None else json.dumps(_as_json(problem))


def _as_json(value: Value) -> object:
    if isinstance(value, Message):
        return [value.code.name, {name: _as_json(each) for name, each in value.values.items()}]
    return value


def decode_problem(stored: str) -> Message | None:
    if not stored:
        return None
    if not stored.startswith('["'):
        return Message(Unreadable.OTHER, text=stored)
    name, values = json.loads(stored)
    return _from_json(Withheld if name in Withheld.__members__ else Unreadable, name, values)


def _from_json(codes: type[Code], name: str, values: dict[str, Value | list]) -> Message:
    decoded = {
        key: _from_json(Cause, *each) if isinstance(each, list) else each for key, each in values.items()
    }
    return Message(codes[name], **decoded)
