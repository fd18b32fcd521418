"""Excel workbooks, a page per sheet. Sheets are streamed, so neither size nor gaps cost memory."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from desktop_search.extract.document import PAGE_BREAK, UnreadableError
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.problems import DAMAGED
from desktop_search.extract.readers.markup import Attributes, Role, TextCollector, local_name
from desktop_search.extract.readers.ooxml import OfficePackage

_BUILT_IN_FORMATS = {
    **dict.fromkeys(map(str, [*range(14, 18), 22, *range(27, 32), 36, *range(50, 59)]), "yyyy"),
    **dict.fromkeys(map(str, [*range(18, 22), 45, 47]), "h"),
}
_LITERALS = re.compile(r'"[^"]*"|\[[^]]*]|[\\_*].')
_MARGIN_CODES = re.compile(r'&(?:"[^"]*"|K[0-9A-Fa-f+-]{6}|\d+|[BIUESXY])')
_MARGIN_FIELDS = re.compile(r"&[A-Z]")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_MARGINS = {f"{pages}{edge}" for pages in ("odd", "even", "first") for edge in ("Header", "Footer")}

NumberFormat = Callable[[str], str]
"""Turns a stored number into what the cell shows."""


def read(source: Source) -> Parts:
    package = OfficePackage(source, "xl/workbook.xml")
    strings = _shared_strings(package)
    number_formats = _number_formats(package)
    for number, (sheet, part) in enumerate(package.listed("sheet")):
        yield f"{PAGE_BREAK if number else ''}{sheet.get('name', '')}\n"
        yield from package.text_with_extras(part, _Cells(strings, number_formats))
    yield from package.embedded_files()


def margin_text(definition: str) -> str:
    """A header or footer without its codes for fonts, positions and page numbers."""
    return _MARGIN_FIELDS.sub(" ", _MARGIN_CODES.sub("", definition.replace("&&", "& ")))


def _shared_strings(package: OfficePackage) -> list[str]:
    # XML cannot hold a NUL, so it can stand between the strings.
    vocabulary: dict[str, Role | str] = {"si": "\0", "t": Role.TEXT, "rPh": Role.SKIPPED}
    for part in package.linked(package.main, "sharedStrings"):
        text = "".join(package.text(part, TextCollector(vocabulary)))
        return _unescape(text.removesuffix("\n")).split("\0")[1:]
    return []


def _unescape(text: str) -> str:
    """Excel writes control characters like `_x000D_`."""
    return _ESCAPE.sub(lambda found: chr(max(int(found[1], 16), ord(" "))), text)


def _number_formats(package: OfficePackage) -> dict[str, NumberFormat]:
    """By style number, for the styles that show other words than the stored number."""
    in_1904 = any(
        settings.get("date1904") in ("1", "true")
        for settings in package.tree(package.main).iterfind("{*}workbookPr")
    )
    epoch = datetime(1904, 1, 1) if in_1904 else datetime(1899, 12, 30)
    number_formats: dict[str, NumberFormat] = {}
    for styles in map(package.tree, package.linked(package.main, "styles")):
        custom = {row.get("numFmtId"): row.get("formatCode", "") for row in styles.iterfind("{*}numFmts/*")}
        for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
            format_id = style.get("numFmtId", "")
            code = _LITERALS.sub("", custom.get(format_id) or _BUILT_IN_FORMATS.get(format_id, "")).lower()
            if re.search("[ydhs]|mmm", code):
                number_formats[str(number)] = partial(_show_date, epoch)
            elif re.fullmatch("00+", code):
                number_formats[str(number)] = partial(_show_padded, len(code))
    return number_formats


def _show_date(epoch: datetime, value: str) -> str:
    days = float(value)
    moment = epoch + timedelta(seconds=round(days * 86400))
    if 0 <= days < 1:
        return moment.time().isoformat()
    return moment.isoformat(" ").removesuffix(" 00:00:00")


def _show_padded(digits: int, value: str) -> str:
    """Postal codes and the like."""
    return value.zfill(digits)


def _show_number(value: str) -> str:
    """Excel stores 17 digits and shows 15, so that 1.1000000000000001 is 1.1."""
    if "." not in value and "E" not in value:
        return value
    return f"{float(value):.15g}"


class _Cells(TextCollector):
    """A sheet's cells, headers and footers. This runs for every cell, so it does without roles."""

    def __init__(self, strings: list[str], number_formats: dict[str, NumberFormat]) -> None:
        super().__init__({})
        self._strings = strings
        self._number_formats = number_formats
        self._cell: Attributes = {}
        self._value = ""

    def start(self, name: str, attributes: Attributes) -> None:
        self._value = ""
        if name == "c" or name.endswith(":c"):
            self._cell = attributes

    def characters(self, data: str) -> None:
        self._value += data

    def end(self, name: str) -> None:
        if ":" in name:
            name = local_name(name)
        if name == "v":
            self.pieces += (self._shown(self._value), "\t")
        elif name == "row":
            self.pieces.append("\n")
        elif name == "t":
            self.pieces.append(_unescape(self._value))
        elif name == "is":
            self.pieces.append("\t")
        elif name in _MARGINS:
            self.pieces += (margin_text(self._value), "\n")

    def _shared_string(self, number: int) -> str:
        if not 0 <= number < len(self._strings):
            raise UnreadableError(DAMAGED)
        return self._strings[number]

    def _shown(self, value: str) -> str:
        cell_type = self._cell.get("t", "n")
        try:
            if cell_type == "s":
                return self._shared_string(int(value))
            if cell_type == "n":
                return self._number_formats.get(self._cell.get("s", "0"), _show_number)(value)
        except (ValueError, OverflowError):
            return value
        if cell_type == "b":
            return "TRUE" if value == "1" else "FALSE"
        return _unescape(value)
