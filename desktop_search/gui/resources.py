"""Finds the files that ship with the app."""

from functools import cache
from pathlib import Path

from PySide6.QtGui import QIcon


@cache
def resource(name: str) -> Path:
    """`resources/` lies inside the package once installed or frozen, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    bundled = package / "resources"
    return (bundled if bundled.is_dir() else package.parent / "resources") / name


@cache
def icon(name: str) -> QIcon:
    """Icons are drawn in mid tones, so one set serves the light and the dark theme."""
    return QIcon(str(resource(f"icons/{name}.svg")))
