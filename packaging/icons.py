"""Draws the app's icon in the formats that the systems ask for."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

import product


def draw(target: Path, pixels: int) -> Path:
    """The target's suffix chooses the format: .png, .ico or .icns."""
    reader = QImageReader(str(product.ICON))
    reader.setScaledSize(QSize(pixels, pixels))
    target.parent.mkdir(parents=True, exist_ok=True)
    if not reader.read().save(str(target)):
        raise RuntimeError(f"Qt could not draw {product.ICON} as {target}.")
    return target
