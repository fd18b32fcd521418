"""Help with queries and keys. A click on an example puts it in the search field."""

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from desktop_search.gui.details.markup import cell, line, strong, table
from desktop_search.gui.display import escaped
from desktop_search.gui.language import tr
from desktop_search.gui.theme import colours
from desktop_search.gui.widgets.controls import column, frame


def _examples() -> dict[str, list[tuple[str, str]]]:
    return {
        tr("Words"): [
            (tr("brown cow"), tr("Files with every word first, then those with some")),
            (tr('"brown cow"'), tr("This very phrase")),
            (tr('"brown cow"~5'), tr("These words, close together")),
            (tr("+cow -horse"), tr("Must have the one, and must not have the other")),
            (tr("(cow OR horse) AND farm"), tr("Either of two words, with a third")),
            (tr("budg*"), tr("Any word that starts like this")),
            (tr("recieve~"), tr("Any word spelled nearly like this")),
        ],
        tr("Names"): [
            (tr("quarter"), tr("A piece of a name, as in myQuarterlyReport.docx, or of a folder’s")),
            ("*.docx", tr("Names that fit a pattern")),
            ("type:folder", tr("Folders instead of files")),
        ],
        tr("Numbers and dates"): [
            (tr("3,450.70"), tr("An amount, however it is written")),
            ("3400..3500", tr("Any number in this range")),
            ("2024-05-17", tr("A date, however it is written")),
        ],
        tr("Mail"): [
            ("from:anna", tr("Sent by this person, with the attachments")),
            ("to:anna", tr("Sent or copied to this person")),
            (tr("subject:invoice"), tr("A word in the subject")),
            ("has:attachment", tr("Messages with attachments")),
        ],
        tr("Filters"): [
            (tr("name:report"), tr("A word in the file’s name; also title: and author:")),
            ("type:pdf", tr("A kind of file; ext:docx for one ending")),
            (tr("in:taxes"), tr("Inside a folder with this name or path")),
            ("modified:week", tr("Also today, month, year, 2024 or >=2024-03-05")),
            ("size:>10mb", tr("Larger than 10 MB")),
            ("lang:it", tr("Written in Italian")),
        ],
    }


def _keys() -> list[tuple[str, str]]:
    return [
        ("Ctrl+L", tr("Go to the search field")),
        ("Tab", tr("Accept the suggested ending")),
        ("Down", tr("Go into the list")),
        ("Shift+Down", tr("Compare two results")),
        ("Return", tr("Open the file")),
        ("F3", tr("Next match")),
        ("Esc", tr("Go back to the search field, then clear it")),
    ]


class TipsDialog(QDialog):
    """Signals: `chosen(query)`."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Search tips"))
        self._queries: list[str] = []
        sections = {
            title: [(self._link(query), meaning) for query, meaning in rows]
            for title, rows in _examples().items()
        }
        native = QKeySequence.SequenceFormat.NativeText
        sections[tr("Keys")] = [
            (strong(QKeySequence(key).toString(native)), meaning) for key, meaning in _keys()
        ]
        parts: list[str] = []
        for title, rows in sections.items():
            parts.append(line(strong(title, "large"), 14 if parts else 0))
            parts.append(
                table(([cell(left, 'width="38%"'), cell(escaped(right))] for left, right in rows), padding=2)
            )
        self.text = QTextBrowser()
        self.text.setAccessibleName(tr("Search tips"))
        self.text.setOpenLinks(False)
        self.text.document().setDocumentMargin(20)
        self.text.setHtml("".join(parts))
        self.text.anchorClicked.connect(self._choose)
        self.setLayout(column(frame("pane", column(self.text))))
        self.resize(620, min(620, parent.height()))

    def _link(self, query: str) -> str:
        self._queries.append(query)
        style = f"color:{colours().accent}; text-decoration:none; font-weight:600"
        return f'<a href="example:{len(self._queries) - 1}" style="{style}">{escaped(query)}</a>'

    def _choose(self, link: QUrl) -> None:
        self.chosen.emit(self._queries[int(link.path())])
        self.accept()
