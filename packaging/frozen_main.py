"""The first script of the standalone app."""

import ctypes
import os
import sys

from desktop_search.__main__ import main

if sys.platform == "win32":
    # The bootloader's way to find our DLLs is inherited by the programs that we launch. This one is not.
    os.add_dll_directory(sys._MEIPASS)  # type: ignore[attr-defined]
    ctypes.windll.kernel32.SetDllDirectoryW(None)
    # The windowed program has no standard streams.
    if sys.stdout is None or sys.stderr is None:
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115

main()
