"""Changes the exclusions, and works out what that hides."""

import copy
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from desktop_search.errors import DesktopSearchError
from desktop_search.index import catalogue
from desktop_search.index.snapshot import Snapshot
from desktop_search.messages import Message
from desktop_search.messages.failures import Failure
from desktop_search.paths import is_within
from desktop_search.settings import Settings
from desktop_search.sync.rules import patterns
from desktop_search.sync.rules.arguments import Interpreter, Meaning, Rule
from desktop_search.sync.rules.coverage import hidden_in
from desktop_search.sync.rules.roots import Rules


def _may_hold(directory: bytes, place: str) -> bool:
    """Whether the place, or a part of it, may lie right in that directory."""
    path, place = patterns.normalised(os.fsdecode(directory)), patterns.normalised(place)
    return path == os.path.dirname(place) or is_within(path, place)


class Excluder:
    """For the rules of one folder, or of all. It may wait for a disk, so the settings are not yet locked."""

    def __init__(self, snapshot: Snapshot, chosen: Settings, index_dir: Path, folder: str | None) -> None:
        self._snapshot = snapshot
        self._chosen = chosen
        self._index_dir = index_dir
        listed = None if folder is None else chosen.folder(folder)
        self._folder = listed.path if listed else None
        self._interpreter = Interpreter(
            chosen, index_dir, listed, lambda path: catalogue.holds_path(snapshot.db, os.fsencode(path))
        )

    def meanings(self, given: Sequence[str]) -> list[Meaning]:
        return [self._interpreter.meaning_of(each) for each in given]

    def meanings_to_drop(self, given: Sequence[str]) -> list[Meaning]:
        """Without a folder, a rule as it is listed may be that of any folder."""
        meanings = []
        for each in given:
            scopes = (
                [self._folder] if self._folder else [None, *(folder.path for folder in self._chosen.folders)]
            )
            holders = [scope for scope in scopes if each in self._chosen.scope(scope).exclusions]
            meaning = Meaning([Rule(scope, each) for scope in (holders[:1] if None in holders else holders)])
            with suppress(DesktopSearchError):
                meaning.rules += self._interpreter.meaning_of(each).rules
            if not meaning.undo(copy.deepcopy(self._chosen)):
                raise DesktopSearchError(Message(Failure.NOT_A_RULE, rule=each))
            meanings.append(meaning)
        return meanings

    def replacement(self, lines: Sequence[str]) -> Callable[[Settings], None]:
        """The change that makes these lines the rules. A full path stands for that file or folder."""
        paths = [line for line in lines if self._interpreter.is_path_in_a_root(line)]
        kept, meanings = [line for line in lines if line not in paths], self.meanings(paths)
        patterns.validate(kept)

        def change(chosen: Settings) -> None:
            chosen.scope(self._folder).exclusions = list(kept)
            for meaning in meanings:
                meaning.apply(chosen)

        return change

    def hidden_after(self, change: Callable[[Settings], object]) -> list[str]:
        chosen = copy.deepcopy(self._chosen)
        change(chosen)
        places: list[str] = []
        for hidden in hidden_in(self._snapshot.db, Rules(chosen, self._index_dir)):
            directory = os.fsdecode(hidden.directory.path)
            places += (os.path.join(directory, os.fsdecode(name)) for name in hidden.names)
            places += (os.path.join(directory, os.fsdecode(row.name), row.member) for row in hidden.members)
        return sorted(places)

    def count(self, meaning: Meaning) -> int:
        """The indexed files and members that this alone hides."""
        chosen = copy.deepcopy(self._chosen)
        for scope in chosen.scopes:
            scope.exclusions = [rule for rule in scope.exclusions if rule.startswith("!")]
        meaning.apply(chosen)
        among = self._snapshot.directories()
        if meaning.place:
            among = [each for each in among if _may_hold(each.path, meaning.place)]
        rules = Rules(chosen, self._index_dir)
        found = hidden_in(self._snapshot.db, rules, [each for each in among if rules.root_of(each.path)])
        return sum(len(hidden.names) + len(hidden.members) for hidden in found)
