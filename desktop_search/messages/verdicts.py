"""What `why` says of a file, and what the indexer has to tell while it works."""

from enum import unique

from desktop_search.messages.message import Code, Message


@unique
class Finding(Code):
    INDEXED = "It is indexed, with {words} words."
    INDEXED_WITH_ONE = "It is indexed, with 1 word."
    NO_SUCH_MEMBER = "{path} has no such part that could be read."
    FOLDER = "It is a folder, and its files are indexed."
    PART_MISSING = "A part is missing: {problem}"
    ABOUT_MEMBER = "In {member}: {reason}"
    IN_OFFLINE_FOLDER = "Its folder is offline."
    NAME_ONLY = "It is found by its name only."
    NO_TEXT = "It holds no text."
    AWAITS_OCR = "It is a scan that waits for Tesseract."
    UNREAD = "It has not been read yet. Until then it is found by its name only."

    OUTSIDE = "It is in none of the indexed folders."
    RULE = "It is left out: the rule '{rule}' excludes it."
    GITIGNORE = "It is left out: the rule '{rule}' in {path} excludes it."
    SECRET_FOLDER = "It is left out: private keys and password stores are never read."
    INDEX_ITSELF = "It is left out: the index never indexes itself."
    OFFLINE = "This folder is offline: it is missing, or on another drive now."
    NOT_EXAMINED = "It cannot be examined: {cause}."
    LINK = "It is a link, and links are not followed. Add the folder that it points into."
    CONCEALED = "It is hidden, or a junction."
    SPECIAL = "It is a pipe, a socket or a device, and those are never opened."
    PAUSED = "Indexing is paused."
    NOT_SEEN = "It has not been read yet. The next update will read it."

    BOTH = "{first} {second}"


@unique
class News(Code):
    REBUILT = "The index was damaged, so it was rebuilt from what could still be read, and from your folders."
    UPGRADING = "Upgrading the index for this release. That is needed once."
    WAITING = "Waiting for another Desktop Search program, which holds the index and does not answer."


def joined(first: Message, *others: Message | None) -> Message:
    for other in filter(None, others):
        first = Message(Finding.BOTH, first=first, second=other)
    return first
