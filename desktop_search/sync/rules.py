"""Which paths belong in the index. A *root* is a folder that the person added."""

import fnmatch
import os
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from desktop_search.errors import DesktopSearchError
from desktop_search.settings import Folder, Settings, real_path

DEFAULT_EXCLUSIONS = (
    ".*",
    *("~$*", "*~", "[#]*#", "*.lock", "*.lck", "*.tmp", "*.TMP", "*.swp", "*.part", "*.crdownload"),
    *("Thumbs.db", "desktop.ini", "$RECYCLE.BIN/", "System Volume Information/", "lost+found/", "__MACOSX/"),
    *("node_modules/", "bower_components/", "site-packages/", "venv/", "__pycache__/", "**/Library/Caches/"),
)
# No rule brings these back. Keys under other names are recognised by their content.
_SECRET_NAMES = (
    *(".ssh", ".gnupg", ".password-store", ".netrc", ".pgpass", ".git-credentials"),
    *(
        "id_rsa",
        "id_dsa",
        "id_ecdsa",
        "id_ed25519",
        "id_*_sk",
        "*.ppk",
        "*.p12",
        "*.pfx",
        "*.jks",
        "*.keystore",
    ),
    *("*.kdbx", "*.kdb", "*.psafe3", "*.1pif", "*.1pux", "*.opvault", "*.keychain", "*.keychain-db"),
    *("*.keyring", "*.kwl", "logins.json", "key[34].db", "Login Data"),
)
SECRET_RULE = "private keys and password stores are never read"
_SEPARATOR = os.fsencode(os.sep)


def is_within(path: bytes, folder: bytes) -> bool:
    return path == folder or path.startswith(folder.rstrip(_SEPARATOR) + _SEPARATOR)


def _any_name(globs: list[str] | tuple[str, ...], flags: int = 0) -> re.Pattern[str]:
    """One quick test for many globs: those of the form `*ending` share a single scan of the name."""
    endings = [glob[1:] for glob in globs if re.fullmatch(r"\*[^*?\[]+", glob)]
    others = [fnmatch.translate(glob) for glob in globs if glob[:1] != "*" or glob[1:] not in endings]
    looks_back = "|".join(f"(?<={re.escape(ending)})" for ending in endings)
    return re.compile("|".join([*others, f"(?s:.*+)(?:{looks_back or '(?!)'})"]), flags)


def _last_name(pattern: str) -> str:
    """A glob that the last name of any path matched by this gitignore pattern fits."""
    name = pattern.strip().removeprefix("!").rstrip("/").rpartition("/")[2]
    return "*" if "\\" in name or "[^" in name or "[:" in name else name


def compile_patterns(patterns: list[str]) -> Any:
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(patterns, backend="simple")
    except (ValueError, re.error) as error:
        raise DesktopSearchError(f"That is not a rule in gitignore syntax: {error}") from error


_SECRET = _any_name(_SECRET_NAMES, re.IGNORECASE)


class Root:
    def __init__(self, folder: Folder, settings: Settings, index_dir: bytes, outer: "Root | None") -> None:
        self.folder = folder
        self.path = os.fsencode(folder.path)
        self.paused = folder.paused or settings.paused
        listed = (*DEFAULT_EXCLUSIONS, *settings.exclusions, *folder.exclusions)
        self.patterns = [pattern for pattern in listed if pattern.strip() and not pattern.startswith("#")]
        self._index_dir = index_dir
        # An enclosing root's own rules hold in here too, unless this folder was added to get round them.
        inherits = outer and (outer.folder.exclusions or outer._outer) and not outer.rule_for(self.path, True)
        self._outer: Root | None = outer if inherits else None
        names = [*_SECRET_NAMES, *map(_last_name, self.patterns)]
        self._suspect = _any_name(names, re.IGNORECASE).match

    @cached_property
    def _spec(self) -> Any:
        return compile_patterns(self.patterns)

    def rule_against(self, directory: bytes, name: bytes, is_directory: bool) -> str | None:
        """What keeps a name out of a directory that is itself indexed."""
        if is_directory and os.path.join(directory, name) == self._index_dir:
            return "the index never indexes itself"
        text = os.fsdecode(name)
        if self._suspect(text):
            if _SECRET.match(text):
                return SECRET_RULE
            relative = os.fsdecode(os.path.join(directory, name)[len(self.path) :]).lstrip(os.sep)
            verdict = self._spec.check_file(relative.replace("\n", "\ufffd") + ("/" if is_directory else ""))
            if verdict.include is not None:
                return f"the rule '{self.patterns[verdict.index]}' excludes it" if verdict.include else None
        return self._outer.rule_against(directory, name, is_directory) if self._outer else None

    def rule_for(self, path: bytes, is_directory: bool) -> str | None:
        """What keeps any path below this root out, be it a rule against a directory on the way."""
        for directory, name in reversed(list(self._steps_up(path))):
            if rule := self.rule_against(
                directory, name, is_directory or os.path.join(directory, name) != path
            ):
                return rule
        return None

    def _steps_up(self, path: bytes) -> Iterator[tuple[bytes, bytes]]:
        while len(path) > len(self.path):
            path, name = os.path.split(path)
            yield path, name


class Rules:
    """Each path answers to the innermost root that holds it, so nested folders count once."""

    def __init__(self, settings: Settings, index_dir: Path) -> None:
        own = os.fsencode(real_path(index_dir))
        self.roots: dict[bytes, Root] = {}
        for folder in sorted(settings.folders, key=lambda folder: len(folder.path)):
            root = Root(folder, settings, own, self.root_of(os.fsencode(folder.path)))
            self.roots[root.path] = root

    def root_of(self, path: bytes) -> Root | None:
        return next((root for root in reversed(self.roots.values()) if is_within(path, root.path)), None)

    def coverage(self) -> dict[str, list[str]]:
        return {root.folder.path: root.patterns for root in self.roots.values()}

    def is_narrower_than(self, coverage: dict[str, list[str]]) -> bool:
        """Whether something that `coverage` let in may now be left out."""
        now = self.coverage()
        added = [root for root in self.roots.values() if root.folder.path not in coverage]
        if any(now.get(path) != patterns for path, patterns in coverage.items()):
            return True
        return any(is_within(root.path, os.fsencode(path)) for root in added for path in coverage)
