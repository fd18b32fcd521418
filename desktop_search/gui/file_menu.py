"""The context menu of a listed file or folder."""

import os
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu

from desktop_search.gui import display
from desktop_search.gui.engine import Engine
from desktop_search.gui.file_actions import FileActions
from desktop_search.gui.folders.actions import FolderActions
from desktop_search.gui.item import FileItem, person_name
from desktop_search.gui.language import tr
from desktop_search.gui.widgets.controls import action
from desktop_search.gui.widgets.list_view import ListView
from desktop_search.search.results import Correspondence, Hit, MailPart

MOST_ENTRIES = 30
"""A submenu that fits the screen."""


class FileMenu(QObject):
    def __init__(self, engine: Engine, files: FileActions, folders: FolderActions, parent: QObject) -> None:
        super().__init__(parent)
        self._engine = engine
        self._files = files
        self._folders = folders

    def serve(self, view: ListView) -> None:
        view.customContextMenuRequested.connect(partial(self._prepare, view))

    def _prepare(self, view: ListView, point: QPoint) -> None:
        if not self._files.items:
            return
        item = self._files.items[0]
        show = partial(self._show, view, point, item)
        if item.kind == "mail" or (item.hit and item.hit.attached_to):
            # Fetched first, as a menu must not grow under the pointer.
            work = partial(self._engine.collection.correspondence, item.id)
            self._engine.searches.submit(work, show, lambda _: show(None), key="menu")
        else:
            show(None)

    def _show(self, view: ListView, point: QPoint, item: FileItem, mail: Correspondence | None) -> None:
        if item.key not in [each.key for each in self._files.items[:1]]:
            return
        menu = QMenu(view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([each for each in self._files.all if each.isEnabled()])
        if item.is_folder:
            search_in = partial(self._files.search_in_wanted.emit, item.path)
            menu.addAction(action(menu, tr("Search in this folder"), search_in))
        if item.hit and item.hit.copies:
            self._add_copies(menu.addMenu(tr("Show a copy in its folder")), item.hit)
        if mail:
            menu.addSeparator()
            self._add_mail(menu, item, mail)
        menu.addSeparator()
        menu.addAction(self._folders.to_leave_out(item.path, menu, is_folder=item.is_folder))
        if not item.is_folder:
            menu.addAction(self._folders.to_leave_out(os.path.dirname(item.path), menu, is_folder=True))
        menu.popup(view.viewport().mapToGlobal(point))

    def _add_copies(self, menu: QMenu, hit: Hit) -> None:
        for path, member in zip(hit.copies[:MOST_ENTRIES], hit.copy_members, strict=False):
            name = display.menu_text(FileItem(-1, path, member).location(self._engine.roots), 120)
            menu.addAction(action(menu, name, partial(self._files.reveal_path, path)))

    def _add_mail(self, menu: QMenu, item: FileItem, mail: Correspondence) -> None:
        if mail.message and mail.message.id != item.id:
            self._add_part(menu, tr("Open its message"), mail.message)
        if mail.attachments:
            attachments = menu.addMenu(tr("Attachments"))
            for part in mail.attachments[:MOST_ENTRIES]:
                name = FileItem(part.id, part.path, part.member).name
                self._add_part(attachments, f"{name}  ·  {display.size(part.size)}", part)
        if len(mail.thread) > 1:
            thread = menu.addMenu(tr("Conversation"))
            for part in mail.thread[-MOST_ENTRIES:]:
                facts = (display.day(part.modified), person_name(part.sender), part.title)
                self._add_part(thread, "  ·  ".join(filter(None, facts)), part)

    def _add_part(self, menu: QMenu, text: str, part: MailPart) -> None:
        item = FileItem(part.id, part.path, part.member, own_title=part.title)
        menu.addAction(action(menu, display.menu_text(text, 90), partial(self._files.open_item, item)))
