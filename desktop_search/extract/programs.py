"""Starting other programs from this one."""

import os
import sys

OWN_VARIABLES = "DESKTOP_SEARCH_OWN_VARIABLES"
"""Lists the variables that this program set for itself."""


def user_environment() -> dict[str, str]:
    """The environment as the user set it, so that other programs do not load our bundled libraries."""
    environment = dict(os.environ)
    for name in environment.pop(OWN_VARIABLES, "").split():
        environment.pop(name, None)
    if getattr(sys, "frozen", False):
        # https://pyinstaller.org/en/stable/common-issues-and-pitfalls.html
        environment = {name: value for name, value in environment.items() if not name.startswith("_PYI_")}
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
