"""File URLs and paths. Going through bytes keeps names that are not UTF-8."""

import os
import sys
from pathlib import Path
from urllib.parse import unquote_to_bytes

from PySide6.QtCore import QUrl


def url_of(path: Path) -> QUrl:
    return QUrl.fromEncoded(path.as_uri().encode())


def path_of(url: QUrl) -> str | None:
    """None for a link to anything but a file of this computer."""
    if not url.isLocalFile():
        return None
    if sys.platform == "win32":
        return os.path.normpath(url.toLocalFile())
    if url.host() not in ("", "localhost"):
        return None
    encoded = url.path(QUrl.ComponentFormattingOption.FullyEncoded)
    return os.path.normpath(os.fsdecode(unquote_to_bytes(encoded)))
