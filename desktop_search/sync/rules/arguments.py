"""Reads what a person gives to `exclude`: a pattern, or the path of a real file or folder."""

import copy
import os
import re
import sys
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from desktop_search.errors import DesktopSearchError
from desktop_search.messages import Message
from desktop_search.messages.failures import Failure
from desktop_search.paths import is_within, real_path, with_timeout
from desktop_search.settings import Folder, Settings
from desktop_search.sync.rules import patterns
from desktop_search.sync.rules.roots import Rules

_PLAINLY_A_PATH = re.compile(r"(?:\.\.?|~)(?:[/\\]|$)" if sys.platform == "win32" else r"(?:\.\.?|~)(?:/|$)")
_WINDOWS_SEPARATOR = re.compile(r"\\(?![\[\]#! ])")


class Rule(NamedTuple):
    folder: str | None
    """None for all."""
    pattern: str


@dataclass(slots=True)
class Meaning:
    """Of one argument."""

    rules: list[Rule] = field(default_factory=list)
    inner_roots: list[str] = field(default_factory=list)
    """Folders that were added by themselves, and would otherwise override the rule."""
    place: str | None = None
    """Set if its rules are about this path alone."""

    def apply(self, settings: Settings) -> bool:
        """Returns whether anything is new. The last rule wins, so a repeated one moves to the end."""
        is_new = bool(self.inner_roots)
        settings.folders = [folder for folder in settings.folders if folder.path not in self.inner_roots]
        for rule in self.rules:
            if rule.folder is None or settings.at(rule.folder):
                is_new |= not _drop(settings, rule)
                settings.scope(rule.folder).exclusions.append(rule.pattern)
        return is_new

    def undo(self, settings: Settings) -> bool:
        """Returns whether any of its rules was there."""
        dropped = [_drop(settings, rule) for rule in self.rules]
        return any(dropped)


def _drop(settings: Settings, rule: Rule) -> bool:
    scope, wanted = settings.scope(rule.folder), patterns.normalised(rule.pattern)
    before = scope.exclusions
    scope.exclusions = [each for each in before if patterns.normalised(each) != wanted]
    return len(scope.exclusions) < len(before)


class Interpreter:
    def __init__(
        self, settings: Settings, index_dir: Path, folder: Folder | None, is_indexed: Callable[[str], bool]
    ) -> None:
        """`is_indexed` knows the paths of offline folders too."""
        self._settings = settings
        self._index_dir = index_dir
        self._folder = folder
        self._roots = [each.path for each in ([folder] if folder else settings.folders)]
        self._is_indexed = is_indexed

    def is_path_in_a_root(self, text: str) -> bool:
        path = os.path.expanduser(text) if text.startswith("~") and _PLAINLY_A_PATH.match(text) else text
        return os.path.isabs(path) and self._in_a_root(path) is not None

    def meaning_of(self, given: str) -> Meaning:
        sign = "!" if given.startswith("!") else ""
        text = given.removeprefix("!")
        if not text.strip():
            raise DesktopSearchError(Message(Failure.EMPTY_RULE))
        if _PLAINLY_A_PATH.match(text) or (os.path.isabs(text) and not self._is_anchored_pattern(text)):
            return self._of_path(text, sign)
        # What could be either is both: leaving too little out would be the worse mistake.
        meaning = Meaning()
        pattern = _WINDOWS_SEPARATOR.sub("/", given) if sys.platform == "win32" else given
        pattern = re.sub("^#", r"\\#", pattern)
        rule = Rule(self._folder.path if self._folder else None, pattern)
        if not patterns.fault_in(pattern):
            meaning.rules.append(rule)
        for path in self._places_of(text):
            if not sign and self._root_above(path) and not (meaning.rules and self._hides(rule, path)):
                meaning.rules.append(self._rule_for(path, sign))
        if "[" in text and len(meaning.rules) > 1 and meaning.rules[0] == rule:
            # The brackets of a real `a [1].txt` are not meant to match `a 1.txt`.
            del meaning.rules[0]
        if not meaning.rules:
            patterns.validate([pattern])
        return meaning

    def _is_anchored_pattern(self, text: str) -> bool:
        """`/build` is one, unless it is the path of something that exists or lies in a root."""
        if os.path.splitdrive(text)[0] or self._in_a_root(text):
            return False
        return (
            not self._exists(text)
            or any(self._exists(root + text) for root in self._roots)
            or (self._folder is not None and text.strip("/").count("/") == 0)
        )

    def _of_path(self, text: str, sign: str) -> Meaning:
        path = self._in_a_root(os.path.expanduser(text))
        paths = [path] if path else []
        if text.startswith(".") and not (path and self._exists(path)):
            paths = self._places_of(text) or paths
        meaning = Meaning(place=paths[0] if len(paths) == 1 and self._exists(paths[0]) else None)
        for each in paths or [os.path.abspath(os.path.expanduser(text))]:
            inside = [folder.path for folder in self._settings.folders if is_within(folder.path, each)]
            if not self._root_above(each):
                code = Failure.WHOLE_FOLDER if inside else Failure.OUTSIDE_EVERY_FOLDER
                raise DesktopSearchError(Message(code, path=text))
            meaning.rules.append(self._rule_for(each, sign))
            if not sign:
                meaning.inner_roots += inside
        return meaning

    def _places_of(self, text: str) -> list[str]:
        """Where a relative path leads: from here, from a root, or starting with a root's name."""
        if os.path.isabs(text):
            return []
        starts = [os.curdir, *self._roots, *map(os.path.dirname, self._roots)]
        places = dict.fromkeys(os.path.abspath(os.path.join(start, text)) for start in starts)
        found = (self._in_a_root(place) for place in places if self._exists(place))
        return list(dict.fromkeys(filter(None, found)))

    def _in_a_root(self, path: str) -> str | None:
        """The path as the index spells it."""
        path = os.path.abspath(path)
        if self._is_indexed(path) and any(is_within(path, root) for root in self._roots):
            return path
        parent, name = os.path.split(path)
        for spelling in (real_path(path), os.path.join(real_path(parent), name)):
            for root in self._roots:
                if is_within(
                    os.path.normcase(patterns.normalised(spelling)),
                    os.path.normcase(patterns.normalised(root)),
                ):
                    levels = Path(spelling).parts[len(Path(root).parts) :]
                    return os.path.join(root, *levels)
        return None

    def _root_above(self, path: str) -> str | None:
        return max(
            (root for root in self._roots if root != path and is_within(path, root)), key=len, default=None
        )

    def _exists(self, path: str) -> bool:
        with suppress(TimeoutError):
            return any(
                self._is_indexed(each) or with_timeout(partial(os.path.lexists, each))
                for each in _spellings(path)
            )
        return False

    def _rule_for(self, path: str, sign: str) -> Rule:
        root = self._root_above(path)
        assert root
        relative = os.path.relpath(path, root)
        if re.search(r"[*?]", relative) and not self._exists(path):
            pattern = "/" + relative.replace(os.sep, "/")
            patterns.validate([pattern])
            return Rule(root, sign + pattern)
        return Rule(root, sign + patterns.literal(relative))

    def _hides(self, rule: Rule, path: str) -> bool:
        trial = copy.deepcopy(self._settings)
        for scope in trial.scopes:
            scope.exclusions = []
        trial.scope(rule.folder).exclusions = [rule.pattern]
        root = Rules(trial, self._index_dir).root_of(os.fsencode(path))
        return root is not None and (
            root.path == os.fsencode(path) or bool(root.rule_for(os.fsencode(path), True))
        )


def _spellings(path: str) -> set[str]:
    return {path, unicodedata.normalize("NFC", path), unicodedata.normalize("NFD", path)}
