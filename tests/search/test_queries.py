"""The query language, on a small shelf."""

import os
import random
import time
from datetime import datetime

import pytest

from desktop_search.ranking import FORMULAS
from tests.samples import eml

FILES = {
    "form.txt": "Send the I-9 form by email, or by post, before 11:45 on 2025-01-05.",
    "code.py": "min_batch_size = 3  # written in C# first",
    "play.txt": "Macbeth’s dagger was not there. O'Brien saw it.",
    "bill.txt": "请把水费收据寄给我 iPhone",
    "lease.txt": "The tenant will receive the keys and pay the deposit.",
    "farm/red.txt": "We feed the red hen and the old goat.",
    "farm/barn/hen.md": "A hen that is red, a very fat and happy pig.",
    "Città Vecchia/mappa.txt": "Bevono l'acqua della fontana con il nonno.",
    "holiday-goat.JPG": b"\xff\xd8\xff\xe0" + bytes(2000),
    "note.eml": eml("Lunch is at noon.", subject="Quarterly plans"),
}
RED, HEN, MAP, PHOTO = "farm/red.txt", "farm/barn/hen.md", "Città Vecchia/mappa.txt", "holiday-goat.JPG"
CASES = {
    "I-9": ["form.txt"],
    "9-I": [],
    "e-mail": ["form.txt"],
    "11:45": ["form.txt"],
    "2025-01-05": ["form.txt"],
    "min_batch_size": ["code.py"],
    "min_bat*": ["code.py"],
    "batch": ["code.py"],
    "C#": ["code.py"],
    "c": [],
    "macbeth's": ["play.txt"],
    "O’Brien": ["play.txt"],
    "dell'acqua": [MAP],
    '"dell\'acqua"': [],
    "收据": ["bill.txt"],
    '"水费收据"': ["bill.txt"],
    '"水收"': [],
    "收据iphone": ["bill.txt"],
    "dagger,tenant": ["lease.txt", "play.txt"],
    "dagger...tenant": ["lease.txt", "play.txt"],
    "dagger–tenant": ["lease.txt", "play.txt"],
    "e\u2011mail": ["form.txt"],
    "dagger(s)": ["play.txt"],
    "pig(unknown, other)": [HEN],
    "hen AND(pig)": [HEN],
    "hen AND«happy pig»": [HEN],
    '"happy) pig"': [HEN],
    "size:>2 kB": [PHOTO],
    "dagger?": ["play.txt"],
    "dagger - *": ["play.txt"],
    '"red hen"': [RED],
    "«red hen» pig": [RED],
    '"red hens"': [],
    '"red goat"~5': [RED],
    '"red goat"~4': [],
    '"goat red"~5': [],
    '"hen red"~3': [HEN],
    "hen -pig": [RED],
    'hen -"red hen"': [HEN],
    "hen NOT pig": [RED],
    "hen NOT NOT pig": [HEN],
    "hen +pig": [HEN],
    "hen AND goat": [RED],
    "(hen goat)": [RED],
    "pig OR dagger": [HEN, "play.txt"],
    "(hen -pig) OR dagger": [RED, "play.txt"],
    "hen -(pig OR dagger)": [RED],
    "depos*": ["lease.txt"],
    "recieve~": ["lease.txt"],
    "reciev~": [],
    "reciev~2": ["lease.txt"],
    "goat": [RED, PHOTO],
    "name:goat": [PHOTO],
    "name:hen.md": [HEN],
    "hen -name:red": [HEN],
    "title:quarterly": ["note.eml"],
    "author:ada": ["note.eml"],
    "ext:jpg": [PHOTO],
    "EXT:.md ext:py": ["code.py", HEN],
    "type:picture": [PHOTO],
    "lang:it": [MAP],
    "in:farm": [HEN, RED],
    "in:farm in:barn": [HEN],
    "in:farm/barn": [HEN],
    'in:"citta vecchia"': [MAP],
    "hen -in:barn": [RED],
    "size:>2kb": [PHOTO],
    "size:2004": [PHOTO],
    "size:>2004": [],
    "size:1.5k..3k": [PHOTO],
    "modified:2019": [RED],
    "modified:2019-12": [RED],
    "hen modified:<=2019-12-31": [RED],
    "hen modified:>2019-12-31": [HEN],
    "hen modified:>=2019-12-31": [HEN, RED],
    "modified:[2019-01-01 to 2019-12-31]": [RED],
    "hen modified:today": [HEN],
    "": [],
}


@pytest.fixture(scope="module")
def shelf(module_shelf):
    module_shelf.write(FILES)
    os.utime(module_shelf.folder / RED, (time.time(), datetime(2019, 12, 31, 23, 30).timestamp()))
    module_shelf.index()
    return module_shelf


@pytest.mark.parametrize("query", CASES)
def test_query(shelf, query):
    results = shelf.search(query)
    assert (sorted(shelf.name(hit.path) for hit in results.hits), results.warnings) == (CASES[query], [])


@pytest.mark.parametrize(
    ("query", "ignored"),
    [
        ("pig AND", "AND"),
        ("OR pig", "OR"),
        ("pig NOT", "NOT"),
        ("pig size:big", "size:big"),
        ("pig modified:2024-13", "modified:2024-13"),
        ("pig type:", "type:"),
        ("pig lang:klingon", "lang:klingon"),
        ("(pig", "not closed"),
        ("pig) (happy", "no partner"),
        ("pig (which sty)?", "question"),
        ('"happy pig*"', "whole words"),
        ('"happy pig', "quote"),
        ("*happy-pig", "*"),
        ("pig " + "(" * 500, "brackets"),
        ("pig " * 3000, "10,000"),
    ],
    ids=lambda value: value[:20],
)
def test_odd_input_is_searched_with_a_warning(shelf, query, ignored):
    results = shelf.search(query)
    assert [shelf.name(hit.path) for hit in results.hits] == [HEN]
    assert any(ignored in warning for warning in results.warnings)


def test_a_folder_by_its_path(shelf):
    assert shelf.found(f'in:"{shelf.folder / "farm"}"') == [HEN, RED]


def test_the_last_word_is_a_prefix_only_while_it_is_typed(shelf):
    assert shelf.found("depo", typing=True) == ["lease.txt"]
    assert shelf.found('"red he', typing=True) == [RED]
    assert shelf.found("pigs", typing=True) == [HEN]
    assert shelf.found("hen -pi", typing=True) == [HEN, RED]
    assert shelf.found("depo") == shelf.found("depo ", typing=True) == []


def test_no_input_raises(shelf):
    chance = random.Random(1)
    pieces = [
        *"\"“”()+-*~?:<>=[]\\/.,'^ \n\0",
        " ",
        " ",
        " AND ",
        " OR ",
        " NOT ",
        "\ud800",
        "\u0301",
        "票",
        "İ",
        "2",
    ]
    pieces += [
        "hen",
        "red",
        "the",
        "c",
        "name:",
        "in:",
        "ext:",
        "size:",
        "modified:",
        "lang:",
        "9999",
        "0000",
        " to ",
    ]
    for _ in range(1500):
        query = "".join(chance.choices(pieces, k=chance.randint(1, 9)))
        options = {"typing": chance.random() < 0.5, "formula": chance.choice(list(FORMULAS))}
        results = shelf.search(query, **options)
        assert results.total == len(results.hits), query
        for hit in results.hits:
            assert hit.score == pytest.approx(sum(row.tf * row.idf * row.weight for row in hit.terms)), query
