"""One window for each user and index folder. A later launch hands its folders to the first."""

import hashlib
import json
import os
import sys
import time
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from desktop_search.errors import DesktopSearchError
from desktop_search.gui.language import tr

HANDOVER_SECONDS = 5.0
"""Long enough for the other window to finish starting or quitting."""
_TOKEN = "XDG_ACTIVATION_TOKEN"
"""On Wayland a window may come forward only with the token given to the launch that asks for it."""


class Instance(QObject):
    """Signals: `summoned(folders)`."""

    summoned = Signal(object)

    def __init__(self, index_dir: Path) -> None:
        super().__init__()
        identity = os.fsencode(os.path.normcase(f"{Path.home()}\n{index_dir.resolve()}"))
        name = "desktop-search-" + hashlib.sha256(identity).hexdigest()[:16]
        runtime = os.environ.get("XDG_RUNTIME_DIR", "")
        private = sys.platform == "linux" and len(runtime) < 60 and os.access(runtime, os.W_OK)
        self._name = os.path.join(runtime, name) if private else name
        # The system releases it when its holder dies, so neither the file nor what it holds means anything.
        self._lock = FileLock(index_dir / "window.lock", blocking=False, mode=0o600)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, folders: list[str]) -> bool:
        """True if this launch is to open the window; False once the running one has the folders."""
        deadline = time.monotonic() + HANDOVER_SECONDS
        while not self._try_lock():
            if self._hand_over(folders):
                return False
            if time.monotonic() > deadline:
                raise DesktopSearchError(
                    tr("The window is already open for this index, but does not answer.")
                )
            time.sleep(0.05)  # The other is just starting, or just quitting.
        QLocalServer.removeServer(self._name)
        self._server.listen(self._name)
        return True

    def release(self) -> None:
        self._server.close()
        self._lock.release()

    def _try_lock(self) -> bool:
        """False only if another window holds the lock."""
        try:
            self._lock.acquire()
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass  # A full or read-only disk, or one without locks, is for the window to report.
        return True

    def _hand_over(self, folders: list[str]) -> bool:
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(500):
            return False
        socket.write(json.dumps({"folders": folders, "token": os.environ.get(_TOKEN, "")}).encode() + b"\n")
        socket.flush()
        return socket.waitForReadyRead(2000)

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        try:
            message = json.loads(bytes(socket.readLine().data()))
            folders = [str(folder) for folder in message["folders"]]
            if message["token"]:
                os.environ[_TOKEN] = message["token"]
        except (ValueError, KeyError, TypeError):
            socket.abort()
            return
        socket.write(b"\n")
        socket.flush()
        self.summoned.emit(folders)
