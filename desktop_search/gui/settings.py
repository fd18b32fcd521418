"""The choices of the Settings menu: appearance, language, tray icon and start at login."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSystemTrayIcon, QWidget

from desktop_search.gui.engine import Engine
from desktop_search.gui.language import LANGUAGES, tr
from desktop_search.gui.preferences import Preferences
from desktop_search.gui.resources import icon
from desktop_search.gui.system import login
from desktop_search.gui.theme import Theme
from desktop_search.gui.widgets.controls import ChoiceMenu, action, switch
from desktop_search.gui.widgets.messages import Toast


class WindowSettings(QObject):
    """Signals: `summoned()` from the tray icon, `changed()`."""

    summoned = Signal()
    changed = Signal()

    def __init__(
        self,
        engine: Engine,
        preferences: Preferences,
        theme: Theme,
        toast: Toast,
        tray_actions: list[QAction],
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._engine = engine
        self._preferences = preferences
        self._toast = toast

        looks = {"system": tr("Same as the system"), "light": tr("Light"), "dark": tr("Dark")}
        self.appearance = ChoiceMenu(tr("Appearance"), looks, window)
        self.appearance.set_value(theme.appearance)
        self.appearance.chosen.connect(theme.choose)
        self.appearance.chosen.connect(partial(self._remember, "appearance"))
        self.language = ChoiceMenu(tr("Language"), {"system": tr("Same as the system"), **LANGUAGES}, window)
        self.language.set_value(preferences.choice("language", list(self.language.choices)))
        self.language.chosen.connect(self._choose_language)
        self.login = switch(self, tr("Start at login"), False, self._set_login)
        engine.errands.submit(login.starts_at_login, self.login.setChecked, key="login")

        self.tray = switch(
            self, tr("Keep running in the tray"), preferences.get("tray", False), self._set_tray
        )
        self._tray_menu = QMenu(window)
        self._tray_menu.addActions([action(self, tr("Search"), self.summoned.emit), *tray_actions])
        self._tray_icon: QSystemTrayIcon | None = None
        self._show_tray_icon()

    @property
    def in_tray(self) -> bool:
        """Whether a hidden window could be brought back by its icon."""
        return self.tray.isChecked() and QSystemTrayIcon.isSystemTrayAvailable()

    def _remember(self, name: str, value: object) -> None:
        self._preferences.set(name, value)
        self.changed.emit()

    def _choose_language(self, code: str) -> None:
        self._remember("language", code)
        self._toast.say(tr("The language changes the next time you start Desktop Search."))

    def _set_login(self, on: bool) -> None:
        def failed(message: str) -> None:
            self.login.setChecked(not on)
            self._toast.say(message)

        self._engine.errands.cancel("login")
        self._engine.errands.submit(
            partial(login.set_start_at_login, on, self._engine.collection.index_dir), None, failed
        )

    def _set_tray(self, on: bool) -> None:
        if on and not self.in_tray:
            self.tray.setChecked(False)
            self._toast.say(tr("This desktop has no tray."))
        self._remember("tray", self.tray.isChecked())
        self._show_tray_icon()

    def _show_tray_icon(self) -> None:
        # Made even with no tray in sight: at login, the tray may start after us.
        if self.tray.isChecked() and self._tray_icon is None:
            self._tray_icon = QSystemTrayIcon(icon("desktop-search"), self)
            self._tray_icon.setToolTip("Desktop Search")
            self._tray_icon.setContextMenu(self._tray_menu)
            self._tray_icon.activated.connect(self._tray_clicked)
        if self._tray_icon:
            self._tray_icon.setVisible(self.tray.isChecked())

    def _tray_clicked(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self.summoned.emit()
