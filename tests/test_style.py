"""The rules of the house that no linter knows."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import desktop_search

PACKAGE = Path(desktop_search.__file__).parent
MODULES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")
}
_TYPE_NAME = re.compile(r"[A-Z]\w*[a-z]\w*")
_SQL = re.compile(
    r"\s*(SELECT .* FROM|INSERT INTO|UPDATE \w+ SET|DELETE FROM|PRAGMA |BEGIN IMMEDIATE|VACUUM)"
)


def public_types(module):
    for node in module.body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            yield from (target.id for target in node.targets if isinstance(target, ast.Name))


def test_each_type_name_has_one_meaning():
    homes = defaultdict(list)
    for path, module in MODULES.items():
        for name in filter(_TYPE_NAME.fullmatch, public_types(module)):
            homes[name].append(path)
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


def is_sql(node):
    if isinstance(node, ast.Attribute):
        return node.attr.startswith("execute") and ast.unparse(node.value).endswith("db")
    return isinstance(node, ast.Constant) and _SQL.match(str(node.value))


def test_sql_stands_only_in_the_index_package():
    strays = [
        (path, node.lineno)
        for path, module in MODULES.items()
        for node in ast.walk(module)
        if is_sql(node) and not path.startswith("index/")
    ]
    assert strays == []
