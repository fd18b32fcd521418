"""Keywords, neighbours and the exported matrix, against counts made by scikit-learn and SciPy's distances."""

import math
import random
import subprocess
import sys

import numpy as np
import pytest
from pytest import approx
from scipy.io import mmread
from scipy.spatial.distance import cdist
from sklearn.feature_extraction.text import CountVectorizer

from desktop_search.errors import CancelledError, DesktopSearchError
from desktop_search.ranking import FORMULAS
from desktop_search.vectors import METRICS, distances, reading, slabs
from desktop_search.vectors.export import export
from desktop_search.vectors.keywords import keywords
from desktop_search.vectors.similar import similar
from desktop_search.vectors.subject import from_index, from_text
from tests.vectors.helpers import doc_named, fill, names, prose, snapshot_of


def text(seed):
    rng = random.Random(seed)
    accented = rng.choices(["città", "citta", "Città", "cittá", "è", "e", "perché"], k=rng.randint(0, 4))
    return " ".join([prose(seed, rng.randint(20, 2500)), "everywhere", *accented])


ROUNDS = [
    {f"d{number:02}.txt": text(number) for number in range(25)},
    {f"d{number:02}.txt": text(number) for number in range(25, 40)}
    | {"blank.txt": "...", "copy.txt": text(0)},
    {"d03.txt": None, "d30.txt": text(99)},
]
TEXTS = {
    name: content
    for name, content in sorted((ROUNDS[0] | ROUNDS[1] | ROUNDS[2]).items())
    if content not in (None, "...")
}
VECTORIZER = CountVectorizer(strip_accents="unicode", token_pattern=r"\w+")
COUNTS = VECTORIZER.fit_transform(TEXTS.values()).toarray()
WORDS = list(VECTORIZER.get_feature_names_out())


def expected_vectors(formula, counts=COUNTS):
    n, df, documents = np.maximum(counts, 1), (COUNTS > 0).sum(axis=0), len(COUNTS)
    length, damped = counts.sum(axis=1, keepdims=True), (1 + np.log(n)) * (counts > 0)
    saturating = 2.2 * n / (n + 1.2 * (0.25 + 0.75 * length / COUNTS.sum(axis=1).mean()))
    tf = {
        "classic": n / length,
        "raw": n,
        "log": damped,
        "max": 0.5 + 0.5 * n / n.max(axis=1, keepdims=True),
        "cosine": damped / np.linalg.norm(damped, axis=1, keepdims=True),
    }.get(formula, saturating)
    idf = np.log(1 + (documents - df + 0.5) / (df + 0.5)) if formula == "bm25" else np.log10(documents / df)
    return tf * idf * (counts > 0)


def expected_distances(vector, formula, metric):
    row = cdist([vector], expected_vectors(formula), metric.replace("manhattan", "cityblock"))[0]
    return dict(zip(TEXTS, row, strict=True))


def distances_of(found):
    return dict(zip(names(hit.path for hit in found.hits), (hit.distance for hit in found.hits), strict=True))


@pytest.fixture(scope="module")
def filled(module_shelf):
    return fill(module_shelf, *ROUNDS)


@pytest.fixture(params=["roomy", "cramped"])
def snapshot(filled, request, monkeypatch):
    if request.param == "cramped":
        monkeypatch.setattr(slabs, "_SLAB_POSTINGS", 1)
        monkeypatch.setattr(slabs, "_MOST_LOOKUP_WORDS", 30)
        monkeypatch.setattr(distances, "_HELD_POSTINGS", 100)
        monkeypatch.setattr(reading, "BATCH_BYTES", 100)
    with snapshot_of(filled) as snapshot:
        yield snapshot


@pytest.mark.parametrize("formula", FORMULAS)
def test_export_is_the_tf_idf_matrix(snapshot, tmp_path, formula):
    export(snapshot, tmp_path, formula)
    assert names((tmp_path / "documents.txt").read_text().splitlines()) == list(TEXTS)
    terms = (tmp_path / "terms.txt").read_text("utf-8").splitlines()
    assert list(map(VECTORIZER.build_preprocessor(), terms)) == WORDS
    assert {"città", "perché"} <= set(terms)
    np.testing.assert_allclose(mmread(tmp_path / "matrix.mtx").toarray(), expected_vectors(formula), 1e-6)


@pytest.mark.parametrize("formula", FORMULAS)
def test_keywords_are_the_heaviest_coordinates(snapshot, formula):
    found = keywords(snapshot, from_index(snapshot, doc_named(snapshot, "d05.txt")), formula, 15).terms
    row = list(TEXTS).index("d05.txt")
    vector = expected_vectors(formula)[row]
    assert [word.weight for word in found] == approx(sorted(vector, reverse=True)[:15])
    for word in found:
        column = WORDS.index(word.term)
        assert (word.count, word.df) == (COUNTS[row, column], np.count_nonzero(COUNTS[:, column]))
        assert word.tf * word.idf == approx(vector[column])


@pytest.mark.parametrize("formula", FORMULAS)
@pytest.mark.parametrize("metric", METRICS)
def test_distances_are_scipys(snapshot, metric, formula):
    found = similar(snapshot, from_index(snapshot, doc_named(snapshot, "d00.txt")), metric, formula, 100)
    expected = expected_distances(expected_vectors(formula)[list(TEXTS).index("d00.txt")], formula, metric)
    del expected["d00.txt"]
    assert distances_of(found) == approx(expected, rel=1e-5, abs=1e-9)
    assert [hit.distance for hit in found.hits] == approx(sorted(expected.values()), rel=1e-5, abs=1e-9)
    assert found.hits[0].distance == 0


@pytest.mark.parametrize("metric", METRICS)
def test_a_text_outside_the_index_may_come_in_any_pieces(snapshot, metric):
    outside = text(1234) + " unheard of"
    pieces = (outside[start : start + 7] for start in range(0, len(outside), 7))
    found = similar(snapshot, from_text(snapshot, pieces, "new.txt"), metric, "log", 100)
    vector = expected_vectors("log", VECTORIZER.transform([outside]).toarray())[0]
    assert distances_of(found) == approx(expected_distances(vector, "log", metric))


def test_shared_words_add_most_to_the_cosine(snapshot):
    vectors = dict(zip(TEXTS, expected_vectors("log"), strict=True))
    for hit in similar(
        snapshot, from_index(snapshot, doc_named(snapshot, "d05.txt")), "cosine", "log", 5
    ).hits:
        products = vectors["d05.txt"] * vectors[names([hit.path])[0]]
        shown = [products[WORDS.index(VECTORIZER.build_preprocessor()(word))] for word in hit.shared]
        assert shown == approx(sorted(products, reverse=True)[:8])


def test_cancelling_leaves_nothing_behind(snapshot, tmp_path):
    def cancel(done, total):
        if done > total / 20:
            raise CancelledError

    subject = from_index(snapshot, doc_named(snapshot, "d00.txt"))
    with pytest.raises(CancelledError):
        export(snapshot, tmp_path, "log", cancel)
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(CancelledError):
        similar(snapshot, subject, "cosine", "log", 5, cancel)
    assert names([similar(snapshot, subject, "cosine", "log", 5).hits[0].path]) == ["copy.txt"]


def test_bad_requests_are_explained(snapshot):
    subject = from_index(snapshot, doc_named(snapshot, "d00.txt"))
    with pytest.raises(DesktopSearchError, match=r"no text in .*blank\.txt"):
        from_index(snapshot, doc_named(snapshot, "blank.txt"))
    with pytest.raises(DesktopSearchError, match="no metric 'hamming'"):
        similar(snapshot, subject, "hamming", "log", 5)
    with pytest.raises(DesktopSearchError, match="no formula 'best'"):
        keywords(snapshot, subject, "best", 5)
    assert similar(snapshot, subject, "cosine", "log", 0).hits == []


def test_words_keep_their_accents_and_ties_go_by_path(indexed):
    snapshot = indexed(
        {"a.txt": "Città città citta mare", "z.txt": "citta", "c.txt": "monte"}, {"b.txt": "citta"}
    )
    subject = from_index(snapshot, doc_named(snapshot, "a.txt"))
    assert [(word.term, word.count, word.weight) for word in keywords(snapshot, subject, "log", 5).terms] == [
        ("mare", 1, approx(math.log10(4))),
        ("città", 3, approx((1 + math.log(3)) * math.log10(4 / 3))),
    ]
    hits = similar(snapshot, subject, "cosine", "log", 5).hits
    assert [(*names([hit.path]), *hit.shared) for hit in hits] == [("b.txt", "città"), ("z.txt", "città")]
    assert similar(snapshot, subject, "cosine", "log", 1).hits == hits[:1]


@pytest.mark.parametrize("files", [{}, {"only.txt": "one two two"}])
def test_an_index_of_no_or_one_document(indexed, tmp_path, files):
    snapshot = indexed(files)
    subject = (
        from_index(snapshot, doc_named(snapshot, "only.txt")) if files else from_text(snapshot, ["two"], "x")
    )
    assert [word.term for word in keywords(snapshot, subject, "bm25", 5).terms] == ["two", "one"] * len(files)
    assert [similar(snapshot, subject, metric, "log", 5).hits for metric in METRICS] == [[]] * 4
    export(snapshot, tmp_path / "out", "log")
    assert mmread(tmp_path / "out/matrix.mtx").shape == (len(files), 2 * len(files))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_export_keeps_odd_names_on_one_line(indexed, tmp_path):
    snapshot = indexed({"a\nb.txt": "one", "c\udcff.txt": "two", "d\u2028é.txt": "three"})
    export(snapshot, tmp_path / "out", "log")
    rows = (tmp_path / "out/documents.txt").read_text("utf-8").splitlines()
    assert names(rows) == [r"a\u000ab.txt", r"c\udcff.txt", r"d\u2028é.txt"]


def test_export_replaces_only_an_earlier_export(snapshot, tmp_path):
    (tmp_path / "terms.txt").write_text("Terms and conditions")
    with pytest.raises(DesktopSearchError, match=r"terms\.txt' is not from an earlier export"):
        export(snapshot, tmp_path, "log")
    with pytest.raises(DesktopSearchError, match="Cannot export to"):
        export(snapshot, tmp_path / "terms.txt", "log")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Terms and conditions"]
    export(snapshot, tmp_path / "out", "log")
    export(snapshot, tmp_path / "out", "raw")
    np.testing.assert_allclose(mmread(tmp_path / "out/matrix.mtx").toarray(), expected_vectors("raw"))


def test_scipy_is_loaded_only_when_needed():
    modules = ", ".join(
        f"desktop_search.vectors.{name}" for name in ("keywords", "similar", "duplicates", "export")
    )
    subprocess.run(
        [sys.executable, "-c", f"import sys, {modules}; assert 'scipy' not in sys.modules"], check=True
    )
