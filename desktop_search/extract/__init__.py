"""Bytes to documents. Importing this is quick: a format's library loads when a file first needs it."""

from desktop_search.extract.document import KINDS, PAGE_BREAK, Document, Options, UnreadableError
from desktop_search.extract.envelopes import Mailroom
from desktop_search.extract.formats import FORMAT_VERSIONS, READER_MODULES
from desktop_search.extract.kinds import has_plain_lines, kind_of
from desktop_search.extract.members import rule_paths
from desktop_search.extract.ocr import ocr_available
from desktop_search.extract.programs import user_environment
from desktop_search.extract.reading import member_bytes, read_documents
from desktop_search.extract.secrets import (
    SECRETS_VERSION,
    is_secret_name,
    screen,
    withheld_by_name,
    without_secrets,
)
from desktop_search.extract.sniffing import holds_text

__all__ = [
    "FORMAT_VERSIONS",
    "KINDS",
    "PAGE_BREAK",
    "READER_MODULES",
    "SECRETS_VERSION",
    "Document",
    "Mailroom",
    "Options",
    "UnreadableError",
    "has_plain_lines",
    "holds_text",
    "is_secret_name",
    "kind_of",
    "member_bytes",
    "ocr_available",
    "read_documents",
    "rule_paths",
    "screen",
    "user_environment",
    "withheld_by_name",
    "without_secrets",
]
