import pytest

from tests.conftest import Shelf

# A text, a word typed, and the form of it that the text holds.
TEXTS = {
    "en": ("The dogs were barking at the cars in the street.", "bark", "barking"),
    "it": ("Il mio caro amico ha comprato delle mele rosse per la nonna.", "mela", "mele"),
    "es": (
        "Estaba imprimiendo las cartas para los vecinos y sus flores, muy caro.",
        "imprimir",
        "imprimiendo",
    ),
    "fr": ("Les chevaux sont dans le pré avec une vieille jument.", "cheval", "chevaux"),
    "de": ("Die alten Häuser stehen nicht mehr auf dem Berg, es war Krieg.", "haus", "häuser"),
    "pt": ("As crianças não estavam brincando com os seus amigos na praia.", "brincar", "brincando"),
    "nl": ("De kinderen hebben het niet over een van hun boeken gehad.", "boek", "boeken"),
    "ru": ("Мы долго говорили о старых книгах и письмах.", "книга", "книгах"),
    "el": ("Οι άνθρωποι διαβάζουν βιβλία στην πόλη.", "άνθρωπος", "άνθρωποι"),
    "sv": ("Det är inte lätt att hitta bilarna och cyklarna som vi hade.", "bilar", "bilarna"),
}
# A language, a text with hardly a stop word, and a form that finds it.
NOTES = [
    ("en", "The dogs were barking at the cars in the street.", "dog"),
    ("it", "La mucca marrone dorme.", "marroni"),
    ("it", "I gatti dormono in giardino.", "gatto"),
    ("de", "Herr Müller kauft Bücher.", "buch"),
    ("pt", "As canções de amor.", "canção"),
    ("pt", "Os animais do parque.", "animal"),
    ("nl", "De fietsen staan buiten.", "fiets"),
    ("nl", "Het paard is niet van mij.", "paarden"),
]


@pytest.fixture(scope="module")
def library(module_shelf):
    module_shelf.index({f"{code}.txt": text for code, (text, _, _) in TEXTS.items()})
    return module_shelf


@pytest.mark.parametrize("code", TEXTS)
def test_forms_need_no_set_up(library, code):
    _, typed, form = TEXTS[code]
    (hit,) = library.search(typed).hits
    assert (library.name(hit.path), hit.language, hit.terms[0].forms) == (f"{code}.txt", code, {form: 1})
    assert library.found(typed, exact=True) == []


@pytest.fixture(scope="module")
def notes(tmp_path_factory):
    shelf = Shelf(tmp_path_factory.mktemp("notes"))
    with shelf.collection:
        shelf.index({f"{number}.txt": text for number, (_, text, _) in enumerate(NOTES)})
        yield shelf


@pytest.mark.parametrize(("code", "text", "typed"), NOTES)
def test_a_few_words_tell_their_language_in_a_mixed_folder(notes, code, text, typed):
    assert [(hit.language, hit.snippets[0].text) for hit in notes.search(typed).hits] == [(code, text)]


def test_forms_stay_in_their_language(library):
    assert library.found("car") == ["en.txt"]
    assert library.found("flor") == ["es.txt"]
    assert library.found("amicos") == []


def test_a_stop_word_of_another_language_counts_in_full(library):
    def stop_words(query):
        return [term.term for term in library.search(query).terms if term.stop_word]

    assert stop_words("street war") == []
    assert stop_words("berg war") == ["war"]
    assert stop_words("where is the street") == ["where", "is", "the"]


def test_a_short_file_takes_the_language_of_its_neighbours(shelf):
    shelf.index(
        {"it/long.txt": TEXTS["it"][0], "it/list.txt": "mucche pecore", "en/long.txt": TEXTS["en"][0]}
    )
    shelf.index({"en/list.txt": "mucche horses", "en/menu.txt": "pizza recipes"})
    rows = [(shelf.name(hit.path), hit.language, hit.terms[0].match) for hit in shelf.search("mucca").hits]
    assert rows == [("it/list.txt", "it", "word"), ("en/list.txt", "en", "form")]
    assert shelf.found("horse") == ["en/list.txt"]
    assert shelf.found("recipe") == ["en/menu.txt"]


def test_counts_and_df_cover_all_forms(shelf):
    shelf.index(
        {
            "a.txt": "He runs and she is running, so they run and run.",
            "b.txt": "The runs of it.",
            "c.txt": "no",
        }
    )
    (row,) = next(hit for hit in shelf.search("Running").hits if hit.path.endswith("a.txt")).terms
    assert (row.term, row.count, row.df, row.forms) == ("running", 4, 2, {"run": 2, "runs": 1, "running": 1})


def test_the_spelling_typed_wins_a_tie(shelf):
    shelf.index(
        {"a.txt": "el ano de los gatos", "b.txt": "el año de los gatos", "c.txt": "el gato de los anos"}
    )
    assert shelf.ranked("año")[0] == "b.txt"
    assert shelf.ranked("ano")[0] == "a.txt"
    assert shelf.ranked("gato")[0] == "c.txt"


def test_a_word_typed_without_its_accent_has_its_forms(shelf):
    shelf.index(
        {"a.txt": "Las canciones de los niños son para ti.", "b.txt": "La canción es de los niños y para ti."}
    )
    assert shelf.found("cancion") == shelf.found("canción") == ["a.txt", "b.txt"]


def test_a_loan_is_no_form_of_an_italian_word(shelf):
    shelf.index({"a.txt": "Il codice è in git, che non è stato aggiornato per la nuova versione del sito."})
    assert shelf.found("gita") == []
