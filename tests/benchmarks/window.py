"""Times the window on an existing index: `python -m tests.benchmarks.window INDEX_DIR`.

It works on a copy of the index. To time it while indexing, it indexes the same folders into an empty one.
Without a display it draws offscreen.
"""

import argparse
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

QUERIES = [
    "memory barrier",
    "spin lock interrupt",
    "page table entry",
    "how does the scheduler pick a task",
    '"device tree" binding',
    "usb power management",
    "struct mutex",
    "recieve buffer",
]
KEY_INTERVAL = 0.12
"""About a hundred words a minute."""
HEARTBEAT_MS = 5


def summary(seconds):
    times = sorted(1000 * each for each in seconds)
    high = times[len(times) * 95 // 100]
    return f"p50 {statistics.median(times):.0f} ms, p95 {high:.0f} ms, max {times[-1]:.0f} ms"


def time_launches(index_dir, runs=5):
    """From starting the process to a painted window that has its status, when it starts to quit."""
    script = (
        "import sys, pathlib\n"
        "from desktop_search.gui import app\n"
        "from desktop_search.gui.window import MainWindow\n"
        "quit = MainWindow.quit\n"
        "MainWindow.quit = lambda self: (print(flush=True), quit(self))\n"
        "app.run(pathlib.Path(sys.argv[1]), [])"
    )
    environment = os.environ | {"DESKTOP_SEARCH_QUIT_WHEN_READY": "1"}
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-c", script, index_dir], env=environment, stdout=subprocess.PIPE
        ) as process:
            process.stdout.readline()
            times.append(time.perf_counter() - start)
            process.stdout.read()
    return times


class Session:
    """A window, with a heartbeat whose gaps are the event loop's stalls."""

    def __init__(self, index_dir):
        from PySide6.QtCore import Qt, QTimer

        from desktop_search.collection import Collection
        from desktop_search.gui.app import keep_responsive
        from desktop_search.gui.preferences import Preferences
        from desktop_search.gui.window import MainWindow

        self.window = MainWindow(Collection(index_dir), Preferences(index_dir))
        self.work = self.window.workspace
        keep_responsive()
        self.window.resize(1280, 800)
        self.window.show()
        self.wait(lambda: self.window.engine.status)
        self.beats = []
        self._heart = QTimer(interval=HEARTBEAT_MS, timerType=Qt.TimerType.PreciseTimer)
        self._heart.timeout.connect(lambda: self.beats.append(time.perf_counter()))
        self._heart.start()

    def wait(self, condition):
        from PySide6.QtCore import QEventLoop, QTimer

        loop = QEventLoop()
        timer = QTimer(interval=2)
        timer.timeout.connect(lambda: condition() and loop.quit())
        timer.start()
        loop.exec()

    def pause(self, seconds):
        end = time.perf_counter() + seconds
        self.wait(lambda: time.perf_counter() >= end)

    def type_query(self, query):
        """For each key, the time until the window has been painted with that key's results."""
        from PySide6.QtTest import QTest

        model, times = self.work.results.model, []
        self.work.focus_field()
        for key in query:
            start, painted = time.perf_counter(), []

            def paint(painted=painted):
                self.work.results.repaint()
                painted.append(time.perf_counter())

            model.answered.connect(paint)
            QTest.keyClick(self.work.field, key)
            self.wait(lambda painted=painted: painted)
            model.answered.disconnect(paint)
            times.append(painted[0] - start)
            self.pause(KEY_INTERVAL - times[-1])
        self.pause(0.4)
        return times

    def scroll(self, steps=150):
        """Wheel-sized steps, with a jump to another part of the list now and then."""
        bar = self.work.results.list.verticalScrollBar()
        for step in range(steps):
            bar.setValue(bar.maximum() * step // steps if step % 15 == 0 else bar.value() + 72)
            self.pause(0.016)

    def stalls(self):
        gaps = [1000 * (later - earlier) for earlier, later in itertools.pairwise(self.beats)]
        self.beats.clear()
        long = sum(gap > 50 for gap in gaps)
        return f"longest stall {max(gaps):.0f} ms, {long} over 50 ms in {sum(gaps) / 1000:.0f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index_dir", type=Path)
    parser.add_argument(
        "--query", action="append", help="instead of the built-in ones, which suit source code"
    )
    options = parser.parse_args()
    queries = options.query or QUERIES
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from desktop_search.gui.app import Application

    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(options.index_dir, Path(scratch, "copy"))
        print("launch:", summary(time_launches(copy)))
        app = Application()
        session = Session(copy)
        session.pause(1)
        session.wait(lambda: not session.window.engine.working)
        status = session.window.engine.status
        print(f"{status.documents:,} documents, platform {app.platformName()}")
        session.beats.clear()
        times = [each for query in queries for each in session.type_query(query)]
        print(f"typing: {len(times)} keys to paint {summary(times)}; {session.stalls()}")
        session.type_query("size:>0")
        session.beats.clear()
        session.scroll()
        print(f"scrolling {session.work.results.model.rowCount():,} hits: {session.stalls()}")
        session.window.quit()

        Path(scratch, "fresh").mkdir(mode=0o700)
        session = Session(Path(scratch, "fresh"))
        session.window.folders.take([folder.path for folder in status.folders])
        session.wait(lambda: session.window.engine.status.documents)
        times = []
        for query in queries:
            if session.window.engine.working:
                times += session.type_query(query)
        if times:
            print(f"typing while indexing: {len(times)} keys to paint {summary(times)}; {session.stalls()}")
        session.window.quit()


if __name__ == "__main__":
    main()
