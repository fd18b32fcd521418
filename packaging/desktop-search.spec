"""PyInstaller's description of the standalone app, for Linux, Windows and macOS. build.py runs it."""

import shutil
import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

import icons
import licences
import product
import trimming
from desktop_search.extract.formats import READER_MODULES

analysis = Analysis(
    [product.ROOT / "packaging" / "frozen_main.py"],
    pathex=[product.ROOT],
    datas=[(product.ROOT / "resources", "desktop_search/resources"), *collect_data_files("mnemonic")],
    # Babel's locale files are pickles of classes from these modules.
    hiddenimports=[
        *READER_MODULES,
        "babel.dates",
        "babel.numbers",
        "babel.plural",
        *collect_submodules("desktop_search.cli"),
    ],
    excludes=trimming.UNUSED_MODULES,
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(trimming.SYSTEM_LIBRARIES)
files = [entry for entry in analysis.binaries + analysis.datas if trimming.is_used(entry[0])]

# PyInstaller's start-up hook for Qt would load it into every worker and command, and set QT_PLUGIN_PATH
# for the programs that we launch. A qt.conf tells Qt the same.
scripts = [entry for entry in analysis.scripts if entry[0] != "pyi_rth_pyside6"]
QT_FOLDER = {"win32": "_internal/PySide6", "darwin": "Frameworks/PySide6/Qt"}
qt_conf = product.WORK / "qt.conf"
qt_conf.write_text(f"[Paths]\nPrefix = {QT_FOLDER.get(sys.platform, '_internal/PySide6/Qt')}\n")

notices = product.WORK / "licences"
licences.gather((source for _, source, _ in files + scripts + analysis.pure if source), notices)

modules = PYZ(analysis.pure)


def program(name: str, **options: object) -> EXE:
    return EXE(modules, scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "darwin":
    # Signing seals the bundle, so nothing can be added to it afterwards.
    extras = [qt_conf, *(path for path in notices.rglob("*") if path.is_file())]
    files += [(str(path.relative_to(product.WORK)), str(path), "DATA") for path in extras]
    PLACES = ("DesktopFolder", "DocumentsFolder", "DownloadsFolder", "NetworkVolumes", "RemovableVolumes")
    BUNDLE(
        COLLECT(program(product.NAME, console=False), files, name=product.NAME),
        name=product.APP.name,
        icon=str(icons.draw(product.WORK / "icon.icns", 512)),
        bundle_identifier=product.IDENTIFIER,
        version=product.VERSION,
        info_plist={
            "LSMinimumSystemVersion": "14.0",
            # The rank None accepts drops on the icon, and never makes the app the opener of folders.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Folder",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "None",
                    "LSItemContentTypes": ["public.folder", "public.volume"],
                }
            ],
            **{f"NS{place}UsageDescription": "To search the folders that you add." for place in PLACES},
        },
    )
else:
    if sys.platform == "win32":
        icon = str(icons.draw(product.WORK / "icon.ico", 256))
        programs = [program(product.NAME, icon=icon), program(product.TITLE, icon=icon, console=False)]
    else:
        programs = [program(product.NAME)]
    COLLECT(*programs, files, name=product.NAME)
    shutil.copy(qt_conf, product.APP)
    shutil.copytree(notices, product.APP / notices.name)
