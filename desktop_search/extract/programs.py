"""Starting other programs from this one."""

import os
import sys


def user_environment() -> dict[str, str]:
    """The environment as the user set it, so that other programs do not load our bundled libraries."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # https://pyinstaller.org/en/stable/common-issues-and-pitfalls.html
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
