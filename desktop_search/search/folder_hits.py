"""Folders as results of their own: those whose names match a query."""

import os
from typing import NamedTuple

import numpy as np
from whoosh import query

from desktop_search import ranking
from desktop_search.index.catalogue import Directory
from desktop_search.search.conditions import InFolder, OfType
from desktop_search.search.folders import Folders
from desktop_search.search.parser import Leaf, positive_leaves
from desktop_search.search.results import FolderHit, Hit, TermScore
from desktop_search.search.selection import Selection
from desktop_search.search.terms import Term
from desktop_search.search.whole_names import directories_named

_SHORTEST_LISTED_PIECE = 4
"""Three letters are in too many names to offer those folders unasked."""


class _Found(NamedTuple):
    directory: Directory
    rows: list[TermScore]

    @property
    def score(self) -> float:
        return sum(row.contribution for row in self.rows)


def _required(selection: Selection) -> list[Leaf]:
    return [leaf for tree in selection.query.strict for leaf in positive_leaves(tree)]


def asks_for_folders(selection: Selection) -> bool:
    types = [leaf.test for leaf in _required(selection) if isinstance(leaf.test, OfType)]
    return bool(types) and all(each.folders and not each.codes for each in types)


class FolderSearch:
    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._folders = Folders.of(selection.snapshot)
        self._is_asked = asks_for_folders(selection)

    def _own(self, term: Term) -> dict[int, int]:
        takes_pieces = self._is_asked or len(term.label) >= _SHORTEST_LISTED_PIECE
        found = self._selection.matches_of(term).folders
        return {number: each.count for number, each in found.items() if takes_pieces or not each.is_piece}

    def _passes(self, tree: query.Query) -> np.ndarray:
        """By directory id. A folder has no size, date or sender, so it passes no filter on those."""
        if not isinstance(tree, Leaf):
            masks = [self._passes(child) for child in tree.children()]
            if isinstance(tree, query.Not):
                return ~masks[0]
            return (np.logical_or if isinstance(tree, query.Or) else np.logical_and).reduce(masks)
        passes = np.zeros(self._folders.size, bool)
        if isinstance(tree.test, Term) and tree.filter_field is None:
            return self._folders.along_paths(self._own(tree.test)) > 0
        if isinstance(tree.test, Term) and tree.filter_field == "name":
            passes[list(self._own(tree.test))] = True
        elif isinstance(tree.test, InFolder):
            passes[tree.test.directories(self._selection.snapshot)] = True
        elif isinstance(tree.test, OfType):
            passes[:] = tree.test.folders
        return passes

    def _find(self) -> list[_Found]:
        snapshot, parsed = self._selection.snapshot, self._selection.query
        named = directories_named(snapshot, parsed.text) or directories_named(snapshot, parsed.words)
        found = [_Found(directory, []) for directory in named] or self._by_words()
        return sorted(
            (each for each in found if each.directory.id not in snapshot.hidden_directories), key=_order
        )

    def _by_words(self) -> list[_Found]:
        """A folder's own name has some of the words, and its path has them all."""
        selection = self._selection
        named = [leaf.test for leaf in _required(selection) if leaf.filter_field == "name"]
        terms = [each.term for each in selection.terms if each.term not in selection.stop_words]
        owned = {term: self._own(term) for term in (*terms, *named) if isinstance(term, Term)}
        candidates = {number for own in owned.values() for number in own}
        if not candidates and (owned or not self._is_asked):
            return []
        passes = np.ones(self._folders.size, bool)
        for tree in selection.query.strict:
            passes &= self._passes(tree)
        for term in set(selection.query.optional).intersection(terms):
            passes &= self._folders.along_paths(owned[term]) > 0
        return [
            _Found(
                directory,
                [self._row(term, owned[term], directory) for term in terms if directory.id in owned[term]],
            )
            for directory in self._folders.directories
            if (directory.id in candidates or not owned) and passes[directory.id]
        ]

    def _row(self, term: Term, own: dict[int, int], directory: Directory) -> TermScore:
        """Scored among the folders, as a name is among the files."""
        formula, match = (
            ranking.FORMULAS[ranking.DEFAULT_FORMULA],
            self._selection.matches_of(term).folders[directory.id],
        )
        tf = float(formula.tf(match.count, ranking.Sizes()))
        idf = float(formula.idf(len(self._folders.directories), len(own)))
        weight = ranking.FIELD_WEIGHTS["name piece" if match.is_piece else "name"]
        value = float(ranking.contribution(tf, idf, weight))
        return TermScore(
            term.label,
            "name",
            match.count,
            len(own),
            tf,
            idf,
            weight,
            value,
            {},
            "piece" if match.is_piece else "word",
        )

    def listed(self, most: int) -> list[FolderHit]:
        return [
            FolderHit(os.fsdecode(each.directory.path), each.directory.offline)
            for each in self._find()[:most]
        ]

    def as_hits(self, offset: int, limit: int, *, by_name: bool) -> tuple[list[Hit], int]:
        """Those of one page, and the number of all."""
        found = self._find()
        if by_name:
            found.sort(key=lambda each: os.path.basename(each.directory.path).lower())
        return [_hit_of(each) for each in found[offset : offset + limit]], len(found)


def _order(found: _Found) -> tuple[float, int, int, bytes]:
    """Of equal matches, the one with the least else in its name, and then the one nearest the top."""
    path = found.directory.path
    return (
        -found.score,
        len(os.path.basename(path)) if found.rows else 0,
        path.count(os.fsencode(os.sep)),
        path,
    )


def _hit_of(found: _Found) -> Hit:
    directory = found.directory
    return Hit(
        id=-directory.id,
        path=os.fsdecode(directory.path),
        member=None,
        page=None,
        offline=directory.offline,
        score=found.score,
        length=0,
        missing=[],
        terms=found.rows,
        snippets=[],
        title="",
        author="",
        kind="folder",
        language="",
        modified=0,
        date=None,
        size=0,
        max_count=0,
        norm=0.0,
    )
