"""Turns values into text for people, and keeps what users wrote from being read as markup."""

import html
import math
import re
from collections.abc import Callable

from PySide6.QtCore import QDate, QDateTime, QLocale

from desktop_search.gui.language import LANGUAGES, tr, trn

# Control characters, and the direction overrides that can disguise a file's suffix.
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_INVISIBLE_IN_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufdd0\ufdd1\ufffc]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def one_line(text: str) -> str:
    """Text that Qt can draw on a line. Every character keeps its place."""
    return _SURROGATE.sub("\ufffd", _INVISIBLE.sub(" ", text))


def many_lines(text: str) -> str:
    """Like `one_line`, but line breaks and tabs stay."""
    return _SURROGATE.sub("\ufffd", _INVISIBLE_IN_TEXT.sub(" ", text.replace("\f", "\n")))


def escaped(text: str) -> str:
    return html.escape(one_line(text))


def tooltip(*lines: str) -> str:
    """Qt guesses whether a tooltip is markup, so make it markup that spells the text."""
    return "<qt>" + "<br>".join(escaped(line) for line in lines if line) + "</qt>"


def menu_text(text: str, limit: int = 60) -> str:
    """In menus and on buttons, `&` would mark a shortcut."""
    text = one_line(text).strip()
    return (text if len(text) <= limit else text[: limit - 1] + "…").replace("&", "&&")


def qt_offsets(text: str) -> Callable[[int], int]:
    """Maps offsets in code points to Qt's, which count UTF-16 units."""
    if text.isascii() or max(text) <= "\uffff":
        return lambda offset: offset
    return lambda offset: len(text[:offset].encode("utf-16-le", "surrogatepass")) // 2


def whole(value: int) -> str:
    return QLocale().toString(value)


def decimal(value: float) -> str:
    """Three significant digits, with no exponent and no trailing zeros."""
    if value == 0 or not math.isfinite(value):
        return "0"
    locale = QLocale()
    places = min(9, max(0, 2 - math.floor(math.log10(abs(value)))))
    text = locale.toString(float(value), "f", places)
    return text.rstrip("0").removesuffix(locale.decimalPoint()) if places else text


def size(byte_count: int) -> str:
    return QLocale().formattedDataSize(byte_count, 1, QLocale.DataSizeFormat.DataSizeSIFormat)


def day(seconds: int) -> str:
    date = QDateTime.fromSecsSinceEpoch(seconds).date()
    age = date.daysTo(QDate.currentDate())
    if date.isValid() and age in (0, 1):
        return tr("Yesterday") if age else tr("Today")
    return QLocale().toString(date, "d MMM yyyy")


def time_left(seconds: float) -> str:
    if seconds < 90:
        return trn("{n} second left", "{n} seconds left", max(1, round(seconds)))
    if seconds < 5400:
        return trn("{n} minute left", "{n} minutes left", round(seconds / 60))
    return trn("{n} hour left", "{n} hours left", round(seconds / 3600))


def files(count: int) -> str:
    return trn("{n} file", "{n} files", count)


def kind_name(kind: str) -> str:
    return {
        "text": tr("Text"),
        "code": tr("Source code"),
        "web": tr("Web pages"),
        "pdf": tr("PDF"),
        "document": tr("Documents"),
        "spreadsheet": tr("Spreadsheets"),
        "presentation": tr("Presentations"),
        "book": tr("Books"),
        "mail": tr("Mail"),
        "archive": tr("Archives"),
        "picture": tr("Pictures"),
        "audio": tr("Audio"),
        "video": tr("Video"),
    }.get(kind) or tr("Other")


def span_name(span: str) -> str:
    return {
        "today": tr("Today"),
        "week": tr("Past week"),
        "month": tr("Past month"),
        "year": tr("Past year"),
    }.get(span, span)


def language_name(code: str) -> str:
    """Qt knows a language's name in English and in itself. A font for another script may be missing."""
    locale = QLocale(code)
    if locale.language() == QLocale.Language.C:
        return code or tr("Unknown")
    if QLocale().language() == QLocale.Language.English or locale.script() != QLocale.Script.LatinScript:
        return QLocale.languageToString(locale.language())
    # Qt would name English and Spanish after a country.
    return LANGUAGES.get(code) or locale.nativeLanguageName().capitalize()
