"""One search, from the query's text to its results."""

import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from desktop_search.errors import DesktopSearchError
from desktop_search.index.catalogue import StoredEntry
from desktop_search.index.snapshot import Snapshot
from desktop_search.messages import Message
from desktop_search.messages.queries import QueryFailure
from desktop_search.ranking import DEFAULT_FORMULA, FORMULAS
from desktop_search.search import lines, mail, ordering, passages, spelling
from desktop_search.search.copies import fold_copies
from desktop_search.search.folder_hits import FolderSearch, asks_for_folders
from desktop_search.search.hits import HitPage
from desktop_search.search.matches import TermMatches
from desktop_search.search.options import CheckedOptions
from desktop_search.search.parser import parse
from desktop_search.search.results import Correspondence, MatchingLine, Preview, Results
from desktop_search.search.scoring import Scoring
from desktop_search.search.selection import Selection
from desktop_search.search.terms import Term, phrase
from desktop_search.search.whole_names import directories_named, docs_named
from desktop_search.text.folding import folded_of

_MOST_RESPELLED = 8
"""Each costs a pass over the lexicon, and a query with more was pasted, not mistyped."""
_LONGEST_SPLIT = 24
_MOST_FOLDERS = 20
"""Beside the files. `type:folder` lists them all."""


class _Selected(NamedTuple):
    selection: Selection
    groups: list[np.ndarray]
    """The hits. Each group is listed before the next."""
    correction: str | None = None
    """The respelled query, if these are its hits because the typed one had none."""


def _selection(snapshot: Snapshot, text: str, options: CheckedOptions) -> Selection:
    def is_found(term: Term) -> bool:
        return not TermMatches(snapshot, term, exact=False).is_absent

    parsed = parse(text, options.filters, typing=options.typing, is_found=None if options.exact else is_found)
    return Selection(snapshot, parsed, exact=options.exact)


def _select(snapshot: Snapshot, text: str, options: CheckedOptions) -> _Selected:
    selection = _selection(snapshot, text, options)
    within = None if options.within is None else np.isin(snapshot.column("id"), list(options.within))
    groups = selection.groups(options.match, within)
    if not options.exact:
        groups = _with_named_first(selection, text, groups, within, options)
    is_lost = options.typing and not any(map(len, groups)) and not asks_for_folders(selection)
    if is_lost and (respelled := suggestion_for(selection, text)):
        other = _select(snapshot, respelled, replace(options, typing=False))
        if any(map(len, other.groups)):
            return other._replace(correction=respelled)
    return _Selected(selection, groups)


def _with_named_first(
    selection: Selection,
    text: str,
    groups: list[np.ndarray],
    within: np.ndarray | None,
    options: CheckedOptions,
) -> list[np.ndarray]:
    """A name may hold what looks like operators, so a file that the query names need not pass those."""
    snapshot, words = selection.snapshot, selection.query.words
    named = docs_named(snapshot, text)
    if any(map(len, named)):
        passes = selection.passing_filters()
    else:
        # The name may stand beside filters.
        named = docs_named(snapshot, words if words != text.strip() else "")
        if not any(map(len, named)):
            return groups
        passes = np.zeros(len(snapshot), bool)
        passes[ordering.joined(groups)] = True
    if within is not None:
        passes &= within
    first = [docs[passes[docs]] for docs in named]
    all_named = np.sort(np.concatenate(first))
    for last in selection.terms[-1:]:
        last.whole_names = all_named
    others = [group[~np.isin(group, all_named)] for group in groups]
    if len(all_named):
        # Files with only some words of a name, such as its extension, would flood the list.
        others = others[:1]
    if options.sort != "score":
        return [np.union1d(all_named, ordering.joined(others[:1])), *others[1:]]
    return [*first, *others]


def docs_in_scope(snapshot: Snapshot, text: str, options: CheckedOptions) -> np.ndarray:
    """The hits in no order, or every live doc if nothing is asked."""
    if text.strip() or options.filters or options.within is not None:
        return ordering.joined(_select(snapshot, text, options).groups)
    return np.flatnonzero(snapshot.live)


def _hyphenated(snapshot: Snapshot, word: str) -> str | None:
    """`wifi` for `Wi-Fi`."""
    for cut in range(1, min(len(word), _LONGEST_SPLIT) - 1) if word.isalpha() else ():
        for term in phrase(parted := f"{word[:cut]}-{word[cut:]}"):
            if not TermMatches(snapshot, term, exact=True).is_absent:
                return parted
    return None


def suggestion_for(selection: Selection, text: str) -> str | None:
    """The query with each word that matches nothing respelled. Filters stay as they are."""
    snapshot = selection.snapshot
    if any(len(matches.whole_names) for matches in selection.terms) or directories_named(snapshot, text):
        return None
    unknown: dict[str, bytes] = {}
    for matches in selection.terms:
        term = matches.term
        if matches.is_absent and not (
            term.prefix or term.edits or not term.keys or term in selection.stop_words
        ):
            for written, key in zip(term.written, term.keys, strict=True):
                if not spelling.live_spellings(snapshot, folded_of(key)):
                    unknown[written] = key
    better = {
        written: spelled
        for written, key in list(unknown.items())[:_MOST_RESPELLED]
        if (spelled := _hyphenated(snapshot, written) or spelling.respell(snapshot, key))
    }
    if not better:
        return None

    def respell(word: re.Match[str]) -> str:
        in_filter = not any(word.start() in span for span in selection.query.word_spans)
        return word[0] if in_filter else better[word[0]]

    # What stands beside a colon may be meant for a filter that does not exist.
    words = "|".join(map(re.escape, better))
    respelled = re.sub(rf"(?<![^\W_])(?<!:)(?:{words})(?![^\W_]|:\w)", respell, text)
    return respelled if respelled != text else None


def _results_of_folders(selection: Selection, options: CheckedOptions) -> Results:
    hits, total = FolderSearch(selection).as_hits(
        options.offset, options.limit, by_name=options.sort == "name"
    )
    return Results(
        documents=selection.snapshot.documents,
        total=total,
        hits=hits,
        terms=Scoring(selection, FORMULAS[options.formula]).terms,
        warnings=selection.warnings,
        formula=options.formula,
        mean_length=selection.snapshot.mean_length,
    )


def search(snapshot: Snapshot, text: str, options: CheckedOptions) -> Results:
    selection, groups, correction = _select(snapshot, text, options)
    if asks_for_folders(selection):
        return _results_of_folders(selection, options)
    total = sum(map(len, groups))
    suggestion = correction or (suggestion_for(selection, text) if options.suggest or not total else None)
    scoring = Scoring(selection, FORMULAS[options.formula])
    keys = ordering.sort_keys(options.sort, selection, scoring)
    copies: dict[int, list[StoredEntry]] = {}
    if options.fold_copies:
        docs, total, copies = fold_copies(snapshot, groups, keys, options.offset, options.limit)
    else:
        docs = ordering.first_of_groups(groups, keys, options.offset + options.limit)[options.offset :]
    lists_folders = not options.offset and options.within is None
    return Results(
        documents=snapshot.documents,
        total=total,
        hits=HitPage(selection, scoring, docs, with_passages=options.snippets).hits(copies)
        if len(docs)
        else [],
        terms=scoring.terms,
        suggestion=suggestion,
        corrected=correction is not None,
        warnings=selection.warnings,
        formula=options.formula,
        mean_length=snapshot.mean_length,
        folders=FolderSearch(selection).listed(_MOST_FOLDERS) if lists_folders else [],
    )


def _doc_with(snapshot: Snapshot, id: int) -> np.ndarray:
    docs = snapshot.docs_of([id])
    if not len(docs):
        raise DesktopSearchError(Message(QueryFailure.HIT_GONE))
    return docs


def _places_in(
    snapshot: Snapshot, id: int, text: str, options: CheckedOptions
) -> tuple[StoredEntry, list[passages.Places]]:
    docs = _doc_with(snapshot, id)
    selection = _selection(snapshot, text, replace(options, filters=()))
    page = HitPage(selection, Scoring(selection, FORMULAS[DEFAULT_FORMULA]), docs, with_passages=True)
    return snapshot.entries(docs)[0], page.places()[0]


def preview(
    snapshot: Snapshot, id: int, text: str, part: int | None, position: int | None, options: CheckedOptions
) -> Preview:
    if id < 0:  # A folder.
        return passages.NO_PREVIEW
    return passages.preview(snapshot, *_places_in(snapshot, id, text, options), part, position)


def matching_lines(snapshot: Snapshot, id: int, text: str, options: CheckedOptions) -> list[MatchingLine]:
    if id < 0:
        return []
    entry, places = _places_in(snapshot, id, text, options)
    if not places or not lines.has_lines(snapshot, entry):
        return []
    return list(
        lines.matching_lines(snapshot, entry, np.unique(np.concatenate([each.firsts for each in places])))
    )


def correspondence(snapshot: Snapshot, id: int) -> Correspondence:
    return mail.correspondence(snapshot, int(_doc_with(snapshot, id)[0]))
