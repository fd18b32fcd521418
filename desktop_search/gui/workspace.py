"""The search field and the three panes under it, and how the keyboard moves among them."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QSplitter, QStackedLayout, QWidget

from desktop_search.gui.details.pane import DetailsPane
from desktop_search.gui.engine import Engine
from desktop_search.gui.explore.duplicates import DuplicatesPage
from desktop_search.gui.explore.page import ExplorePage
from desktop_search.gui.explore.similar import SimilarPage
from desktop_search.gui.explore.topics import TopicsPage
from desktop_search.gui.file_actions import FileActions
from desktop_search.gui.file_menu import FileMenu
from desktop_search.gui.folders.actions import FolderActions
from desktop_search.gui.history import History
from desktop_search.gui.item import FileItem
from desktop_search.gui.language import tr
from desktop_search.gui.preferences import Preferences
from desktop_search.gui.request import CurrentRequest, Request, Topic
from desktop_search.gui.resources import icon
from desktop_search.gui.results.page import ResultsPage
from desktop_search.gui.search_field import SearchField
from desktop_search.gui.sidebar import Sidebar, folder_filter
from desktop_search.gui.start_page import StartPage
from desktop_search.gui.tips import TipsDialog
from desktop_search.gui.widgets.controls import (
    action,
    action_button,
    column,
    frame,
    menu_button,
    row,
    switch,
    tab_bar,
)
from desktop_search.gui.widgets.list_view import ListView
from desktop_search.paths import is_within

VIEWS = ["results", "topics", "duplicates"]


class Workspace(QWidget):
    def __init__(
        self, engine: Engine, preferences: Preferences, files: FileActions, folders: FolderActions
    ) -> None:
        super().__init__()
        self._preferences = preferences
        self._files = files
        self._asked = Request()
        self._open_when_answered = False
        self._browsing = False
        """Whether the Similar files view stands in for the chosen one."""

        self.request = CurrentRequest(preferences, self)
        self.history = History(preferences, self.request, self)
        self.results = ResultsPage(engine, self.request)
        self.field = SearchField(engine, self.request)
        self.views = tab_bar("views", tr("View"), [tr("Results"), tr("Topics"), tr("Duplicates")])
        self.sidebar = Sidebar(engine, self.request, folders)
        self.start = StartPage(engine, self.history, self.show_tips)
        self.topics = TopicsPage(engine, self.request)
        self.duplicates = DuplicatesPage(engine)
        self.similar = SimilarPage(engine)
        self.details = DetailsPane(engine, preferences, files)
        self.show_sidebar = switch(
            self, tr("Folders and filters"), preferences.get("sidebar", True), self._fold, "F9"
        )
        self.show_details = switch(self, tr("Details"), preferences.get("details", True), self._fold, "F10")
        self.tips = action(self, tr("Search tips"), self.show_tips, "F1", icon_name="help")
        self._arrange()
        self._menu = FileMenu(engine, files, folders, self)
        self._connect(engine, folders)
        self._fold()

    @property
    def page(self) -> QWidget:
        return self._pages.currentWidget() or self.start

    def show_view(self, name: str) -> None:
        self._browsing = False
        self.views.setCurrentIndex(VIEWS.index(name))
        self._show_page()

    def show_similar(self, item: FileItem) -> None:
        self.similar.visit(item)
        self._browsing = True
        self._show_page()

    def show_tab(self, name: str) -> None:
        self.details.show_tab(name)
        self.show_details.setChecked(True)
        self._fold()

    def show_tips(self) -> None:
        dialog = TipsDialog(self)
        dialog.chosen.connect(self._search_for)
        dialog.show()

    def focus_field(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def remember_layout(self) -> None:
        self._preferences.set("panes", bytes(self._splitter.saveState().toHex().data()).decode())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Gets the keys that the focused widget had no use for."""
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif event.text().strip() and event.text().isprintable() and not self.field.hasFocus():
            self._return_to_field()
            QApplication.sendEvent(self.field, event)
        else:
            super().keyPressEvent(event)

    def _arrange(self) -> None:
        for toggle, name in ((self.show_sidebar, "sidebar"), (self.show_details, "details")):
            toggle.setIcon(icon(name))
            toggle.setIconVisibleInMenu(False)
        history = menu_button(self.history.menu, self.history.menu.title(), "clock")
        left, tips, right = (
            action_button(each) for each in (self.show_sidebar, self.tips, self.show_details)
        )
        bar = frame(
            "topBar",
            row(
                left,
                6,
                self.field,
                4,
                history,
                tips,
                8,
                self.views,
                6,
                right,
                margins=(10, 6, 10, 8),
                spacing=0,
                grow=self.field,
            ),
        )
        self._pages = QStackedLayout()
        for page in (self.start, self.results, self.topics, self.duplicates, self.similar):
            self._pages.addWidget(page)

        self._splitter = QSplitter()
        unit = self.fontMetrics().height()
        for pane, least, stretch in (
            (self.sidebar, 9, 0),
            (frame("pane", self._pages), 20, 5),
            (self.details, 18, 4),
        ):
            pane.setMinimumWidth(least * unit)
            self._splitter.addWidget(pane)
            self._splitter.setStretchFactor(self._splitter.count() - 1, stretch)
        self._splitter.setSizes([13 * unit, 24 * unit, 22 * unit])
        self._splitter.restoreState(
            QByteArray.fromHex(self._preferences.get("panes", "").encode("ascii", "ignore"))
        )
        self._splitter.setChildrenCollapsible(False)
        self._splitter.setHandleWidth(1)
        self.setLayout(column(bar, self._splitter, grow=self._splitter))
        self.setFocusProxy(self.field)

    def _connect(self, engine: Engine, folders: FolderActions) -> None:
        self.request.changed.connect(self._request_changed)
        self.field.descended.connect(self._enter_list)
        self.field.returnPressed.connect(self._submit)
        self.views.currentChanged.connect(lambda place: self.show_view(VIEWS[place]))
        self.views.tabBarClicked.connect(lambda place: self.show_view(VIEWS[max(0, place)]))
        self.results.model.answered.connect(self._answered)
        self.results.list.items_changed.connect(self._selection_changed)
        self.results.help_wanted.connect(self.show_tips)
        self.results.why_wanted.connect(folders.why.trigger)
        self.topics.chosen.connect(self._narrow_to)
        self.similar.left.connect(self._leave_similar)
        self.details.keywords.chosen.connect(self._search_for)
        self._files.similar_wanted.connect(self.show_similar)
        self._files.used.connect(self.history.remember)
        folders.similar_wanted.connect(self.show_similar)
        folders.removed.connect(self._forget_folder)
        folders.erasing.excluded.connect(self._drop_filters_within)
        engine.erased.connect(self._forget_erased)
        self._files.search_in_wanted.connect(self._search_in)
        self.results.folders.search_in_wanted.connect(self._search_in)
        self.results.folders.open_wanted.connect(self._files.open_folder)
        for page in (self.duplicates, self.similar):
            page.items_changed.connect(self._selection_changed)
        for files in (self.results.list, self.duplicates.list, self.similar.list):
            self._files.serve(files)
            self._menu.serve(files)
        for each in (
            self.results.list,
            self.duplicates.list,
            self.similar.list,
            self.topics.list,
            self.start.list,
        ):
            each.left_by_top.connect(self._return_to_field)

    def _fold(self, *_: object) -> None:
        self._preferences.set("sidebar", self.show_sidebar.isChecked())
        self._preferences.set("details", self.show_details.isChecked())
        self.sidebar.setVisible(self.show_sidebar.isChecked())
        self._show_page()

    def _show_page(self) -> None:
        listing = self.start if self.results.model.answer.request.empty else self.results
        page = (
            self.similar
            if self._browsing
            else (listing, self.topics, self.duplicates)[self.views.currentIndex()]
        )
        self.details.setVisible(self.show_details.isChecked() and page not in (self.start, self.topics))
        self.similar.back.setEnabled(self._browsing)
        if page is not self.page:
            if self.page.isAncestorOf(QApplication.focusWidget() or self):
                self._return_to_field()
            self._pages.setCurrentWidget(page)
            self._selection_changed()

    def _selection_changed(self) -> None:
        page = self.page
        items: list[FileItem] = []
        if isinstance(page, ExplorePage):
            items = page.items
        elif page is self.results:
            items = self.results.list.items
        self._files.set_items(items)
        self.details.show_items(items, self.results.model.answer if page is self.results else None)

    def _request_changed(self, request: Request) -> None:
        self._open_when_answered = False
        before, self._asked = self._asked, request
        # Topics follow the search; the other views have nothing to do with it.
        asks_anew = request.text != before.text or request.filters != before.filters
        if asks_anew and self.page is not self.topics:
            self.show_view("results")

    def _answered(self) -> None:
        self._show_page()
        if self._open_when_answered:
            self._submit()

    def _submit(self) -> None:
        """Enter opens the best hit for what is typed now, not for what was typed a moment ago."""
        self._open_when_answered = self.results.model.searching
        if not self._open_when_answered and self.page is self.results:
            self._files.open.trigger()

    def _enter_list(self) -> None:
        view = self.page.findChild(ListView)
        if view and view.isVisible():
            view.setFocus()
            if not view.selected_rows():
                view.go_to(0)
            self.history.remember()

    def _return_to_field(self) -> None:
        self.field.setFocus()
        self.field.end(False)

    def _escape(self) -> None:
        if not self.field.hasFocus():
            self._return_to_field()
        elif self._browsing or self.views.currentIndex():
            self.show_view("results")
        elif self.field.text():
            self.field.clear()
        else:
            self.request.clear_filters()

    def _search_for(self, text: str) -> None:
        self.request.search_for(text)
        self.show_view("results")
        self._return_to_field()

    def _search_in(self, path: str) -> None:
        """The words that found the folder would match all of its files, so they go."""
        self.request.change(text="", filters=(folder_filter(path),), topic=None)
        self._return_to_field()

    def _narrow_to(self, topic: Topic) -> None:
        self.request.change(topic=topic)
        self.show_view("results")

    def _leave_similar(self) -> None:
        self.show_view(VIEWS[self.views.currentIndex()])
        self._enter_list()

    def _forget_folder(self, path: str) -> None:
        self._forget_erased()
        self._drop_filters_within(path)

    def _drop_filters_within(self, path: str) -> None:
        for chosen in self.request.value.filters_on("in"):
            if is_within(chosen.filter.value, path):
                self.request.toggle(chosen)

    def _forget_erased(self) -> None:
        """Recent searches, a topic's name and the trail of similar files may all tell of erased files."""
        self.history.forget.trigger()
        self.request.change(topic=None)
        if self._browsing:
            self.show_view(VIEWS[self.views.currentIndex()])
