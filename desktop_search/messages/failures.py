"""Why the index, its settings or a folder cannot be used."""

from enum import unique

from desktop_search.messages.message import Code


@unique
class Failure(Code):
    # The index folder
    READ_ONLY = "The index in {path} cannot be changed: that folder is read-only."
    NOT_ITS_OWN_FOLDER = "{path} holds other files. Give the index a folder of its own."
    CANNOT_HOLD_INDEX = "{path} cannot hold the index: {cause}."
    NEWER_SETTINGS = "{path} was written by a newer release of Desktop Search. Upgrade to use it."
    DAMAGED_SETTINGS = (
        "{path} is damaged, or belongs to another program. Mend it, or remove it and add your folders again."
    )
    SETTINGS_NOT_SAVED = "The settings in {path} cannot be saved: {cause}."

    # The index
    NEWER_INDEX = "The index was made by a newer release of Desktop Search. Upgrade to use it."
    DAMAGED_INDEX = "The index is damaged ({detail}). Run 'desktop-search index' to rebuild it."
    DAMAGED_AND_OPEN = (
        "The index is damaged, and is rebuilt once no other Desktop Search program has it open."
    )
    DISK_FULL = "The index cannot be written: its disk is full or failing ({detail})."
    INDEX_NOT_WRITTEN = "The index cannot be written: {cause}."
    INDEX_UNUSABLE = "The index cannot be used: {detail}."
    TOO_FULL_TO_ERASE = "The disk is too full to finish erasing. Free some space."
    ERASURE_BLOCKED = "Erasing cannot finish while another program is reading the index."

    # The program
    BUG = "Desktop Search met an error of its own ({error}). 'desktop-search report' has the details."
    WORKERS_STOP = "The processes that build the index keep stopping."
    WRITER_SILENT = "Another Desktop Search program holds the index and does not answer. End it and retry."
    CLOSED = "The collection was closed."

    # Folders, files and rules
    NOT_AN_INDEXED_FOLDER = "{path} is not one of the indexed folders."
    NOT_A_FOLDER = "{path} is not a folder."
    NOT_A_FILE = "{path} is not a file."
    DOES_NOT_EXIST = "{path} does not exist."
    GONE = "{path} is no longer there, or its drive is unplugged."
    HOLDS_THE_INDEX = "{path} holds the index itself."
    CANNOT_READ = "{path} cannot be read: {cause}."
    CANNOT_WRITE = "{path} cannot be written: {cause}."
    ABOUT_PATH = "{path}: {reason}"
    HOLDS_SECRETS = "{path} is a folder for keys or passwords, and those are never read."
    OUTSIDE_EVERY_FOLDER = "{path} is in none of the indexed folders, so there is nothing to exclude."
    WHOLE_FOLDER = "{path} is, or holds, a folder that you added. Remove that folder instead."
    NOT_A_RULE = "{rule} is not one of your rules. A rule that starts with ! overrides a built-in one."
    EMPTY_RULE = "A rule needs a pattern or a path."
    BAD_RULE = "That is not a rule in gitignore syntax: {detail}"


@unique
class Damage(Code):
    """What is wrong with a damaged index."""

    UNDECODABLE = "a part of it cannot be decoded"
    HEADER = "its header is incomplete"
    SCHEMA = "a table is missing or misshapen"
    PAGES = "its pages do not fit together"
    MISSING_PART = "a part of it is missing"
    CATALOGUE = "its lists of files disagree"
    COUNTS = "its counts disagree with its words"
