"""What the window remembers between runs, kept in a file of its own in the index folder."""

import contextlib
import json
import os
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from desktop_search.settings import RECENT_SEARCHES, WINDOW_NAME

T = TypeVar("T")


class Preferences:
    """A missing or damaged file, or a value of the wrong type, gives the default."""

    def __init__(self, index_dir: Path) -> None:
        self._file = index_dir / WINDOW_NAME
        self._values = self._read()
        self.set(RECENT_SEARCHES, self.texts(RECENT_SEARCHES))
        self._stored_searches = self.texts(RECENT_SEARCHES)
        self._saving = threading.Lock()

    def get(self, name: str, default: T) -> T:
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default

    def choice(self, name: str, allowed: Sequence[T]) -> T:
        """The first allowed value is the default."""
        value = self._values.get(name)
        return next((each for each in allowed if each == value), allowed[0])

    def texts(self, name: str) -> list[str]:
        values: list[object] = self.get(name, [])
        return [value for value in values if isinstance(value, str)]

    def set(self, name: str, value: object) -> None:
        self._values[name] = value

    def save(self) -> None:
        # Losing a pane's width is not worth a message, and must not keep the window from closing.
        with self._saving, contextlib.suppress(OSError):
            self._drop_erased_searches()
            values = dict(self._values)
            draft = self._file.with_suffix(".new")
            draft.write_text(json.dumps(values, indent=1), "ascii")
            os.replace(draft, self._file)
            self._stored_searches = values.get(RECENT_SEARCHES) or []

    def _read(self) -> dict[str, Any]:
        try:
            values = json.loads(self._file.read_bytes())
        except (OSError, ValueError):
            return {}
        return values if isinstance(values, dict) else {}

    def _drop_erased_searches(self) -> None:
        """An erasure takes them out of the file before the window hears of it."""
        if self._stored_searches and RECENT_SEARCHES not in self._read():
            newer = [query for query in self.texts(RECENT_SEARCHES) if query not in self._stored_searches]
            self.set(RECENT_SEARCHES, newer)
