"""One search, from the query's text to its results."""

import re
from dataclasses import replace

import numpy as np

from desktop_search.errors import DesktopSearchError
from desktop_search.index.snapshot import Snapshot
from desktop_search.ranking import DEFAULT_FORMULA, FORMULAS
from desktop_search.search import ordering, passages, spelling
from desktop_search.search.hits import HitPage
from desktop_search.search.options import SearchOptions
from desktop_search.search.parser import parse
from desktop_search.search.results import Preview, Results
from desktop_search.search.scoring import Scoring
from desktop_search.search.selection import Selection
from desktop_search.text.folding import folded_of
from desktop_search.text.ranges import run_starts

_MOST_RESPELLED = 8
_MOST_COPIES_LISTED = 100


def select(
    snapshot: Snapshot, text: str, options: SearchOptions
) -> tuple[Selection, list[np.ndarray], str | None]:
    """The hits in groups, and the respelled query if they are its hits because the typed one had none."""
    selection = Selection(snapshot, parse(text, typing=options.typing), exact=options.exact)
    within = None if options.within is None else np.isin(snapshot.column("id"), list(options.within))
    groups = selection.groups(options.match, within)
    if options.typing and not any(map(len, groups)) and (respelled := suggestion_for(selection, text)):
        other, other_groups, _ = select(snapshot, respelled, replace(options, typing=False))
        if any(map(len, other_groups)):
            return other, other_groups, respelled
    return selection, groups, None


def all_docs(groups: list[np.ndarray]) -> np.ndarray:
    return groups[0] if len(groups) == 1 else np.concatenate([np.zeros(0, np.intp), *groups])


def suggestion_for(selection: Selection, text: str) -> str | None:
    """The query with each word that matches nothing respelled."""
    unknown: dict[str, bytes] = {}
    for matches in selection.terms:
        term = matches.term
        if matches.is_absent and not (term.prefix or term.edits or term in selection.stop_words):
            words = zip(term.written, term.keys, strict=True)
            unknown |= {
                w: key for w, key in words if not spelling.live_spellings(selection.snapshot, folded_of(key))
            }
    respelled = text
    for written, key in list(unknown.items())[:_MOST_RESPELLED]:
        if better := spelling.respell(selection.snapshot, key):
            respelled = re.sub(rf"(?<![^\W_])(?<!:){re.escape(written)}(?![^\W_])", better, respelled)
    return respelled if respelled != text else None


def _first(groups: list[np.ndarray], keys: list[ordering.SortKey], count: int) -> np.ndarray:
    ordered = []
    for group in groups:
        ordered.append(ordering.first(group, keys, count))
        count -= len(ordered[-1])
    return all_docs(ordered)


def _text_keys(snapshot: Snapshot, docs: np.ndarray) -> np.ndarray:
    """Equal for documents with the same text. Files without text are no copies of each other."""
    return np.where(
        snapshot.values("length", docs) > 0, snapshot.values("text_hash", docs), docs.astype(np.uint64)
    )


def _first_without_copies(
    snapshot: Snapshot, groups: list[np.ndarray], keys: list[ordering.SortKey], options: SearchOptions
) -> tuple[np.ndarray, int, dict[int, list[str]]]:
    docs, wanted = all_docs(groups), options.offset + options.limit
    text_keys = _text_keys(snapshot, docs)
    total, count = len(run_starts(np.sort(text_keys))), 2 * wanted
    while True:
        ordered = _first(groups, keys, count)
        leaders = ordered[np.sort(np.unique(_text_keys(snapshot, ordered), return_index=True)[1])]
        if len(leaders) >= min(wanted, total):
            break
        count *= 4
    page = leaders[options.offset : wanted]
    leader_of = dict(zip(_text_keys(snapshot, page).tolist(), page.tolist(), strict=True))
    followers: dict[int, list[int]] = {}
    shared = np.flatnonzero(np.isin(text_keys, np.array(list(leader_of), np.uint64)))
    for doc, text_key in zip(docs[shared].tolist(), text_keys[shared].tolist(), strict=True):
        if doc != leader_of[text_key]:
            followers.setdefault(leader_of[text_key], []).append(doc)
    copies = {
        leader: sorted(entry.path for entry in snapshot.entries(np.array(others[:_MOST_COPIES_LISTED])))
        for leader, others in followers.items()
    }
    return page, total, copies


def search(snapshot: Snapshot, text: str, options: SearchOptions) -> Results:
    selection, groups, correction = select(snapshot, text, options)
    total = sum(map(len, groups))
    suggestion = correction or (suggestion_for(selection, text) if options.suggest or not total else None)
    scoring = Scoring(selection, FORMULAS[options.formula])
    keys = ordering.sort_keys(options.sort, selection, scoring)
    copies: dict[int, list[str]] = {}
    if options.fold_copies:
        docs, total, copies = _first_without_copies(snapshot, groups, keys, options)
    else:
        docs = _first(groups, keys, options.offset + options.limit)[options.offset :]
    return Results(
        documents=snapshot.documents,
        total=total,
        hits=HitPage(selection, scoring, docs, with_passages=options.snippets).hits(copies)
        if len(docs)
        else [],
        terms=scoring.terms,
        suggestion=suggestion,
        corrected=correction is not None,
        warnings=list(dict.fromkeys(selection.query.warnings)),
        formula=options.formula,
        mean_length=snapshot.mean_length,
    )


def preview(snapshot: Snapshot, id: int, text: str, part: int | None, options: SearchOptions) -> Preview:
    docs = snapshot.docs_of([id])
    if not len(docs):
        raise DesktopSearchError("This file has changed or gone since the search.")
    selection = Selection(snapshot, parse(text, typing=options.typing), exact=options.exact)
    page = HitPage(selection, Scoring(selection, FORMULAS[DEFAULT_FORMULA]), docs, with_passages=True)
    return passages.preview(snapshot, snapshot.entries(docs)[0], page.places()[0], part)
