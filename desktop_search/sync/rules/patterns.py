"""Gitignore syntax. A *pattern* is one line of it, and is *anchored* if it names a place, not just a name."""

import fnmatch
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from desktop_search.errors import DesktopSearchError
from desktop_search.messages import Message
from desktop_search.messages.failures import Failure

_SPECIAL = re.compile(r"[\\\[\]*?]")
_BRACKETS_OR_ESCAPES = re.compile(r"[\\\[](?:.*(?:\\.|\])|.?)", re.DOTALL)
_FILE_END, _DIRECTORY_END, _EITHER_END = "/\0f", "/\0d", "/\0?"


def normalised(text: str) -> str:
    """macOS spells accents apart from their letters, and keyboards together. A line cannot hold a break."""
    return (text if text.isascii() else unicodedata.normalize("NFC", text)).replace("\n", "\ufffd")


def is_pattern(line: str) -> bool:
    return bool(line.strip()) and not line.startswith("#")


def _levels(pattern: str) -> list[str]:
    # A space at the end counts only if it is escaped.
    trimmed = pattern if pattern.endswith("\\ ") else pattern.rstrip()
    return trimmed.removeprefix("!").rstrip("/").split("/")


def is_anchored(pattern: str) -> bool:
    return len(_levels(pattern)) > 1


def literal(relative: str) -> str:
    """The pattern that matches one path and nothing else."""
    escaped = _SPECIAL.sub(r"\\\g<0>", normalised(relative.replace(os.sep, "/")))
    return "/" + re.sub(r"\s$", r"[\g<0>]", escaped)


def _compile(patterns: list[str]) -> Any:
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(patterns, backend="simple")


def fault_in(pattern: str) -> str | None:
    try:
        _compile([pattern])
    except (ValueError, re.error) as error:
        return str(error)
    return None


def validate(patterns: Iterable[str]) -> None:
    for pattern in patterns:
        if fault := fault_in(pattern):
            raise DesktopSearchError(Message(Failure.BAD_RULE, detail=fault))


def any_name(globs: Iterable[str]) -> re.Pattern[str]:
    """One quick test for many globs, in any letter case. Those of the form `*ending` share a single scan."""
    endings, others = [], []
    for glob in globs:
        if re.fullmatch(r"\*[^*?\[]+", glob):
            endings.append(f"(?<={re.escape(glob[1:])})")
        else:
            others.append(fnmatch.translate(glob))
    return re.compile("|".join([*others, f"(?s:.*+)(?:{'|'.join(endings) or '(?!)'})"]), re.IGNORECASE)


def _last_name(pattern: str) -> str:
    """A glob that fits the last name of any path that the pattern matches, and perhaps more."""
    # Git and `fnmatch` differ on brackets and escapes, so the stretch that holds them may be anything.
    name = _levels(_BRACKETS_OR_ESCAPES.sub("*", pattern))[-1]
    return "*" if "/" in "".join(_BRACKETS_OR_ESCAPES.findall(pattern)) else re.sub(r"^\s+", "*", name) or "*"


def _for_itself(pattern: str) -> str:
    """pathspec also matches all that lies in a matching folder, where Git asks about each level by itself.

    So a last level that no name can have is put on both the pattern and the path.
    """
    levels = _levels(pattern)
    if levels == [""]:
        return _FILE_END
    if levels[-1] == "**":
        levels.append("*")
    sign = "!" if pattern.startswith("!") else ""
    start = "" if is_anchored(pattern) else "**/"
    end = _DIRECTORY_END if pattern.rstrip().endswith("/") else _EITHER_END
    return sign + start + "/".join(levels) + end


class Patterns:
    """In order: the last one that matches decides."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self.listed = [normalised(pattern) for pattern in patterns]
        self._may_match = any_name(map(_last_name, self.listed)).match

    @cached_property
    def _spec(self) -> Any:
        return _compile(list(map(_for_itself, self.listed)))

    def deciding(self, directory: str, name: str, is_directory: bool) -> int | None:
        """The place of the pattern that decides about a name. `directory` is empty or ends with a slash."""
        name = normalised(name)
        if not self._may_match(name):
            return None
        end = _DIRECTORY_END if is_directory else _FILE_END
        result = self._spec.check_file(normalised(directory) + name + end)
        return None if result.include is None else int(result.index)

    def excludes(self, place: int) -> bool:
        return not self.listed[place].startswith("!")


def rebased(pattern: str, folder: list[str]) -> list[str]:
    """The patterns that say, from inside a subfolder with these levels, what this one says from outside."""
    if not is_anchored(pattern):
        return [pattern]
    levels = [level for level in _levels(pattern) if level]
    sign = "!" if pattern.startswith("!") else ""
    ending = "/" if pattern.rstrip().endswith("/") else ""
    return list(dict.fromkeys(f"{sign}/{'/'.join(rest)}{ending}" for rest in _remainders(levels, folder)))


def lifted(pattern: str, subfolder: str) -> str:
    """The pattern that says, from outside a subfolder with this relative path, what this one says inside."""
    sign = "!" if pattern.startswith("!") else ""
    way = "/" if is_anchored(pattern) else "/**/"
    return sign + literal(subfolder) + way + pattern.removeprefix("!").removeprefix("/")


def _remainders(levels: list[str], folder: list[str]) -> Iterator[list[str]]:
    if not levels:
        return
    if not folder:
        yield levels
    elif levels[0] == "**":
        yield from _remainders(levels[1:], folder)
        yield from _remainders(levels, folder[1:])
    elif Patterns([f"/{levels[0]}/"]).deciding("", folder[0], True) is not None:
        yield from _remainders(levels[1:], folder[1:])
