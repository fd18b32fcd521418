import os
import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QLocale

from tests.gui.driver import FARM, Driver, write_files

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def pytest_itemcollected(item):
    # Any other warning of Qt's fails a test. This one is the offscreen platform's, about itself.
    item.add_marker(pytest.mark.qt_log_ignore("This plugin does not support"))


@pytest.fixture
def farm(tmp_path):
    return write_files(tmp_path / "farm", FARM)


@pytest.fixture
def launch(qtbot, tmp_path, monkeypatch):
    """Opens a window on the test's own index, once these folders are indexed."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    QLocale.setDefault(QLocale("en_US"))
    drivers = []

    def open_window(*folders):
        drivers.append(Driver(qtbot, tmp_path / "index", folders))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.window.quit()
        driver.window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def app(launch, farm):
    return launch(farm)


@pytest.fixture
def launched(tmp_path, monkeypatch):
    """Puts recorders in place of the desktop's openers. Returns a function that lists their calls."""
    if sys.platform != "linux":
        pytest.skip("records the openers of Linux")
    programs, log = tmp_path / "programs", tmp_path / "launched.log"
    programs.mkdir()
    log.touch()
    record = f'echo "${{0##*/}} $*" >> "{log}"'
    for name, body in {"xdg-open": record, "gtk-launch": record, "xdg-mime": "echo editor.desktop"}.items():
        (programs / name).write_text(f"#!/bin/sh\n{body}\n")
        (programs / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(programs))
    return lambda: log.read_text(errors="surrogateescape").splitlines()
