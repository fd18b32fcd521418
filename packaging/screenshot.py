"""Draws the README's screenshot from a folder of made-up files: `python packaging/screenshot.py [TARGET]`."""

import os
import sys
import tempfile
import textwrap
import time
from collections.abc import Callable
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("QT_SCALE_FACTOR", "1.5")

from PySide6.QtGui import QPainter, QPdfWriter
from PySide6.QtTest import QTest

from desktop_search.collection import Collection
from desktop_search.gui import language
from desktop_search.gui.app import Application
from desktop_search.gui.preferences import Preferences
from desktop_search.gui.window import MainWindow

QUERY = "solar panel warranty "
# Name: (age in days, text).
FILES = {
    "Documents/House/Installation contract.pdf": (
        210,
        "The installer will supply twelve solar panels and one inverter. Each panel carries a warranty of "
        "25 years on its output, and the inverter a warranty of ten years. The warranty passes to the next "
        "owner of the house. Scaffolding and the connection to the grid are included in the price.",
    ),
    "Documents/House/Roof repairs.md": (
        20,
        "The roofer can come in the spring. Two solar panels have to be lifted to reach the broken tiles. "
        "Ask first whether that affects the warranty, and get the answer in writing. The gutter on the "
        "north side also needs a new bracket, and the chimney should be pointed while the ladder is up.",
    ),
    "Mail/Claim for the cracked glass.eml": (
        4,
        "We have received your photographs of the cracked panel. Hail damage is not covered by the warranty, "
        "but your home insurance may pay for it. A solar engineer can visit next week to check the others.",
    ),
    "Documents/Reading/Renewable energy at home.html": (
        95,
        "A heat pump pays for itself sooner in a house that is well insulated. Solar panels suit a roof that "
        "faces south and has little shade, and a battery keeps the solar power of the day for the evening.",
    ),
    "Documents/Receipts/Dishwasher.pdf": (
        400,
        "Thank you for your purchase. Keep this receipt as proof of the two year warranty. The door panel is "
        "sold separately, and delivery includes taking the old machine away.",
    ),
    "Documents/School/The solar system.txt": (
        0,
        "The solar system has eight planets. The four that are nearest to the sun are small and rocky.",
    ),
    "Documents/Receipts/Bicycle.txt": (60, "The frame has a warranty of five years, and the rest of two."),
    "Documents/Work/Conference.md": (12, "The afternoon panel is about open data in the public sector."),
    "Documents/Viaggi/Casa al mare.txt": (
        150,
        "La casa ha un impianto che il proprietario chiama solar roof, e non è lontana dalla spiaggia.",
    ),
}
ROUTINE = {
    "Documents/Bills/Statement {}.txt": "This is statement number {} for your account, and it has been paid.",
    "Documents/Work/Meeting {}.md": "These are the notes of meeting {}, with the plan for the next week.",
    "Mail/Newsletter {}.eml": "This is issue {} of the newsletter, with all the events of the month.",
}


def write(path: Path, age: int, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".pdf":
        writer = QPdfWriter(str(path))
        writer.setTitle(path.stem)
        writer.setResolution(72)
        with QPainter(writer) as painter:
            for number, line in enumerate(textwrap.wrap(text, 80)):
                painter.drawText(50, 70 + 18 * number, line)
    else:
        wrappers = {
            ".html": f"<title>{path.stem}</title><p>",
            ".eml": f"Subject: {path.stem}\nMIME-Version: 1.0\n\n",
        }
        path.write_text(wrappers.get(path.suffix, "") + text, "utf-8")
    os.utime(path, (time.time() - age * 86400,) * 2)


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("The window did not reach the expected state.")
        QTest.qWait(20)
        time.sleep(0.01)  # qWait keeps other threads from running.


def main() -> None:
    target = (
        sys.argv[1] if sys.argv[1:] else str(Path(__file__).resolve().parent.parent / "docs/screenshot.png")
    )
    app = Application()
    language.install(app, "en")
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        for name, (age, text) in FILES.items():
            write(home / name, age, text)
        for name, text in ROUTINE.items():
            for number in range(1, 141):
                write(home / name.format(number), 7 * number, " ".join([text.format(number)] * 3))
        collection = Collection(home / "index")
        for folder in ("Documents", "Mail"):
            collection.add_folder(str(home / folder))
        collection.update()

        preferences = Preferences(home / "index")
        preferences.set("appearance", "light")
        window = MainWindow(collection, preferences)
        window.resize(1280, 760)
        window.show()
        work = window.workspace
        wait_until(lambda: window.engine.status)
        work.field.setText(QUERY)
        work.show_tab("why")
        wait_until(lambda: work.details.why.toPlainText() and not window.engine.working)
        wait_until(lambda: any(row.title == "PDF" for row in work.sidebar.list.rows))
        settled = time.monotonic() + 1
        wait_until(lambda: time.monotonic() > settled)
        saved = window.grab().save(target)
        window.quit()
    if not saved:
        sys.exit(f"Cannot write {target}")


if __name__ == "__main__":
    main()
