"""What programs rely on: exported types, options, filters as values and coded messages."""

import ast
import dataclasses
import inspect
import json
import os
import subprocess
import sys
import typing

import pytest

import desktop_search
from desktop_search import Collection, DesktopSearchError, Filter, Message, SearchOptions
from desktop_search.messages.queries import FilterFault, QueryFailure, QueryWarning
from desktop_search.search.options import CheckedOptions
from tests.samples import html

FILES = {
    "budgte plans/a.txt": "the budget for the tractor",
    "«odd» (1)/annual report.txt": "the budget of the year",
    "b.html": html("the budget on the web"),
    "c.md": "the otter swims",
}


@pytest.fixture(scope="module")
def shelf(module_shelf):
    module_shelf.index(FILES)
    return module_shelf


def test_every_type_of_the_public_methods_is_exported():
    exported = {name: getattr(desktop_search, name) for name in desktop_search.__all__}
    methods = [each for name, each in inspect.getmembers(Collection, inspect.isfunction) if name[0] != "_"]
    named = {
        node.id
        for method in methods
        for annotation in method.__annotations__.values()
        for node in ast.walk(ast.parse(annotation))
        if isinstance(node, ast.Name) and node.id[0].isupper()
    }
    assert named - exported.keys() == {"AnyPath", "Path", "Sequence", "Unpack"}
    for result in filter(dataclasses.is_dataclass, exported.values()):
        for hint in typing.get_type_hints(result).values():
            for held in filter(dataclasses.is_dataclass, (hint, *typing.get_args(hint))):
                assert exported.get(held.__name__) is held


def test_the_package_loads_the_engine_only_when_asked():
    code = "import sys; from desktop_search import DesktopSearchError; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
    assert not hasattr(desktop_search, "Snapshot")


def test_each_option_has_a_default():
    assert typing.get_type_hints(CheckedOptions) == typing.get_type_hints(SearchOptions)


@pytest.mark.parametrize("method", ["search", "facets", "suggest", "cluster"])
@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"limt": 3}, QueryFailure.UNKNOWN_OPTION),
        ({"sort": "age"}, QueryFailure.UNKNOWN_SORT),
        ({"formula": ["log"]}, QueryFailure.UNKNOWN_FORMULA),
        ({"offset": -1}, QueryFailure.NEGATIVE_RANGE),
        ({"filters": ["type:pdf"]}, QueryFailure.NOT_FILTERS),
        ({"filters": Filter("type", "pdf")}, QueryFailure.NOT_FILTERS),
        ({"filters": [Filter("size", "big")]}, QueryFailure.BAD_FILTER),
        ({"filters": [Filter("in", "a\0b")]}, QueryFailure.BAD_FILTER),
        ({"filters": [Filter("name", "--")]}, QueryFailure.BAD_FILTER),
    ],
)
def test_a_wrong_option_is_an_error_with_a_code(shelf, method, options, code):
    with pytest.raises(DesktopSearchError) as raised:
        getattr(shelf.collection, method)("", **options)
    assert raised.value.message.code is code
    assert str(raised.value) == raised.value.message


def test_an_unknown_filter_is_refused():
    with pytest.raises(DesktopSearchError, match="Unknown filter 'colour': choose from name, "):
        Filter("colour", "red")


@pytest.mark.parametrize(
    ("filters", "total"),
    [
        ([Filter("type", "web")], 1),
        ([Filter("ext", "txt"), Filter("ext", "html")], 3),
        ([Filter("ext", "txt"), Filter("in", "budgte plans")], 1),
        ([Filter("size", "<1 kb"), Filter("modified", "week")], 3),
        ([Filter("name", "annual report")], 1),
        ([Filter("name", "report annual")], 0),
        ([Filter("name", "repo*")], 1),
    ],
)
def test_a_filter_means_what_its_text_means(shelf, filters, total):
    results = shelf.search("budget", filters=filters)
    assert results.total == total
    assert results == shelf.search(" ".join(["budget", *(each.text for each in filters)]))


def test_filters_hold_in_every_method(shelf, tmp_path):
    collection, filters = shelf.collection, [Filter("in", str(shelf.folder / "«odd» (1)"))]
    paths = [str(shelf.folder / "«odd» (1)" / "annual report.txt")]
    assert [hit.path for hit in collection.search("", filters=filters).hits] == paths
    assert [topic.paths for topic in collection.cluster(filters=filters).clusters] == [paths]
    assert [facet.count for facet in collection.facets(filters=filters).types] == [1]
    assert sum(facet.count for facet in collection.facets().types) == len(FILES)
    collection.export_results("budget", tmp_path / "out.json", filters=filters)
    assert [hit["path"] for hit in json.loads((tmp_path / "out.json").read_text())["hits"]] == paths


def test_a_facet_offers_its_filter_as_a_value_outside_the_json(shelf):
    facets = shelf.collection.facets("budget")
    for facet in (*facets.types, *facets.folders, *facets.dates, *facets.languages):
        assert shelf.search("budget", filters=[facet.as_filter]).total == facet.count > 0
    assert shelf.json("search", "budget", "--facets")["types"][0] == {
        "value": "text",
        "count": 2,
        "filter": "type:text",
    }


def test_a_folder_filter_leaves_the_disk_alone(shelf, monkeypatch):
    asked, lstat = [], os.lstat
    monkeypatch.setattr(os, "lstat", lambda path, **more: asked.append(str(path)) or lstat(path, **more))
    assert shelf.search("budget", filters=[Filter("in", str(shelf.folder))]).total == 3
    assert shelf.search("budget", filters=[Filter("in", str(shelf.folder / "gone"))]).total == 0
    assert shelf.search(f"budget {Filter('in', str(shelf.folder)).text}").total == 3
    assert [path for path in asked if path.startswith(str(shelf.folder))] == []


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_typed_path_may_be_a_link_or_relative(shelf, tmp_path, monkeypatch):
    (tmp_path / "link").symlink_to(shelf.folder / "budgte plans")
    monkeypatch.chdir(tmp_path)
    assert shelf.found(f'in:"{tmp_path / "link"}"') == shelf.found("in:./link") == ["budgte plans/a.txt"]


@pytest.mark.parametrize("kept", ['in:"budgte plans"', "-in:x/budgte", '-name:"a budgte"', "-ext:a,budgte"])
def test_respelling_leaves_filters_alone(shelf, kept):
    results = shelf.search(f"{kept} budgte", exact=True, typing=True)
    assert (results.suggestion, results.corrected) == (f"{kept} budget", True)


def test_a_correction_keeps_the_filters_that_are_values(shelf):
    results = shelf.search("budgte", exact=True, typing=True, filters=[Filter("in", "budgte plans")])
    assert (results.suggestion, results.total) == ("budget", 1)


def test_every_warning_has_a_code(shelf):
    queries = ["a " * 6000, "(" * 101, '%% size:x a*b-c a-b~ "c* d" ) OR', '("a', "is (it) so?"]
    queries += ["kind:a", "in:nowhere", " ".join(f"a{number}~" for number in range(30))]
    warnings = [warning for query in queries for warning in shelf.search(query).warnings]
    assert all(isinstance(warning, Message) for warning in warnings)
    assert {warning.code for warning in warnings} == set(QueryWarning) - {QueryWarning.TOO_WIDE}
    (warning,) = shelf.search("size:x").warnings
    assert warning == "Ignored size:x: a size looks like 500kb or >10mb."
    assert warning.values["reason"].code is FilterFault.NOT_A_SIZE
