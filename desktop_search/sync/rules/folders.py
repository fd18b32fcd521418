"""Adding, removing and renaming folders, so that no rule is undone.

Call these while the settings are locked.
"""

import os
import stat
from pathlib import Path

from desktop_search.errors import DesktopSearchError
from desktop_search.messages import Message
from desktop_search.messages.causes import cause_of
from desktop_search.messages.failures import Failure
from desktop_search.paths import SPIN_UP_SECONDS, is_within, real_path, with_timeout
from desktop_search.settings import Folder, Settings
from desktop_search.sync.rules.patterns import is_anchored, is_pattern, lifted, literal, normalised
from desktop_search.sync.rules.roots import Rules, is_in_secret_folder


def require_indexable(given: str, real: str, index_dir: Path) -> None:
    try:
        is_folder = stat.S_ISDIR(with_timeout(lambda: os.stat(real), SPIN_UP_SECONDS).st_mode)
    except TimeoutError as error:
        raise DesktopSearchError(Message(Failure.CANNOT_READ, path=given, cause=cause_of(error))) from error
    except (OSError, ValueError) as error:
        raise DesktopSearchError(Message(Failure.DOES_NOT_EXIST, path=given)) from error
    if not is_folder:
        raise DesktopSearchError(Message(Failure.NOT_A_FOLDER, path=given))
    if is_within(real, real_path(index_dir)):
        raise DesktopSearchError(Message(Failure.HOLDS_THE_INDEX, path=given))
    if is_in_secret_folder(real) or is_in_secret_folder(os.path.abspath(given)):
        raise DesktopSearchError(Message(Failure.HOLDS_SECRETS, path=given))


def moved_into(settings: Settings, real: str) -> dict[str, str]:
    """The roots that were moved to or into that place and left a link behind, with their new paths."""
    places = {folder.path: real_path(folder.path) for folder in settings.folders}
    return {old: new for old, new in places.items() if old != new and is_within(new, real)}


def add(settings: Settings, real: str, moved: dict[str, str]) -> None:
    for folder in [folder for folder in settings.folders if folder.path in moved]:
        if twin := settings.at(moved[folder.path]):
            twin.exclusions += [rule for rule in folder.exclusions if rule not in twin.exclusions]
            settings.folders.remove(folder)
        else:
            folder.moved_from, folder.path = folder.path, moved[folder.path]
    if not settings.at(real):
        settings.folders.append(Folder(real))


def named_by(settings: Settings, given: str) -> list[str]:
    """The roots that a path stands for: more than one if a root was moved and replaced by a link."""
    real = real_path(given)
    spellings = {os.path.normcase(each) for each in (os.path.abspath(given), real)}
    named = [folder.path for folder in settings.folders if os.path.normcase(folder.path) in spellings]
    return named or [old for old, new in moved_into(settings, real).items() if new == real]


def follow_move(settings: Settings, old: str, new: str) -> bool:
    """Repeat for a renamed folder the rules about paths inside it. Returns whether there were any."""
    roots = sorted(settings.folders, key=lambda folder: -len(folder.path))
    target = next((folder for folder in roots if is_within(new, folder.path)), None)
    if target is None:
        return False
    after, added = literal(os.path.relpath(new, target.path)), []
    for root in (folder for folder in reversed(roots) if is_within(old, folder.path)):
        before = literal(os.path.relpath(old, root.path))
        for rule in filter(is_anchored, [*settings.exclusions, *root.exclusions]):
            sign, path = "!" * rule.startswith("!"), "/" + normalised(rule).removeprefix("!").lstrip("/")
            if path.startswith(before + "/") and path != before + "/":
                added.append(sign + after + path.removeprefix(before))
    target.exclusions = [*(rule for rule in target.exclusions if rule not in added), *added]
    return bool(added)


def remove(settings: Settings, path: str, index_dir: Path) -> None:
    """A root inside it keeps the rules that it had from this one, and a root around it takes them over."""
    before = Rules(settings, index_dir)
    settings.folders = [folder for folder in settings.folders if folder.path != path]
    removed = before.roots.get(os.fsencode(path))
    if removed and removed.outer:
        outer = removed.outer.folder
        # These counted from the removed root too. An exception among them must not outrank the outer rules.
        anchored = [rule for rule in settings.exclusions if is_anchored(rule) and not rule.startswith("!")]
        own = filter(is_pattern, [*anchored, *removed.folder.exclusions])
        taken_over = [lifted(rule, os.path.relpath(path, outer.path)) for rule in own]
        outer.exclusions = [*(rule for rule in outer.exclusions if rule not in taken_over), *taken_over]
    for inner in sorted(settings.folders, key=lambda folder: len(folder.path)):
        if is_within(inner.path, path):
            old, new = (
                before.roots[os.fsencode(inner.path)],
                Rules(settings, index_dir).roots[os.fsencode(inner.path)],
            )
            inner.exclusions[:0] = [rule for rule in old.inherited if rule not in new.inherited]
            inner.gitignore |= old.obeys_gitignore and not new.obeys_gitignore
