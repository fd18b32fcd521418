"""Updates the Qt Linguist files from the window's source and the engine's messages, and compiles them.

    python packaging/translations.py            after changing a text, and again after translating it
    python packaging/translations.py --check    fails if a text is untranslated or a file is out of date

For a new language, add it to `LANGUAGES` in desktop_search/gui/language.py and run this.
"""

import ast
import importlib
import pkgutil
import string
import subprocess
import sys
import sysconfig
import xml.etree.ElementTree as ET
from pathlib import Path

from desktop_search import messages
from desktop_search.gui.language import CONTEXT, LANGUAGES

ROOT = Path(__file__).resolve().parent.parent


def wordings() -> set[str]:
    """The English wording of every code in `desktop_search.messages`."""
    found: set[str] = set()
    for module in pkgutil.walk_packages(messages.__path__, f"{messages.__name__}."):
        for each in vars(importlib.import_module(module.name)).values():
            if isinstance(each, type) and issubclass(each, messages.Code):
                found.update(code.value for code in each)
    return found


def source_texts() -> dict[str, str | None]:
    """Each wording, and each text given to `tr` or `trn`, with its singular if it depends on a count."""
    texts: dict[str, str | None] = dict.fromkeys(wordings())
    for file in sorted((ROOT / "desktop_search" / "gui").rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                if node.func.id == "tr":
                    texts.setdefault(ast.literal_eval(node.args[0]), None)
                elif node.func.id == "trn":
                    texts[ast.literal_eval(node.args[1])] = ast.literal_eval(node.args[0])
    return texts


def catalogue(file: Path, code: str, texts: dict[str, str | None]) -> ET.Element:
    """The file's translations, for the texts that the source has now."""
    known = {}
    if file.exists():
        known = {each.findtext("source"): each.find("translation") for each in ET.parse(file).iter("message")}
    root = ET.Element("TS", version="2.1", language=code, sourcelanguage="en")
    context = ET.SubElement(root, "context")
    ET.SubElement(context, "name").text = CONTEXT
    for text, singular in sorted(texts.items()):
        message = ET.SubElement(context, "message", {"numerus": "yes"} if singular else {})
        ET.SubElement(message, "source").text = text
        translation = known.get(text)
        message.append(ET.Element("translation", type="unfinished") if translation is None else translation)
    ET.indent(root)
    return root


def faults(root: ET.Element) -> list[str]:
    def fields(text: str) -> set[str]:
        return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}

    found = []
    for message in root.iter("message"):
        source = message.findtext("source", "")
        forms = [form.text for form in message.iter("numerusform")] or [message.findtext("translation")]
        if not all(forms):
            found.append(f"untranslated: {source!r}")
        elif any(fields(form or "") != fields(source) for form in forms):
            found.append(f"placeholders differ: {source!r}")
    return found


def main() -> int:
    checking = "--check" in sys.argv
    texts = source_texts()
    problems = []
    for code in sorted(LANGUAGES.keys() - {"en"}):
        file = ROOT / "resources" / "translations" / f"desktop_search_{code}.ts"
        root = catalogue(file, code, texts)
        header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n<!-- Machine-translated. -->\n'
        content = header + ET.tostring(root, encoding="unicode") + "\n"
        problems += [f"{file.name}: {fault}" for fault in faults(root)]
        if not checking:
            file.write_text(content, "utf-8", newline="\n")
            compiler = Path(sysconfig.get_path("scripts"), "pyside6-lrelease")
            subprocess.run([compiler, "-silent", file, "-qm", file.with_suffix(".qm")], check=True)
        elif not file.exists() or file.read_text("utf-8") != content:
            problems.append(f"{file.name}: out of date")
    for problem in problems:
        print(problem)
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
