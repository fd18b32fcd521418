"""Reading scans with Tesseract, where it is installed."""

import functools
import os
import sys
from collections.abc import Callable

from desktop_search.extract.document import PAGE_BREAK, Document, Options, UnreadableError
from desktop_search.extract.programs import user_environment
from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable

# A page takes seconds, but noise can keep Tesseract busy without end.
SECONDS_PER_IMAGE = 240
# Every further language slows each page down, and some systems install over a hundred.
MAX_LANGUAGES = 4
_NOT_LANGUAGES = {"osd", "equ", "snum"}
_LANGUAGE_OF_LOCALE = {
    "ar": "ara", "cs": "ces", "da": "dan", "de": "deu", "el": "ell", "es": "spa", "fi": "fin",
    "fr": "fra", "he": "heb", "hi": "hin", "hu": "hun", "it": "ita", "ja": "jpn", "ko": "kor",
    "nb": "nor", "nl": "nld", "pl": "pol", "pt": "por", "ro": "ron", "ru": "rus", "sv": "swe",
    "th": "tha", "tr": "tur", "uk": "ukr", "vi": "vie", "zh": "chi_sim",
}  # fmt: skip

# Programs started from the Finder or the Start menu do not have these folders on their PATH.
if sys.platform == "win32":
    _USUAL_FOLDERS = [r"%ProgramFiles%\Tesseract-OCR", r"%LocalAppData%\Programs\Tesseract-OCR"]
    _HOW_TO_INSTALL = "winget install UB-Mannheim.TesseractOCR"
elif sys.platform == "darwin":
    _USUAL_FOLDERS = ["/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"]
    _HOW_TO_INSTALL = "brew install tesseract"
else:
    _USUAL_FOLDERS: list[str] = []
    _HOW_TO_INSTALL = "the package tesseract-ocr"


def ocr_available() -> bool:
    return _find_tesseract() is not None


def read_scan(image: Callable[[], bytes], document: Document, options: Options) -> str:
    """The words in the picture file that `image` makes, or nothing, with the reason in `document`."""
    program = _find_tesseract()
    if program is None:
        document.problem = Message(Unreadable.NEEDS_TESSERACT, how=_HOW_TO_INSTALL)
    if program is None or not options.ocr:
        document.awaits_ocr = True
        return ""
    try:
        text = _run([program, "stdin", "stdout", "-l", _languages(program)], image())
    except UnreadableError as error:
        document.problem = error.problem
        return ""
    return text.removesuffix(PAGE_BREAK)


def choose_languages(installed: list[str], locale_name: str) -> list[str]:
    """The user's language first. A few others were installed on purpose; many came as a bundle."""
    usable = [name for name in installed if name not in _NOT_LANGUAGES and name.islower()]
    preferred = [name for name in (_LANGUAGE_OF_LOCALE.get(locale_name[:2]), "eng") if name in usable]
    others = usable if len(usable) <= MAX_LANGUAGES or not preferred else []
    return list(dict.fromkeys(filter(None, preferred + others)))[:MAX_LANGUAGES]


def _find_tesseract() -> str | None:
    import shutil

    folders = [*os.get_exec_path(), *map(os.path.expandvars, _USUAL_FOLDERS)]
    return shutil.which("tesseract", path=os.pathsep.join(folders))


@functools.cache
def _languages(program: str) -> str:
    import locale

    installed = _run([program, "--list-langs"]).splitlines()[1:]
    locale_name = os.environ.get("LANG") or locale.getlocale()[0] or ""
    return "+".join(choose_languages(installed, locale_name.lower()))


def _run(command: list[str], data: bytes = b"") -> str:
    import subprocess

    try:
        done = subprocess.run(
            command,
            input=data,
            capture_output=True,
            check=True,
            timeout=SECONDS_PER_IMAGE,
            env=user_environment() | {"OMP_THREAD_LIMIT": "1"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except subprocess.TimeoutExpired:
        raise UnreadableError(Message(Unreadable.TESSERACT_TOO_SLOW, seconds=SECONDS_PER_IMAGE)) from None
    except (subprocess.CalledProcessError, OSError) as error:
        raise UnreadableError(Message(Unreadable.TESSERACT_FAILED)) from error
    return done.stdout.decode(errors="replace")
