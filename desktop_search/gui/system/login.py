"""Starting with the user's session."""

import contextlib
import os
import plistlib
import re
import subprocess
import sys
from pathlib import Path

_NAME = "desktop-search"


def _command(index_dir: Path) -> list[str]:
    program = sys.executable
    if getattr(sys, "frozen", False):
        start = [program]
    else:
        windowless = Path(program).with_name("pythonw.exe")
        start = [str(windowless) if windowless.exists() else program, "-m", "desktop_search"]
    return [*start, "--index", str(index_dir), "--background"]


if sys.platform == "win32":
    import winreg

    _RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"

    def starts_at_login() -> bool:
        with contextlib.suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            return bool(winreg.QueryValueEx(key, _NAME))
        return False

    def set_start_at_login(on: bool, index_dir: Path) -> None:
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            if on:
                winreg.SetValueEx(key, _NAME, 0, winreg.REG_SZ, subprocess.list2cmdline(_command(index_dir)))
            else:
                with contextlib.suppress(FileNotFoundError):
                    winreg.DeleteValue(key, _NAME)

else:

    def starts_at_login() -> bool:
        return os.path.exists(_entry_file())

    def set_start_at_login(on: bool, index_dir: Path) -> None:
        file = _entry_file()
        if on:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(_entry(_command(index_dir)))
        else:
            file.unlink(missing_ok=True)


def _entry_file() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "LaunchAgents" / f"{_NAME}.plist"
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "autostart", f"{_NAME}.desktop")


def _entry(command: list[str]) -> bytes:
    if sys.platform == "darwin":
        return plistlib.dumps({"Label": _NAME, "ProgramArguments": command, "RunAtLoad": True})
    # The Desktop Entry Specification escapes twice: as a quoted argument, then as a value.
    quoted = " ".join('"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"' for word in command)
    line = quoted.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n")
    return os.fsencode(f"[Desktop Entry]\nType=Application\nName=Desktop Search\nIcon={_NAME}\nExec={line}\n")
