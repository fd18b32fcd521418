"""The menu bar. Every command is in it, with its key."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from desktop_search import __version__
from desktop_search.gui.language import tr
from desktop_search.gui.widgets.controls import action, message_box

if TYPE_CHECKING:
    from desktop_search.gui.window import MainWindow

MenuSection = Sequence[QAction | QMenu]


def fill_menu_bar(window: "MainWindow") -> None:
    work, folders, settings = window.workspace, window.folders, window.settings
    options, preview = work.results.options, work.details.preview
    keys = QKeySequence.StandardKey
    command = partial(action, window)

    export = command(
        tr("Export results…"),
        lambda: window.exports.choose_results_file(work.results.model.answer),
        "Ctrl+Shift+E",
    )
    export.setEnabled(False)
    work.request.changed.connect(lambda request: export.setEnabled(not request.empty))
    close = command(tr("Close window"), window.close, keys.Close, "Ctrl+W")
    about = command(tr("About Desktop Search"), partial(_show_about, window))
    about.setMenuRole(QAction.MenuRole.AboutRole)
    views = [
        command(work.views.tabText(place), partial(work.show_view, name), f"Ctrl+{place + 1}")
        for place, name in enumerate(("results", "topics", "duplicates"))
    ]
    tabs = [
        command(work.details.tabs.tabText(place), partial(work.show_tab, name), f"Ctrl+{place + 4}")
        for place, name in enumerate(("preview", "why", "keywords"))
    ]
    menus: dict[str, list[MenuSection]] = {
        tr("&File"): [
            window.files.all,
            [export, command(tr("Export the tf-idf matrix") + "…", window.exports.choose_matrix_folder)],
            [close, window.quit_action],
        ],
        tr("&Search"): [
            [
                command(tr("Go to the search field"), work.focus_field, "Ctrl+L", keys.Find),
                work.field.completions,
            ],
            [preview.next_match, preview.previous_match],
            [options.formula, options.sort, options.match, options.exact, options.fold],
            [command(tr("Clear filters"), work.request.clear_filters), work.history.menu],
        ],
        tr("F&olders"): [
            [folders.add, command(tr("Manage folders…"), window.show_folders), folders.exclusions],
            [folders.pause, folders.rescan],
            [
                command(tr("Unreadable files") + "…", window.show_problems),
                command(tr("What was kept out") + "…", window.show_withheld),
                folders.why,
            ],
            [folders.check, folders.erasing.erase],
        ],
        tr("&View"): [[*views, work.similar.back], tabs, [work.show_sidebar, work.show_details]],
        tr("Se&ttings"): [[settings.appearance, settings.language], [settings.tray, settings.login]],
        tr("&Help"): [[work.tips, command(tr("Bug report") + "…", window.show_report), about]],
    }
    for title, groups in menus.items():
        menu = window.menuBar().addMenu(title)
        for group in groups:
            if not menu.isEmpty():
                menu.addSeparator()
            for entry in group:
                menu.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)


def _show_about(window: "MainWindow") -> None:
    lines = [
        tr("Search your folders as you type, and see why each file ranks where it does."),
        tr("The index is kept in {path}", path=window.engine.collection.index_dir),
        tr("Built with Qt for Python, under the LGPL. The Italian and Spanish texts are machine-translated."),
    ]
    box = message_box(window, f"Desktop Search {__version__}", "\n\n".join(lines))
    box.setIconPixmap(window.windowIcon().pixmap(64))
    box.open()
