"""A file's whole name, typed or pasted with its extension or its path, puts that file first.

A folder's path finds that folder.
"""

import os
import re
from urllib.parse import unquote

import numpy as np

from desktop_search.index.catalogue import Directory
from desktop_search.index.layout import searched_name
from desktop_search.index.snapshot import Snapshot
from desktop_search.search import names
from desktop_search.search.filters import QUOTES
from desktop_search.search.folders import comparable, comparable_paths

_HAS_EXTENSION = re.compile(r"[^.]\.\w{1,12}$")
_LONGEST_PATH = 4096
_MOST_NAMESAKES = 2000
"""More, as of `index.html`, are ranked by their words like any other files."""


def _as_path(text: str) -> str:
    """As a file manager, a browser or a shell hands it over."""
    text = text.strip().strip(QUOTES + "'").strip()
    if text.lower().startswith("file:"):
        text = unquote(text[len("file:") :], errors="surrogateescape")
    return text.replace("\\ ", " ").replace("\\", "/")


def directories_named(snapshot: Snapshot, text: str) -> list[Directory]:
    path = _as_path(text[:_LONGEST_PATH])
    if "/" not in path or not (levels := path.lstrip("./~")):
        return []
    wanted = comparable(levels)
    pairs = zip(snapshot.directories(), comparable_paths(snapshot), strict=True)
    return [directory for directory, whole in pairs if whole.endswith(wanted)]


def docs_named(snapshot: Snapshot, text: str) -> tuple[np.ndarray, np.ndarray]:
    """The files that the text names, and the members."""
    folder, slash, name = _as_path(text[:_LONGEST_PATH]).rpartition("/")
    nothing = np.zeros(0, np.intp)
    if not name or not (slash or _HAS_EXTENSION.search(name)):
        return nothing, nothing
    wanted = searched_name(name)
    docs = np.concatenate([nothing, *(names.named(part, wanted) + part.base for part in snapshot.segments)])
    docs = docs[snapshot.live[docs]]
    if not 0 < len(docs) <= _MOST_NAMESAKES and not (slash and len(docs)):
        return nothing, nothing
    entries = snapshot.entries(docs)
    is_file = np.array([entry.member is None for entry in entries])
    if folder := folder.lstrip("./~"):
        places = (
            os.path.dirname(os.path.join(entry.path, entry.member or "").rstrip(os.sep)) for entry in entries
        )
        is_there = np.array([comparable(place).endswith(comparable(folder)) for place in places])
        # A path from another computer still names the file, if it has an extension.
        if is_there.any() or not _HAS_EXTENSION.search(name) or len(docs) > _MOST_NAMESAKES:
            docs, is_file = docs[is_there], is_file[is_there]
    return docs[is_file], docs[~is_file]
