"""One search, from the query's text to its results."""

import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from desktop_search.errors import DesktopSearchError
from desktop_search.index.snapshot import Snapshot
from desktop_search.messages import Message
from desktop_search.messages.queries import QueryFailure
from desktop_search.ranking import DEFAULT_FORMULA, FORMULAS
from desktop_search.search import ordering, passages, spelling
from desktop_search.search.hits import HitPage
from desktop_search.search.options import CheckedOptions
from desktop_search.search.parser import parse
from desktop_search.search.results import Preview, Results
from desktop_search.search.scoring import Scoring
from desktop_search.search.selection import Selection
from desktop_search.text.folding import folded_of
from desktop_search.text.ranges import run_starts

_MOST_RESPELLED = 8
"""Each costs a pass over the lexicon, and a query with more was pasted, not mistyped."""
_MOST_COPIES_LISTED = 100
"""Each costs a catalogue lookup, and a licence file can have thousands."""


class _Selected(NamedTuple):
    selection: Selection
    groups: list[np.ndarray]
    """The hits. Each group is listed before the next."""
    correction: str | None = None
    """The respelled query, if these are its hits because the typed one had none."""


class _ListedDocs(NamedTuple):
    docs: np.ndarray
    total: int
    copies: dict[int, list[str]]
    """The paths that are folded under each doc."""


def _select(snapshot: Snapshot, text: str, options: CheckedOptions) -> _Selected:
    selection = Selection(snapshot, parse(text, options.filters, typing=options.typing), exact=options.exact)
    within = None if options.within is None else np.isin(snapshot.column("id"), list(options.within))
    groups = selection.groups(options.match, within)
    if options.typing and not any(map(len, groups)) and (respelled := suggestion_for(selection, text)):
        other = _select(snapshot, respelled, replace(options, typing=False))
        if any(map(len, other.groups)):
            return other._replace(correction=respelled)
    return _Selected(selection, groups)


def docs_in_scope(snapshot: Snapshot, text: str, options: CheckedOptions) -> np.ndarray:
    """The hits in no order, or every live doc if nothing is asked."""
    if text.strip() or options.filters or options.within is not None:
        return all_docs(_select(snapshot, text, options).groups)
    return np.flatnonzero(snapshot.live)


def all_docs(groups: list[np.ndarray]) -> np.ndarray:
    return groups[0] if len(groups) == 1 else np.concatenate([np.zeros(0, np.intp), *groups])


def suggestion_for(selection: Selection, text: str) -> str | None:
    """The query with each word that matches nothing respelled. Filters stay as they are."""
    unknown: dict[str, bytes] = {}
    for matches in selection.terms:
        term = matches.term
        if matches.is_absent and not (term.prefix or term.edits or term in selection.stop_words):
            for written, key in zip(term.written, term.keys, strict=True):
                if not spelling.live_spellings(selection.snapshot, folded_of(key)):
                    unknown[written] = key
    better = {
        written: spelled
        for written, key in list(unknown.items())[:_MOST_RESPELLED]
        if (spelled := spelling.respell(selection.snapshot, key))
    }
    if not better:
        return None

    def respell(word: re.Match[str]) -> str:
        in_filter = not any(word.start() in span for span in selection.query.word_spans)
        return word[0] if in_filter else better[word[0]]

    # What follows a colon may be meant for a filter that does not exist.
    words = "|".join(map(re.escape, better))
    respelled = re.sub(rf"(?<![^\W_])(?<!:)(?:{words})(?![^\W_])", respell, text)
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
    snapshot: Snapshot, groups: list[np.ndarray], keys: list[ordering.SortKey], options: CheckedOptions
) -> _ListedDocs:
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
    return _ListedDocs(page, total, copies)


def search(snapshot: Snapshot, text: str, options: CheckedOptions) -> Results:
    selection, groups, correction = _select(snapshot, text, options)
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


def preview(
    snapshot: Snapshot, id: int, text: str, part: int | None, position: int | None, options: CheckedOptions
) -> Preview:
    docs = snapshot.docs_of([id])
    if not len(docs):
        raise DesktopSearchError(Message(QueryFailure.HIT_GONE))
    selection = Selection(snapshot, parse(text, typing=options.typing), exact=options.exact)
    page = HitPage(selection, Scoring(selection, FORMULAS[DEFAULT_FORMULA]), docs, with_passages=True)
    return passages.preview(snapshot, snapshot.entries(docs)[0], page.places()[0], part, position)
