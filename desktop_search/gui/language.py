"""Translation. `packaging/translations.py` collects the literal arguments of `tr` and `trn`, and the
wording of each of the engine's codes.
"""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from desktop_search.gui.resources import resource
from desktop_search.messages import Message

CONTEXT = "Window"
LANGUAGES = {"en": "English", "es": "Español", "it": "Italiano"}


def tr(text: str, **values: object) -> str:
    return QCoreApplication.translate(CONTEXT, text).format(**values)


def trn(one: str, many: str, n: int, **values: object) -> str:
    """Translates a phrase that depends on the count `{n}`."""
    text = QCoreApplication.translate(CONTEXT, many, None, n)
    if text == many and n == 1:
        text = one
    return text.format(n=QLocale().toString(n), **values)


def worded(message: str) -> str:
    """What the engine said, in the user's language. Call it first: a joined or cut text has lost its code."""
    if isinstance(message, Message):
        return message.worded(lambda wording: QCoreApplication.translate(CONTEXT, wording), _number)
    return message


def _number(value: float) -> str:
    if isinstance(value, int):
        return QLocale().toString(value)
    return QLocale().toString(value, "f", QLocale.FloatingPointPrecisionOption.FloatingPointShortest)


def install(app: QCoreApplication, language: str) -> list[QTranslator]:
    """Loads our texts and Qt's own for `language`, which may be `system`."""
    locale = QLocale(language) if language in LANGUAGES else QLocale.system()
    if locale.language() == QLocale.Language.C:
        locale = QLocale("en")
    QLocale.setDefault(locale)
    spoken = (name.split("-")[0] for name in locale.uiLanguages())
    code = next((name for name in spoken if name in LANGUAGES), "en")
    installed = []
    for name, folder in (
        ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        ("desktop_search", str(resource("translations"))),
    ):
        translator = QTranslator(app)
        if translator.load(f"{name}_{code}", folder) and app.installTranslator(translator):
            installed.append(translator)
    return installed
