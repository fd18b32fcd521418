"""What decides which terms a stored text gives. A segment that was made under other rules is revised."""

import unicodedata

from desktop_search.extract import SECRETS_VERSION
from desktop_search.index.layout import TERMS_VERSION

REVISION = SECRETS_VERSION + TERMS_VERSION
"""Rises with either. Searches wait until the index has reached it."""
_TERMS = f"terms {TERMS_VERSION},"
TEXT_VERSION = f"{_TERMS} secrets {SECRETS_VERSION}, Unicode {unicodedata.unidata_version}"


def has_current_terms(text_version: str) -> bool:
    return text_version.startswith(_TERMS)
