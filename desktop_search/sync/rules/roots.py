"""A *root* is a folder that the person added. It has the rules that hold inside it."""

import os
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path

from desktop_search.messages import Message
from desktop_search.messages.verdicts import Finding
from desktop_search.paths import is_within, real_path
from desktop_search.settings import Folder, Settings
from desktop_search.sync.rules.patterns import Patterns, any_name, fault_in, is_anchored, is_pattern, rebased

DEFAULT_EXCLUSIONS = (
    ".*",
    *("~$*", "*~", "[#]*#", "*.lock", "*.lck", "*.tmp", "*.TMP", "*.swp", "*.part", "*.crdownload"),
    *("Thumbs.db", "desktop.ini", "$RECYCLE.BIN/", "System Volume Information/", "lost+found/", "__MACOSX/"),
    *("node_modules/", "bower_components/", "site-packages/", "venv/", "__pycache__/", "**/Library/Caches/"),
)
SECRET_FOLDERS = (".ssh", ".gnupg", ".password-store", ".aws", "*.opvault", "*.agilekeychain")
"""No rule brings these back. Secret files are the business of `extract`, and are found by their names."""
GITIGNORE = b".gitignore"

Gitignores = Callable[[bytes], bytes | None]
"""Gives the `.gitignore` file of a directory, as the catalogue has it."""
Check = Callable[[bytes, bool], Message | None]
"""Given a name in one directory and whether it is a directory itself: what keeps it out."""

_is_secret_folder = any_name(SECRET_FOLDERS).match


def is_in_secret_folder(path: str) -> bool:
    return any(map(_is_secret_folder, path.split(os.sep)))


def _prefix(directory: bytes, top: bytes) -> str:
    relative = os.fsdecode(directory[len(top) :]).strip(os.sep).replace(os.sep, "/")
    return relative and f"{relative}/"


@lru_cache(maxsize=256)
def _parse_gitignore(content: bytes) -> Patterns:
    lines = content.decode("utf-8-sig", "surrogateescape").splitlines()
    return Patterns(line for line in lines if is_pattern(line) and not fault_in(line))


class Exclusions:
    """A root's patterns, the built-in ones first. Workers get these to decide about members."""

    def __init__(self, path: bytes, own: list[str]) -> None:
        self._path = path
        self.patterns = Patterns([*DEFAULT_EXCLUSIONS, *own])

    @cached_property
    def marks(self) -> list[str]:
        """A *mark* on a file names a pattern that hid members of it. If that goes, it is read again."""
        marks = []
        for place, pattern in enumerate(self.patterns.listed):
            exceptions = [later for later in self.patterns.listed[place:] if later.startswith("!")]
            digest = zlib.crc32("\n".join([pattern, *exceptions]).encode(errors="surrogatepass"))
            marks.append(f"{'place' if is_anchored(pattern) else 'rule'}:{digest}")
        return marks

    @property
    def own_marks(self) -> set[str]:
        """Without those of the built-in patterns."""
        return set(self.marks[len(DEFAULT_EXCLUSIONS) :])

    def member_mark(self, file: bytes, member: str) -> str | None:
        """The mark of what hides a member, if anything does. A file is to its members what a folder is."""
        directory = _prefix(file, self._path)
        *folders, name = member.split("/")
        for level, is_directory in (*((folder, True) for folder in folders), (name, False)):
            if is_directory and _is_secret_folder(level):
                return self.marks[0]
            place = self.patterns.deciding(directory, level, is_directory)
            if place is not None and self.patterns.excludes(place):
                return self.marks[place]
            directory += f"{level}/"
        return None


class Root:
    def __init__(self, folder: Folder, settings: Settings, rules: "Rules") -> None:
        self.folder = folder
        self.path = os.fsencode(folder.path)
        self._index_dir = rules.index_dir
        self._gitignores = rules.gitignores
        self._is_secret = is_in_secret_folder(folder.path)
        outer = rules.root_of(self.path)
        self.outer = outer if outer and not outer.rule_for(self.path, True, gitignore=False) else None
        """The root that would index this folder if it had not been added by itself."""
        everywhere = list(filter(is_pattern, settings.exclusions))
        # Adding a folder gets round a rule against that folder, but not those about what is in it.
        self.inherited = outer.passed_to(self.path, everywhere) if outer else []
        self.patterns = [*everywhere, *self.inherited, *filter(is_pattern, folder.exclusions)]
        """Without the built-in ones."""
        self.exclusions = Exclusions(self.path, self.patterns)
        self.obeys_gitignore: bool = folder.gitignore or bool(self.outer and self.outer.obeys_gitignore)

    @property
    def is_active(self) -> bool:
        return not (self.folder.paused or self._is_secret)

    def passed_to(self, inner: bytes, everywhere: list[str]) -> list[str]:
        levels = _prefix(inner, self.path).split("/")[:-1]
        # The patterns for all folders come first. Those that are not anchored hold in there as they are.
        patterns = [*filter(is_anchored, everywhere), *self.patterns[len(everywhere) :]]
        return [each for pattern in patterns for each in rebased(pattern, levels)]

    def _gitignore_top(self) -> bytes:
        outer = self.outer
        if outer and outer.obeys_gitignore and not outer.rule_for(self.path, True):
            return outer._gitignore_top()
        return self.path

    def _gitignores_for(self, directory: bytes) -> Iterator[tuple[bytes, str, Patterns]]:
        """The innermost first, each with its directory and the way from there."""
        places = [directory, *(parent for parent, _ in _steps_up(directory, self._gitignore_top()))]
        for place in places:
            if content := self._gitignores(place):
                yield place, _prefix(directory, place), _parse_gitignore(content)

    def check_in(self, directory: bytes, *, gitignore: bool = True) -> Check:
        """For the names in a directory that is itself indexed."""
        patterns, prefix = self.exclusions.patterns, _prefix(directory, self.path)
        gitignores = list(self._gitignores_for(directory)) if gitignore and self.obeys_gitignore else []

        def check(name: bytes, is_directory: bool) -> Message | None:
            text = os.fsdecode(name)
            if is_directory and os.path.join(directory, name) == self._index_dir:
                return Message(Finding.INDEX_ITSELF)
            if is_directory and _is_secret_folder(text):
                return Message(Finding.SECRET_FOLDER)
            if (place := patterns.deciding(prefix, text, is_directory)) is not None:
                return (
                    Message(Finding.RULE, rule=patterns.listed[place]) if patterns.excludes(place) else None
                )
            for home, way, listed in gitignores:
                if (place := listed.deciding(way, text, is_directory)) is not None:
                    if not listed.excludes(place):
                        return None
                    source = os.fsdecode(os.path.join(home, GITIGNORE))
                    return Message(Finding.GITIGNORE, rule=listed.listed[place], path=source)
            return None

        return check

    def rule_for(self, path: bytes, is_directory: bool, *, gitignore: bool = True) -> Message | None:
        """What keeps any path below this root out, be it a rule against a directory on the way."""
        if self._is_secret:
            return Message(Finding.SECRET_FOLDER)
        for directory, name in reversed(list(_steps_up(path, self.path))):
            is_last = os.path.join(directory, name) == path
            if rule := self.check_in(directory, gitignore=gitignore)(name, is_directory or not is_last):
                return rule
        return None


def _steps_up(path: bytes, top: bytes) -> Iterator[tuple[bytes, bytes]]:
    while len(path) > len(top):
        path, name = os.path.split(path)
        yield path, name


@lru_cache(maxsize=8)
def _own_path(index_dir: Path) -> bytes:
    return os.fsencode(real_path(index_dir))


class Rules:
    """Each path answers to the innermost root that holds it, so nested folders count once."""

    def __init__(
        self, settings: Settings, index_dir: Path, gitignores: Gitignores = lambda path: None
    ) -> None:
        self.settings = settings
        self.index_dir = _own_path(index_dir)
        self.gitignores = gitignores
        self.roots: dict[bytes, Root] = {}
        for folder in sorted(settings.folders, key=lambda folder: len(folder.path)):
            root = Root(folder, settings, self)
            self.roots[root.path] = root

    def root_of(self, path: bytes) -> Root | None:
        return next((root for root in reversed(self.roots.values()) if is_within(path, root.path)), None)
