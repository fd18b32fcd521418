"""Words as people remember them: by a part, by an end, or from another keyboard."""

import fnmatch
import random

import pytest

from desktop_search.messages.queries import QueryWarning
from tests.samples import zip_of

FILES = {
    "camel.md": "Call refreshCalendars on the HTTPServer, as Taxes2023 and meinÜbungsPlan do.",
    "apart.txt": "We have to sync_contacts and to pay the rent 2031 for it.",
    "de.txt": "Der Beitrag für die Hausratversicherungen ist mit dem Mietvertrag im Januar fällig.",
    "de2.txt": "Der Kaufpreis ist für die folgende Kfzhaftpflichtpolice und das Krankenhaus nicht zu hoch.",
    "nl.txt": "De zorgverzekering is niet van mij, maar van het meisje.",
    "sv.txt": "Det är inte lätt att hitta hemförsäkringen som vi hade.",
    "fi.txt": "Se on minun kotivakuutus, ja hän ei ole sitä nähnyt.",
    "en.txt": "The carpets of the understanding poet are in Århus with Mr Müller and Mr Soerensen.",
    "plain.txt": "Mr Mueller and Mr Muller have a pot for the two of them.",
    "he.txt": "שלחתי לך את החוזה של דירה",
    "ar.txt": "هذا كتاب علي في المدرسة رقم ٤٧١١ مع أحمد وبالسيارة",
    "party.txt": "🎉 We did it 🎉🎉 and all is well 👍🏽",
    "parcel.txt": "Parcel 00340434161094015902 has left.",
}
CASES = {
    "calendars": ["camel.md"],
    "calendar": ["camel.md"],
    "server": ["camel.md"],
    "http": ["camel.md"],
    "taxes": ["camel.md"],
    "2023": ["camel.md"],
    "übungs": ["camel.md"],
    "syncContacts": ["apart.txt"],
    "rent2031": ["apart.txt"],
    "ÜbungsPlan": ["camel.md"],
    "Versicherung": ["de.txt"],
    "Vertraege": ["de.txt"],
    "Mr-Mueller": ["en.txt", "plain.txt"],
    "Hausrat": ["de.txt"],
    "Miete": ["de.txt"],
    "Verträge": ["de.txt"],
    "Haftpflicht": ["de2.txt"],
    "Haus": ["de.txt", "de2.txt"],
    "Reis": [],
    "Ende": [],
    "verzekering": ["nl.txt"],
    "försäkring": ["sv.txt"],
    "vakuutus": ["fi.txt"],
    "standing": [],
    "pets": [],
    "Mueller": ["en.txt", "plain.txt"],
    "Aarhus": ["en.txt"],
    "Sørensen": ["en.txt"],
    "poet": ["en.txt"],
    "חוזה": ["he.txt"],
    "הדירה": ["he.txt"],
    "בחוזה": ["he.txt"],
    "کتاب": ["ar.txt"],
    "علی": ["ar.txt"],
    "احمد": ["ar.txt"],
    "سيارة": ["ar.txt"],
    "4711": ["ar.txt"],
    "۴۷۱۱": ["ar.txt"],
    "🎉": ["party.txt"],
    "👍": ["party.txt"],
    "🐄": [],
}
WILDCARDS = {
    "*15902": ["parcel.txt"],
    "*versicherungen": ["de.txt"],
    "*ratver*": ["de.txt"],
    "under*ing": ["en.txt"],
    "m*ller": ["en.txt", "plain.txt"],
    "*säkringen": ["sv.txt"],
    "car*pets*s": [],
}


@pytest.fixture(scope="module")
def library(module_shelf):
    module_shelf.index(FILES)
    return module_shelf


def marked(passage):
    return [passage.text[each.start : each.end] for each in passage.highlights]


@pytest.mark.parametrize("query", CASES)
def test_a_word_finds(library, query):
    assert library.found(query) == CASES[query]
    assert set(CASES[query]) <= set(library.found(query, typing=True))
    for hit in library.search(query).hits:
        assert marked(hit.snippets[0]) and marked(library.collection.preview(hit.id, query))
        assert hit.score == pytest.approx(sum(row.tf * row.idf * row.weight for row in hit.terms))


@pytest.mark.parametrize("query", ["calendars", "Versicherung", "Aarhus", "חוזה", "کتاب", "4711", "🎉"])
def test_exact_leaves_them_out(library, query):
    assert library.found(query, exact=True) == []


@pytest.mark.parametrize("query", WILDCARDS)
def test_a_star_stands_anywhere(library, query):
    assert library.found(query) == library.found(query, exact=True) == WILDCARDS[query]


def test_emoji_are_counted_and_highlighted_but_are_no_words(library):
    (hit,) = library.search("🎉 👍 well").hits
    assert ([row.count for row in hit.terms], hit.length) == ([3, 1, 1], 7)
    assert marked(hit.snippets[0]) == ["🎉", "🎉", "🎉", "well", "👍🏽"]


def test_a_word_counts_once_while_it_is_typed(library):
    (hit,) = library.search("refresh", typing=True).hits
    assert [(row.match, row.count) for row in hit.terms] == [("word", 1)]


def test_the_word_outranks_a_part_that_is_rarer(shelf):
    whole = {f"{number}.txt": "Print the calendars today." for number in range(4)}
    shelf.index({**whole, "part.txt": "myCalendars oldCalendars", "other.txt": "Nothing."})
    last = shelf.search("calendars").hits[-1]
    (row,) = last.terms
    assert (shelf.name(last.path), row.field, row.match, row.count, row.df) == (
        "part.txt",
        "text",
        "part",
        2,
        1,
    )


@pytest.mark.parametrize(
    ("query", "typed", "false"),
    [
        (
            "toner",
            "We have to buy toner for the printer.",
            "El tono de la voz y el tono del color son los tonos.",
        ),
        (
            "note",
            "Ho preso le note che sono sul tavolo di casa.",
            "Il Not è un Not che non si usa con il Not.",
        ),
        (
            "ricevuta",
            "Ho messo la ricevuta che mi hai dato sul tavolo.",
            "Il ricevimento è il ricevimento di lei.",
        ),
    ],
)
def test_a_false_form_never_beats_the_word(shelf, query, typed, false):
    shelf.index({"a.txt": typed, "b.txt": false, "c.txt": "Nothing that is of use here."})
    assert shelf.ranked(query)[0] == "a.txt"


def test_a_misjudged_language_loses_no_file(shelf):
    table = "Date Total of the year\n" + "fatture 12 Rossi 40\n" * 9
    prose = "We have to paste the picture on the wall of the room."
    shelf.index({"a.csv": table, "Registro fatture 2026.txt": prose, "b.txt": prose})
    assert shelf.found("fattura") == ["Registro fatture 2026.txt", "a.csv"]
    assert shelf.found("pasta") == []


def test_a_pasted_paragraph_has_no_operators(shelf):
    text = (
        'Do NOT store it below -40 degrees (or "so). The driver returns -EINVAL when the probe is too cold.'
    )
    shelf.index({"a.txt": text, "b.txt": "The driver is warm.", "c.md": text})
    assert (shelf.ranked(f"{text} ext:txt"), shelf.search(text).warnings) == (["a.txt", "b.txt"], [])


def test_an_unknown_filter_is_named_with_the_nearest(library):
    results = library.search("kind:parcel")
    assert (results.total, len(results.warnings)) == (1, 1)
    assert "kind:" in results.warnings[0] and "type:" in results.warnings[0]
    for query in ("10:30", "https://example.org/a", "mailto:ann@example.org", "std::vector", r"C:\Users"):
        assert library.search(query).warnings == []


@pytest.mark.parametrize("shape", ["word{}~", "{}*", "*{}", "1{}..99999", "word{}"])
def test_a_query_that_asks_too_much_is_trimmed(library, shape):
    results = library.search(" ".join(shape.format(number) for number in range(500)))
    assert [warning.code for warning in results.warnings] == [QueryWarning.TOO_MANY_TERMS]
    assert 25 <= len(results.terms) <= 250


def test_a_wildcard_that_fits_too_many_words_says_so(shelf):
    shelf.index({"a.txt": " ".join(f"{number}q{number % 7}" for number in range(110_000))})
    assert [warning.code for warning in shelf.search("*q*").warnings] == [QueryWarning.TOO_WIDE]


@pytest.mark.parametrize(("query", "name"), [("cv", "annaRossiCV.txt"), ("bill 12", "Bill12.txt")])
def test_a_name_has_parts_of_two_characters(shelf, query, name):
    shelf.index({"annaRossiCV.txt": "x", "Bill12.txt": "x", "Bill120.txt": "x", "opencv.txt": "myCV"})
    assert [shelf.name(hit.path) for hit in shelf.search(query, match="all").hits] == [name]


def test_endings_are_counted_alike_in_a_large_segment(shelf):
    chance = random.Random(1)
    words = [
        f"{start}{end}" for start in (*"bcdfg", "é", "e", *map(str, range(900))) for end in ("lung", "lang")
    ]
    texts = {f"{number}.txt": chance.choices(words, [40] * 12 + [1] * 1802, k=3) for number in range(4100)}
    texts["0.txt"].append("èlung")
    shelf.index({"all.zip": zip_of({name: " ".join(held) for name, held in texts.items()})})
    for pattern in ("*lung", "*1*lang", "*77lung"):
        counts = {
            name: count for name, held in texts.items() if (count := len(fnmatch.filter(held, pattern)))
        }
        hits = shelf.search(pattern, limit=5000, snippets=False).hits
        assert {hit.member: (hit.terms[0].count, sum(hit.terms[0].forms.values())) for hit in hits} == {
            name: (count, count) for name, count in counts.items()
        }
    assert marked(shelf.search("*77lung").hits[0].snippets[0])[0].endswith("77lung")
    shelf.run("check")


def test_brackets_around_one_word_do_not_require_it(shelf):
    shelf.index({"a.txt": "lease of the flat", "b.txt": "apartment"})
    assert shelf.found("lease (apartment)") == ["a.txt", "b.txt"]


def test_a_word_that_is_only_written_with_a_hyphen_is_suggested(shelf):
    shelf.index({"a.txt": "The Wi-Fi password", "b.txt": "wife"})
    assert shelf.search("wifi").suggestion == "wi-fi"


@pytest.mark.parametrize(("typed", "nearest"), [("form", "from"), ("da", "from"), ("subjet", "subject")])
def test_the_nearest_filter(shelf, typed, nearest):
    shelf.index({"a.txt": "for rossi"})
    results = shelf.search(f"{typed}:rossi", suggest=True)
    assert results.warnings[0].endswith(f"{nearest}:?") and results.suggestion is None
