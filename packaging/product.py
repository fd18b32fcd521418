"""The names and places that the steps of a build share."""

import sys
from importlib import metadata
from pathlib import Path

import desktop_search

NAME = "desktop-search"
TITLE = "Desktop Search"
IDENTIFIER = "local.desktopsearch.DesktopSearch"
VERSION = desktop_search.__version__
SUMMARY = metadata.metadata(NAME)["Summary"]

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build"
DIST = ROOT / "dist"
ICON = ROOT / "resources" / "icons" / f"{NAME}.svg"

if sys.platform == "darwin":
    APP = DIST / f"{TITLE}.app"
    COMMAND = WINDOW = APP / "Contents" / "MacOS" / NAME
elif sys.platform == "win32":
    APP = DIST / NAME
    # A Windows program either has a console or never has one, so there are two.
    COMMAND, WINDOW = APP / f"{NAME}.exe", APP / f"{TITLE}.exe"
else:
    APP = DIST / NAME
    COMMAND = WINDOW = APP / NAME
