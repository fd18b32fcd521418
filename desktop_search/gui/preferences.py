"""What the window remembers between runs, kept in a file of its own in the index folder."""

import contextlib
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


class Preferences:
    """A missing or damaged file, or a value of the wrong type, gives the default."""

    def __init__(self, index_dir: Path) -> None:
        self._file = index_dir / "window.json"
        try:
            values = json.loads(self._file.read_bytes())
        except (OSError, ValueError):
            values = {}
        self._values: dict[str, Any] = values if isinstance(values, dict) else {}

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
        with contextlib.suppress(OSError):
            draft = self._file.with_suffix(".new")
            draft.write_text(json.dumps(dict(self._values), indent=1), "ascii")
            os.replace(draft, self._file)
