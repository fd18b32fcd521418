"""What a person keeps out stays out, however it is spelled and whatever happens next."""

import json
import os
import random
import shutil
import subprocess
import sys
import unicodedata
from contextlib import closing, suppress

import pytest

from desktop_search import settings
from desktop_search.errors import DesktopSearchError
from desktop_search.index.snapshot import Reader
from desktop_search.sync.rules.excluding import Excluder
from desktop_search.sync.scanning import scanner
from tests import samples
from tests.conftest import wait_until
from tests.sync.helpers import posix_only, start_watching, traces_of

_KILLED_IN = """
import os, sys
from desktop_search.__main__ import main
from desktop_search.index.writer import Writer

setattr(Writer, sys.argv.pop(1), lambda *arguments, **options: os._exit(9))
main()
"""
KILL_POINTS = ["__init__", "set_meta", "replace", "rewrite", "empty_log"]


def run_killed(shelf, point, *arguments):
    command = [sys.executable, "-c", _KILLED_IN, point, "--index", shelf.index_dir, *arguments]
    return subprocess.run(command, capture_output=True, timeout=60).returncode


@pytest.fixture(scope="module")
def spelled(module_shelf):
    module_shelf.index({"docs/private/a.txt": "alpaca", "docs/b.txt": "alpaca"})
    return module_shelf


@pytest.mark.parametrize(
    "spelling",
    [
        *("./private", "private", "private/", "docs/private/", "files/docs/private", "../docs/private/"),
        *("/docs/private", "~/files/docs/private", "./private/a.txt"),
        *("{}/docs/private/", "{}/docs/../docs/private", "{}/docs/priv*"),
    ],
)
def test_spellings_of_a_path(spelled, monkeypatch, spelling):
    monkeypatch.chdir(spelled.folder / "docs")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(spelled.folder.parent))
    chosen = settings.load(spelled.index_dir)
    with closing(Reader(spelled.index_dir)) as reader, reader.snapshot() as snapshot:
        excluder = Excluder(snapshot, chosen, spelled.index_dir, None)
        (meaning,) = excluder.meanings([spelling.format(spelled.folder)])
        assert excluder.hidden_after(meaning.apply) == [str(spelled.folder / "docs/private/a.txt")]
        assert excluder.count(meaning) == 1


@posix_only
def test_odd_names_in_an_offline_folder(shelf, tmp_path):
    decomposed = unicodedata.normalize("NFD", "città")
    names = ["a[1]", "#b", "!c", "d*", "e?", "f ", " g", "h\\i", "j\nk", decomposed]
    shelf.index({f"{name}/a.txt": "alpaca" for name in [*names, "a1", "dd", "ee", "f"]})
    shelf.folder.rename(tmp_path / "unplugged")
    done = shelf.collection.exclude([shelf.folder / unicodedata.normalize("NFC", name) for name in names])
    assert [each.files for each in done] == [1] * len(names)
    assert shelf.found("alpaca") == ["a1/a.txt", "dd/a.txt", "ee/a.txt", "f/a.txt"]


def test_a_member_is_excluded_and_comes_back_without_a_rewrite(shelf):
    shelf.index({"a.zip": samples.zip_of({"x/diary.txt": "zanzibar", "b.txt": "badger"})})
    assert shelf.collection.exclude([shelf.folder / "a.zip/x/diary.txt"])[0].files == 1
    assert (traces_of(["zanzibar"], shelf.index_dir), shelf.found("badger")) == ([], ["a.zip"])
    erasures = shelf.collection.status().erasures
    shelf.collection.drop_exclusions([shelf.folder / "a.zip/x/diary.txt"])
    shelf.index()
    assert (shelf.found("zanzibar"), shelf.collection.status().erasures) == (["a.zip"], erasures)


def test_what_hides_nothing_gets_a_message(spelled, tmp_path):
    assert "matches no" in spelled.run("exclude", "*.nothing").stdout
    assert "none of the indexed folders" in spelled.run("exclude", tmp_path, status=1).stderr
    assert "Remove that folder" in spelled.run("exclude", spelled.folder, status=1).stderr


def test_a_folder_for_keys_is_refused(shelf):
    shelf.write({".ssh/keys/a.txt": "alpaca"})
    with pytest.raises(DesktopSearchError, match="keys or passwords"):
        shelf.collection.add_folder(shelf.folder / ".ssh/keys")


@pytest.mark.parametrize("removed", ["", "work"])
@pytest.mark.parametrize("first", ["rule", "folder"])
def test_nested_folders_never_undo_a_rule(shelf, first, removed):
    shelf.index({"work/hr/a.txt": "alpaca", "work/x/b.key": "alpaca", "work/c.txt": "alpaca"})
    if first == "folder":
        shelf.collection.add_folder(shelf.folder / "work")
    shelf.collection.exclude([shelf.folder / "work/hr"])
    shelf.collection.exclude(["*.key"], shelf.folder / ("work" if first == "folder" else ""))
    shelf.collection.add_folder(shelf.folder / "work")
    shelf.collection.remove_folder(shelf.folder / removed)
    shelf.index()
    assert shelf.found("alpaca") == ["work/c.txt"]


def test_adding_an_excluded_folder_gets_round_that_rule_alone(shelf):
    shelf.write({"build/a.txt": "alpaca", "build/b.key": "alpaca"})
    shelf.collection.exclude(["/build/", "*.key"], shelf.folder)
    shelf.collection.add_folder(shelf.folder / "build")
    shelf.index()
    assert shelf.found("alpaca") == ["build/a.txt"]


@posix_only
@pytest.mark.parametrize("again", [False, True])
def test_a_folder_that_was_moved_and_linked(shelf, again):
    shelf.index({"a.txt": "zanzibar"})
    moved = shelf.folder.rename(shelf.folder.with_name("moved"))
    shelf.folder.symlink_to(moved)
    if again:
        shelf.collection.add_folder(shelf.folder)
        shelf.index()
        assert [folder.path for folder in shelf.collection.status().folders] == [str(moved)]
        assert shelf.found("zanzibar") == ["../moved/a.txt"]
    shelf.collection.remove_folder(shelf.folder)
    assert (shelf.collection.status().folders, traces_of(["zanzibar"], shelf.index_dir)) == ([], [])


def test_commands_at_once_lose_no_rule(shelf, start):
    shelf.index({f"{number}.txt": "alpaca" for number in range(4)})
    processes = [start("exclude", f"{number}.txt") for number in range(3)]
    assert [process.wait(60) for process in processes] == [0] * 3
    assert (len(shelf.collection.exclusions()), shelf.found("alpaca")) == (3, ["3.txt"])


@pytest.mark.parametrize("point", ["__init__", "replace", "rewrite"])
def test_an_interrupted_removal_shows_hides_and_is_finished(shelf, point):
    shelf.index({"zanzibar/a.txt": "zanzibar"})
    window = shelf.index_dir / settings.WINDOW_NAME
    window.write_text(json.dumps({settings.RECENT_SEARCHES: ["zanzibar"], "theme": "dark"}))
    assert run_killed(shelf, point, "remove", shelf.folder) == 9
    assert shelf.collection.status().erasing and shelf.found("zanzibar") == []
    assert shelf.search("zanzibar").folders == []
    assert shelf.collection.remove_folder(shelf.folder) == []
    assert not shelf.collection.status().erasing and traces_of(["zanzibar"], shelf.index_dir) == []
    assert json.loads(window.read_text()) == {"theme": "dark"}


@pytest.mark.skipif(not shutil.which("git"), reason="Git is not installed.")
def test_gitignore_files_mean_what_they_mean_to_git(shelf):
    folders = ["", "sub/", "sub/deep/", "out/", "sub/out/"]
    files = [folder + name for folder in folders for name in ("a.txt", "b.log", "keep.log")]
    lines = [
        *("*.log", "!keep.log", "/a.txt", "out/", "!out/", "deep", "sub/*", "!sub/deep/", "**/b.*"),
        *("!*.log", "*", "!*/", "out/**", "# a.txt", "a.txt ", "!deep"),
    ]
    subprocess.run(["git", "init", "-q", shelf.folder], check=True)
    shelf.write(dict.fromkeys(files, "alpaca"))
    shelf.collection.set_gitignore(shelf.folder, True)
    start_watching(shelf)
    assert shelf.collection.status().folders[0].has_working_tree
    rng = random.Random(1)
    for _ in range(40):
        shelf.write({rng.choice(folders[:3]) + ".gitignore": "\n".join(rng.sample(lines, rng.randint(0, 3)))})
        git = ["git", "-c", f"core.excludesFile={os.devnull}", "check-ignore", *files]
        ignored = subprocess.run(git, cwd=shelf.folder, capture_output=True, text=True).stdout.split()
        expected = sorted(set(files) - set(ignored))
        with suppress(AssertionError):
            wait_until(lambda: shelf.found("alpaca"), expected, 8)
        rules = [(each, (shelf.folder / each).read_text()) for each in shelf.folder.rglob(".gitignore")]
        assert shelf.found("alpaca") == expected, rules


def test_a_file_that_is_ignored_while_it_is_read_stays_out(parsers, shelf, monkeypatch):
    shelf.collection.set_gitignore(shelf.folder, True)
    shelf.write({"sub/b.txt": "badger"})
    start_watching(shelf)
    shelf.write({"sub/slow.txt": "alpaca"})
    wait_until(lambda: "slow.txt" in parsers.peek())
    make_visit = scanner.make_visit

    def late(sighting, around):
        if sighting.visit.path.endswith(b"sub") and not sighting.visit.names:
            parsers.let_slow_files_go()
            wait_until(lambda: shelf.collection.progress.done >= shelf.collection.progress.total)
        make_visit(sighting, around)

    monkeypatch.setattr(scanner, "make_visit", late)
    shelf.write({".gitignore": "slow.txt"})
    wait_until(lambda: "ignore" in shelf.collection.why(shelf.folder / "sub/slow.txt").reason)
    shelf.index()
    assert shelf.found("alpaca") == []


@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_is_hidden_can_be_found_or_leaves_a_trace(shelf, seed):
    rng, collection = random.Random(seed), shelf.collection
    places = [f"{root}/{folder}/{name}" for root in "pq" for folder in "xy" for name in ("a.txt", "b.zip")]
    words, on_disk, roots, excluded = [], {}, set(), set()

    def add(place):
        words.append("".join(rng.choices("bcdfghjklmnpqrtvwxz", k=12)))
        on_disk[place] = words[-1]
        is_zip = place.endswith("zip")
        shelf.write({place: samples.zip_of({"m.txt": words[-1]}) if is_zip else words[-1]})

    def is_hidden(place):
        path = f"/{place}/m.txt" if place.endswith("zip") else f"/{place}"
        return place[0] not in roots or any(rule in path for rule in excluded)

    def command(*arguments):
        """The settings are saved before any of the points is reached."""
        assert run_killed(shelf, rng.choice([*KILL_POINTS, "unreached"]), *arguments) in (0, 9)

    collection.remove_folder(shelf.folder)
    for place in places:
        add(place)
    for action in ["index", "index", *rng.choices(["index", "write", "delete", "exclude", "remove"], k=9)]:
        place = rng.choice(places)
        if action == "index":
            roots.add(place[0])
            collection.add_folder(shelf.folder / place[0])
            collection.update()
        elif action == "write":
            add(place)
            command("index")
        elif action == "delete" and on_disk.pop(place, None):
            (shelf.folder / place).unlink()
        elif action == "exclude":
            rule = rng.choice(["x/", "a.txt", "m.txt"])
            excluded.add(f"/{rule}")
            command("exclude", rule)
        elif action == "remove" and place[0] in roots:
            roots.remove(place[0])
            command("remove", shelf.folder / place[0])
        assert [each for each, word in on_disk.items() if is_hidden(each) and shelf.found(word)] == []
    collection.erase()
    shown = [word for place, word in on_disk.items() if not is_hidden(place)]
    assert set(traces_of(words, shelf.index_dir)) == set(shown) == set(filter(shelf.found, words))
    assert collection.check() == []


def test_an_exclusion_follows_when_a_folder_above_it_is_renamed(shelf):
    shelf.index({"a/b/private/x.txt": "zanzibar", "a/b/diary.txt": "zanzibar", "a/b/kept.txt": "kept"})
    shelf.collection.exclude([shelf.folder / "a/b/private", "a/b/diary.txt"])
    (shelf.folder / "a").rename(shelf.folder / "c [1]")
    shelf.index()
    assert (shelf.found("zanzibar"), shelf.found("kept")) == ([], ["c [1]/b/kept.txt"])
    assert traces_of(["zanzibar"], shelf.index_dir) == []


def test_brackets_in_a_real_path_are_no_pattern(shelf):
    shelf.index({"tax/a [1].txt": "walrus", "tax/a 1.txt": "walrus"})
    shelf.collection.exclude(["tax/a [1].txt"])
    assert shelf.found("walrus") == ["tax/a 1.txt"]
    with pytest.raises(DesktopSearchError, match="needs a pattern"):
        shelf.collection.exclude([""])


def test_why_knows_members(shelf):
    members = {"a.txt": b"walrus", "b.csv": b"url,username,password\nx,y,z", "drafts/c.txt": b"c"}
    shelf.collection.exclude(["drafts/"])
    shelf.index({"all.zip": samples.zip_of(members)})
    verdicts = [shelf.collection.why(f"{shelf.folder / 'all.zip'} › {name}") for name in (*members, "d")]
    assert [verdict.indexed for verdict in verdicts] == [True, False, False, False]
    for verdict, cause in zip(verdicts, ["1 word.", "password", "'drafts/'", "no such part"], strict=True):
        assert cause in verdict.reason
