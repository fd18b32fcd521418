import configparser
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLineEdit, QSystemTrayIcon, QTabBar

from desktop_search.gui import language, theme
from desktop_search.gui.system.instance import Instance
from tests.gui.driver import PATIENCE_MS

RUN = """
import pathlib, sys
from desktop_search.gui.app import run
sys.exit(run(pathlib.Path(sys.argv[1]), sys.argv[2:]))
"""


def start_process(*arguments, **environment):
    command = [sys.executable, "-c", RUN, *map(str, arguments)]
    return subprocess.run(
        command, env=os.environ | environment, timeout=PATIENCE_MS / 1000, check=False
    ).returncode


def test_the_app_starts_and_quits_when_ready(tmp_path):
    assert start_process(tmp_path / "index", DESKTOP_SEARCH_QUIT_WHEN_READY="1") == 0
    assert (tmp_path / "index/window.json").exists()


@pytest.mark.parametrize("content", [b"", b"\xff\0junk", b"1\ndesktop-search\nanother-computer\n"])
def test_a_lock_file_that_was_left_behind_blocks_nothing(qapp, tmp_path, content):
    (tmp_path / "window.lock").write_bytes(content)
    for _ in range(2):
        instance = Instance(tmp_path)
        assert instance.claim([])
        instance.release()


def test_a_second_launch_raises_the_first_and_hands_over_its_folders(launch, farm, tmp_path):
    app = launch()
    instance, unrelated = Instance(tmp_path / "index"), Instance(farm)
    try:
        assert instance.claim([])
        assert unrelated.claim([])
        unrelated.release()
        instance.summoned.connect(app.window.summon)
        app.window.hide()
        with ThreadPoolExecutor() as pool:
            second = pool.submit(start_process, tmp_path / "index", farm)
            app.until(second.done)
        assert second.result() == 0
        assert app.window.isVisible()
        app.expect(lambda: app.window.engine.roots, [str(farm)])
    finally:
        instance.release()


def test_choices_and_sizes_are_remembered(launch, farm):
    app = launch(farm)
    app.results.options.formula.choices["bm25"].trigger()
    app.press("F9")
    app.press("Ctrl+5")
    app.window.settings.appearance.choices["dark"].trigger()
    app.window.resize(780, 555)
    app.window.quit()

    app = launch()
    app.search("cow ")
    assert app.results.model.answer.results.formula == "bm25"
    assert not app.work.sidebar.isVisible()
    assert app.window.height() == 555
    assert app.window.palette().color(QPalette.ColorRole.Base).name() == theme.DARK.base
    app.until(app.details.why.isVisible)


@pytest.mark.parametrize(
    "content", ["{torn", "[]", '{"formula": 7, "recent": [1], "geometry": "é", "panes": "zz"}']
)
def test_damaged_preferences_give_the_defaults(launch, farm, tmp_path, content):
    (tmp_path / "index").mkdir(mode=0o700)
    (tmp_path / "index/window.json").write_text(content, "utf-8")
    app = launch(farm)
    app.search("tractor ")
    assert (app.names(), app.results.model.answer.results.formula) == (["budget.txt"], "balanced")


@pytest.mark.skipif(sys.platform != "linux", reason="would change the real session elsewhere")
def test_start_at_login(app, tmp_path):
    entry = tmp_path / "config/autostart/desktop-search.desktop"
    app.window.settings.login.trigger()
    app.until(lambda: entry.exists() and entry.read_text())
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(entry)
    assert parser["Desktop Entry"]["Exec"].endswith(f'"--index" "{tmp_path / "index"}" "--background"')
    app.window.settings.login.trigger()
    app.until(lambda: not entry.exists())


def test_with_no_tray_closing_quits(app, qtbot):
    if QSystemTrayIcon.isSystemTrayAvailable():
        pytest.skip("this desktop has a tray")
    app.window.settings.tray.trigger()
    assert app.message() == "This desktop has no tray."
    with qtbot.waitSignal(app.window.finished):
        app.window.close()


def test_every_control_has_a_name_for_screen_readers(app):
    app.search("cow ")
    for kind in (QAbstractScrollArea, QLineEdit, QTabBar):
        for control in app.window.findChildren(kind):
            assert control.accessibleName() or not control.isVisible(), control
    for button in app.window.findChildren(QAbstractButton):
        assert button.accessibleName() or button.text() or not button.isVisible(), button


def test_no_key_has_two_meanings(app):
    keys = [key.toString() for each in app.window.findChildren(QAction) for key in each.shortcuts()]
    assert [key for key in keys if keys.count(key) > 1 and key != "Ctrl+C"] == []


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_text_has_enough_contrast(colours):
    def luminance(name):
        parts = (int(name[start : start + 2], 16) / 255 for start in (1, 3, 5))
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    grounds = (colours.base, colours.window, colours.selected)
    pairs = [
        (ink, ground)
        for ink in (colours.text, colours.muted, colours.accent, colours.warning)
        for ground in grounds
    ]
    pairs += [(colours.text, colours.marker(place).name()) for place in range(len(colours.terms))]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair


@pytest.mark.parametrize(
    ("code", "one", "three"), [("it", "1 risultato", "3 risultati"), ("es", "1 resultado", "3 resultados")]
)
def test_the_window_speaks_other_languages(launch, farm, qapp, code, one, three):
    translators = language.install(qapp, code)
    try:
        app = launch(farm)
        app.search("tractor ")
        assert app.results.count.text() == one
        app.search("cow ")
        assert app.results.count.text() == three
        assert app.results.chips.chips[0].figures == "df 3 · idf 0,222"
        assert app.window.minimumSizeHint().width() <= 1024
    finally:
        for translator in translators:
            qapp.removeTranslator(translator)
        QLocale.setDefault(QLocale("en_US"))


def test_every_text_is_translated(pytestconfig):
    script = pytestconfig.rootpath / "packaging/translations.py"
    check = subprocess.run([sys.executable, script, "--check"], capture_output=True, check=False)
    assert (check.returncode, check.stdout) == (0, b"")
