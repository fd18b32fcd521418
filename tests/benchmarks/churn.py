"""Random file operations of the kinds that people and programs do."""

import itertools
import os
import random
import shutil

from tests import samples

_EVERYDAY = "the of and cow cows run running la di che mucca mucche el los vaca vacas perché"
_MOST_DIRECTORIES = 60
_DEEPEST = 5
_WRAPPERS = {
    ".html": samples.html,
    ".docx": samples.docx,
    ".zip": lambda text: samples.zip_of({"a.txt": text, "b.txt": text[::-1]}),
    ".mbox": lambda text: samples.mbox_of([samples.eml(text)]),
}
_SUFFIXES = [".txt"] * 10 + [".md", ".tmp", *_WRAPPERS]


class Churn:
    def __init__(self, folder, outside, seed, files, words):
        self._folder, self._outside, self._most_files = folder, outside, files
        self._random = random.Random(seed)
        self._numbers = itertools.count()
        self.words = [*_EVERYDAY.split(), *(f"w{number}x" for number in range(words))]
        self._odds = list(itertools.accumulate(1 / rank for rank in range(1, len(self.words) + 1)))
        self._files, self._directories, self._away = [], [str(folder)], []
        self._operations = {
            self._create: 30,
            self._overwrite: 10,
            self._append: 10,
            self._save_atomically: 10,
            self._edit_in_disguise: 2,
            self._touch: 2,
            self._copy: 3,
            self._move: 8,
            self._move_and_back: 2,
            self._delete: 10,
            self._make_directory: 3,
            self._move_directory: 2,
            self._delete_directory: 0.3,
            self._move_out: 0.5,
            self._move_in: 0.5,
        }

    def operate(self):
        """Exactly one operation."""
        while True:
            (operation,) = self._random.choices(list(self._operations), self._operations.values())
            if (self._files or operation == self._create) and operation() is not False:
                return

    def _content(self, path):
        length = int(self._random.lognormvariate(4.5, 1.2))
        text = " ".join(self._random.choices(self.words, cum_weights=self._odds, k=length)) + "\n"
        return _WRAPPERS.get(os.path.splitext(path)[1], str.encode)(text)

    def _write(self, path, content, mode="wb"):
        with open(path, mode) as file:
            file.write(content)

    def _some_file(self):
        return self._random.choice(self._files)

    def _new_path(self, suffix):
        """Names are few, so that they are used again and moves land on other files."""
        name = f"f{self._random.randrange(100)}{suffix}"
        return os.path.join(self._random.choice(self._directories), name)

    def _note(self, path):
        if path not in self._files:
            self._files.append(path)

    def _create(self):
        if len(self._files) >= self._most_files:
            return False
        path = self._new_path(self._random.choice(_SUFFIXES))
        self._write(path, self._content(path))
        self._note(path)

    def _overwrite(self):
        path = self._some_file()
        self._write(path, self._content(path))

    def _append(self):
        path = self._some_file()
        self._write(path, self._content(path), "ab")

    def _save_atomically(self):
        path = self._some_file()
        self._write(path + "~", self._content(path))
        os.replace(path + "~", path)

    def _edit_in_disguise(self):
        path = self._some_file()
        before = os.stat(path)
        if not path.endswith(".txt") or before.st_size < 4 or os.name == "nt":
            return False
        self._write(path, b"cow ", "r+b")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def _touch(self):
        os.utime(self._some_file())

    def _pair(self):
        source = self._some_file()
        return source, self._new_path(os.path.splitext(source)[1])

    def _copy(self):
        source, target = self._pair()
        if source == target or len(self._files) >= self._most_files:
            return False
        shutil.copy2(source, target)
        self._note(target)

    def _move(self):
        source, target = self._pair()
        os.replace(source, target)
        self._files.remove(source)
        self._note(target)

    def _move_and_back(self):
        path = self._some_file()
        os.replace(path, self._outside / "file")
        os.replace(self._outside / "file", path)

    def _delete(self):
        os.unlink(self._files.pop(self._random.randrange(len(self._files))))

    def _free_directory(self, not_within=None):
        parent = self._random.choice(self._directories)
        path = os.path.join(parent, self._random.choice([*"abcdefghijklmnopqrstuvwxyz", "node_modules"]))
        too_deep = path.count(os.sep) - str(self._folder).count(os.sep) > _DEEPEST
        inside = not_within and path.startswith(not_within + os.sep)
        return None if too_deep or inside or os.path.exists(path) else path

    def _some_directory(self):
        return self._random.choice(self._directories[1:] or [None])

    def _dispensable_directory(self):
        """Or the folder would never fill up."""
        path = self._some_directory()
        inside = sum(file.startswith(f"{path}{os.sep}") for file in self._files)
        return path if inside < 30 or len(self._files) - inside > 0.7 * self._most_files else None

    def _relist(self):
        walked = sorted(os.walk(self._folder))
        self._directories = [parent for parent, _, _ in walked]
        self._files = [os.path.join(parent, name) for parent, _, names in walked for name in sorted(names)]

    def _make_directory(self):
        if len(self._directories) >= _MOST_DIRECTORIES or not (path := self._free_directory()):
            return False
        os.mkdir(path)
        self._directories.append(path)

    def _rename(self, source, target):
        if not (source and target):
            return False
        os.rename(source, target)
        self._relist()

    def _move_directory(self):
        source = self._some_directory()
        return self._rename(source, self._free_directory(source))

    def _delete_directory(self):
        if not (path := self._dispensable_directory()):
            return False
        shutil.rmtree(path)
        self._relist()

    def _move_out(self):
        if len(self._away) > 3 or not (path := self._dispensable_directory()):
            return False
        self._away.append(self._outside / str(next(self._numbers)))
        self._rename(path, self._away[-1])

    def _move_in(self):
        if not (self._away and (path := self._free_directory())):
            return False
        self._rename(self._away.pop(0), path)
