"""What the standalone app leaves out of all that PyInstaller would collect."""

import re
from pathlib import PurePath

from desktop_search.gui.language import LANGUAGES
from desktop_search.text.dates import MONTH_LANGUAGES

UNUSED_MODULES = [
    # GNU Readline and GDBM are under the GPL.
    *("readline", "dbm", "_dbm", "_gdbm"),
    # The app never uses the network, and hashlib has its own SHA-2, so OpenSSL stays out.
    *("ssl", "_ssl", "_hashlib"),
    *("curses", "_curses", "tkinter", "_tkinter", "multiprocessing", "pydoc_data", "xmlrpc"),
    # Optional imports of our dependencies, which a development environment happens to satisfy.
    *("PIL", "pkg_resources", "pygments", "pytest", "rich", "setuptools", "sklearn", "threadpoolctl"),
    *("ir_measures", "lxml", "mypy", "zstandard._cffi", "zstandard.backend_cffi"),
    *(f"scipy.{name}" for name in ("fft", "integrate", "interpolate", "ndimage", "optimize", "stats")),
]

# Lists of what to keep, because Qt's wheels also hold modules that are under the GPL alone.
_QT_MODULES = {"Core", "DBus", "Gui", "Network", "Svg", "WaylandClient", "Widgets", "XcbQpa"}
_QT_PLUGINS = {
    "iconengines": "qsvgicon",
    "imageformats": "qsvg",
    "platforminputcontexts": "(compose|ibus)platforminputcontextplugin",
    "platforms": "qcocoa|qoffscreen|qwayland|qwindows|qxcb",
    "platformthemes": "qgtk3|qxdgdesktopportal",
    "styles": "qmacstyle|qmodernwindowsstyle",
    "wayland-decoration-client": "adwaita|bradient",
    "wayland-shell-integration": "xdg-shell",
}

SYSTEM_LIBRARIES = [
    *(f"libxcb-{name}.so*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util", "xkb")),
    *("libxkbcommon*", "libbz2.so*", "libexpat.so*", "libffi.so*", "liblzma.so*", "libsqlite3.so*"),
]
"""The Linux libraries to take along. Every desktop has the others, matched to its own drivers and fonts."""


def is_used(destination: str) -> bool:
    """Whether a file belongs in the app, by its place there."""
    path = PurePath(destination)
    if path.suffix in (".c", ".pxd", ".pxi", ".pyi", ".pyx", ".ts") or path.name == "opengl32sw.dll":
        return False
    if path.parts[:2] == ("babel", "locale-data"):
        return path.stem in MONTH_LANGUAGES
    if path.parts[0] == "PySide6" and path.parent.name == "translations":
        return path.stem in {f"qtbase_{code}" for code in LANGUAGES}
    if path.parts[0] == "PySide6" and path.parent.parent.name == "plugins":
        return bool(re.fullmatch(f"(lib)?({_QT_PLUGINS.get(path.parent.name, '')})", path.stem))
    modules = (re.match(r"(?:lib)?Qt6?([A-Z]\w+)", part) for part in path.parts)
    return all(module[1] in _QT_MODULES for module in modules if module)
