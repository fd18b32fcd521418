"""Amounts, references and dates, however they are written and typed."""

import random
from datetime import date

import pytest

AMOUNTS = ["3.450,70", "3,450.70", "3\u202f450,70", "3 450,70", "3'450.70", "3450,7"]
DATES = [
    *(
        "17 maggio 2024",
        "May 17, 2024",
        "17/05/2024",
        "2024-05-17",
        "17.5.24",
        "20240517",
        "17th of May 2024",
    ),
    *("17 de mayo de 2024", "17. Mai 2024", "17 мая 2024", "2024. május 17", "2024年5月17日", "05/17/2024"),
]
ACCOUNTS = ["NL91 ABNA 0417 1643 00", "NL91ABNA0417164300", "nl91-abna-0417-1643-00"]
PHONES = [
    "0171 5550142",
    "01715550142",
    "+49 171 555 01 42",
    "+491715550142",
    "(0171) 555-0142",
    "0049 171 5550142",
]
KINDS = {"amount": AMOUNTS, "day": DATES, "account": ACCOUNTS, "phone": PHONES}
OTHERS = {
    "near.txt": "Total 450,70 and 3 boxes on 18 May 2024, in 17 parts, with 0171 5550143.",
    "round.txt": "Betrag 1.200,00 für Auftrag 007314.",
    "lakh.txt": "Paid 1,23,456.50 and ٩٨٧٦٫٥٠ too.",
    "swap.txt": "Due 05/06/2021.",
    "june.txt": "Due 5 June 2021, stamped 2021-07-09T10:30.",
    "table.csv": "id,8123,8124\n7,61.25,62.5",
    "Scan20190203.txt": "nothing",
    "IMG_20190203_1030.txt": "nothing",
}


@pytest.fixture(scope="module")
def library(module_shelf):
    files = {
        f"{kind}{at:x}.txt": f"See {each} here." for kind in KINDS for at, each in enumerate(KINDS[kind])
    }
    module_shelf.index(files | OTHERS)
    return module_shelf


@pytest.mark.parametrize("typing", [False, True])
@pytest.mark.parametrize(("kind", "query"), [(kind, each) for kind in KINDS for each in KINDS[kind]])
def test_each_spelling_finds_all_as_one_term(library, kind, query, typing):
    results = library.search(query, typing=typing)
    assert sorted(library.name(hit.path) for hit in results.hits) == [
        f"{kind}{at:x}.txt" for at in range(len(KINDS[kind]))
    ]
    for hit in results.hits:
        assert [(row.count, row.df) for row in hit.terms] == [(1, len(KINDS[kind]))]
        assert len(hit.snippets[0].highlights) == 1


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("1200", ["round.txt"]),
        ("Auftrag-7314", ["round.txt"]),
        ("7314", ["round.txt"]),
        ("450,70", ["amount3.txt", "near.txt"]),
        ("400..500", ["amount3.txt", "near.txt"]),
        ("1.199,99..1200", ["round.txt"]),
        ("123456.5", ["lakh.txt"]),
        ("9876,50", ["lakh.txt"]),
        ("8124..8200", ["table.csv"]),
        ("62,50", ["table.csv"]),
        ("2021-06-05", ["june.txt", "swap.txt"]),
        ("2021-05-06", ["swap.txt"]),
        ("6/5/2021", ["june.txt", "swap.txt"]),
        ("9 July 2021", ["june.txt"]),
        ("3.2.2019", ["IMG_20190203_1030.txt", "Scan20190203.txt"]),
        ('"NL91 ABNA 0417 1643 00"', ["account0.txt", "account1.txt", "account2.txt"]),
        ("8123 007314 9999", ["round.txt", "table.csv"]),
    ],
)
def test_a_number_finds(library, query, expected):
    assert library.found(query) == expected


def test_exact_keeps_only_ranges(library):
    assert library.found("1200", exact=True) == library.found("7314", exact=True) == []
    assert len(library.found("3400..3500", exact=True)) == len(AMOUNTS)


def _written_amount(chance, cents):
    group, point = chance.choice([(",", "."), (".", ","), ("'", "."), ("\u00a0", ","), ("", ","), ("", ".")])
    whole = f"{cents // 100:,}".replace(",", group)
    return whole if cents % 100 == 0 and chance.random() < 0.5 else f"{whole}{point}{cents % 100:02}"


def _written_reference(chance, reference):
    size = chance.choice([2, 4, 12])
    return chance.choice(" -").join(reference[at : at + size] for at in range(0, len(reference), size))


def _written_day(chance, day):
    return day.strftime(chance.choice(["%Y-%m-%d", "%d/%m/%Y", "%Y%m%d", "%m/%d/%Y", "%d.%m.%Y"]))


@pytest.mark.parametrize("seed", range(3))
def test_counts_and_df_equal_those_of_what_was_written(shelf, seed):
    """Each file is made from a list of meanings, which is the reference. Edits leave dead entries."""
    chance = random.Random(seed)
    amounts = [chance.randrange(3000, 2_000_000) * 100 + chance.choice([0, 5, 70]) for _ in range(8)]
    references = [f"XY{chance.randrange(10**9, 10**10)}" for _ in range(4)]
    days = [date(2020, chance.randint(1, 12), chance.randint(13, 28)) for _ in range(4)]
    parts = ["walrus", "lantern", "pebble"]
    writers = {
        **dict.fromkeys(amounts, _written_amount),
        **dict.fromkeys(references, _written_reference),
        **dict.fromkeys(days, _written_day),
        **dict.fromkeys(
            parts, lambda chance, part: chance.choice(["my{}", "XML{}Box", "{}77"]).format(part.title())
        ),
        "🐄": lambda chance, emoji: emoji,
    }
    meanings = {}
    for _ in range(8):
        changed = {
            f"{chance.choice('abcdefghijklmnop')}.txt": chance.choices(list(writers), k=12) for _ in range(5)
        }
        meanings |= changed
        shelf.index(
            {
                name: " and ".join(writers[each](chance, each) for each in held)
                for name, held in changed.items()
            }
        )

    low, high = sorted(amounts)[2:6:3]
    queries = {f"{low / 100:.2f}..{high / 100:.2f}": [each for each in amounts if low <= each <= high]}
    queries |= {f"{each / 100:,.2f}": [each] for each in amounts}
    queries |= {str(each): [each] for each in (*references, *days, *parts, "🐄")}
    queries["*ebble*"] = ["pebble"]
    for query, wanted in queries.items():
        counts = {name: count for name, held in meanings.items() if (count := sum(map(held.count, wanted)))}
        found = {
            shelf.name(hit.path): [(row.count, row.df) for row in hit.terms]
            for hit in shelf.search(query).hits
        }
        assert found == {name: [(count, len(counts))] for name, count in counts.items()}, query
    shelf.run("check")


@pytest.mark.parametrize("query", ["583014467", "00583014467", "000583014467"])
def test_a_grouped_number_with_any_count_of_leading_zeros(shelf, query):
    shelf.index({"a.txt": "Parcel 0005 8301 4467.", "b.txt": "Parcel 583 014 467.", "c.txt": "8301 4467"})
    assert shelf.found(query) == ["a.txt", "b.txt"]


@pytest.mark.parametrize("query", ["*4467", "*14467", "*3014467"])
def test_the_last_digits_of_a_number_in_any_grouping(shelf, query):
    numbers = {"a.txt": "5830 1446 7x 583014467", "b.txt": "583 014 467", "c.txt": "5 83 01 44 67"}
    shelf.index({**numbers, "d.txt": "583 015 467", "e.txt": "467 and 014"})
    hits = shelf.search(query).hits
    assert {shelf.name(hit.path): hit.terms[0].count for hit in hits} == dict.fromkeys(numbers, 1)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("3450", "$3,450.70"),
        ("340434161094042557", "00340434161094042557"),
        ("RR 123 456 785 GB", "RR123456785GB"),
    ],
)
def test_numbers_as_they_are_remembered(shelf, query, text):
    shelf.index({"a.txt": f"See {text} here.", "b.txt": "3,451.00 and 123 or 456 GB"})
    assert shelf.found(query) == ["a.txt"]


def test_any_row_of_numbers_can_be_indexed(shelf):
    chance = random.Random(3)

    def row():
        mark = chance.choice(",,,. '")
        return mark.join(str(chance.randrange(10 ** chance.choice([1, 2, 2, 3, 3, 3, 12]))) for _ in range(9))

    rows = [row() for _ in range(5000)]
    shelf.index({"a.txt": "\n".join([*rows, "123,45,67,89,123,456,789"])})
    assert shelf.collection.status().problems == []
