"""Which docs a query finds, and which of its words are stop words."""

from collections import Counter
from functools import cached_property, reduce

import numpy as np
from whoosh import query

from desktop_search.index.snapshot import Snapshot
from desktop_search.messages import Message
from desktop_search.messages.queries import QueryWarning
from desktop_search.search.conditions import InFolder
from desktop_search.search.filters import PEOPLE_FILTERS, WORD_FILTERS
from desktop_search.search.limits import MOST_TERMS_WITH_PARTS, Allowance
from desktop_search.search.mail import keep_address
from desktop_search.search.matches import ANYWHERE, AS_WORDS, TermMatches
from desktop_search.search.parser import Leaf, Query, all_leaves, positive_leaves
from desktop_search.search.terms import Term
from desktop_search.text.languages import LANGUAGES, members_of, stop_words

_LANGUAGE_SAMPLE = 2000
"""Docs of each word that vote: plenty for a rough share."""
_MINOR_LANGUAGE = 3
"""A language counts with a third of the leader's votes, as many collections have two."""


class Selection:
    def __init__(self, snapshot: Snapshot, parsed: Query, *, exact: bool) -> None:
        self.snapshot = snapshot
        self.query = parsed
        self._exact = exact
        self._matches: dict[Term, TermMatches] = {}
        self.repeats = Counter(parsed.wanted())
        self._allowance = Allowance()
        self._with_parts = len(self.repeats) <= MOST_TERMS_WITH_PARTS
        self.terms = [self.matches_of(term) for term in self.repeats]

    def matches_of(self, term: Term) -> TermMatches:
        if term not in self._matches:
            self._matches[term] = TermMatches(
                self.snapshot, term, self._allowance, exact=self._exact, with_parts=self._with_parts
            )
        return self._matches[term]

    @property
    def warnings(self) -> list[str]:
        """Ask after the terms have been looked up."""
        spent = [Message(QueryWarning.TOO_WIDE)] if self._allowance.refusals else []
        tests = [leaf.test for tree in self.query.strict for leaf in all_leaves(tree)]
        lost = [
            Message(QueryWarning.NO_SUCH_FOLDER, text=test.folder)
            for test in tests
            if isinstance(test, InFolder) and not test.directories(self.snapshot)
        ]
        return list(dict.fromkeys([*self.query.warnings, *lost, *spent]))

    @cached_property
    def stop_words(self) -> set[Term]:
        """`war` is a stop word in German only, so the query's language decides.

        That is the language of the files that its other words find, or one with two stop words in it.
        """
        masks = {
            term: mask for term in self.repeats if term.is_word and (mask := stop_words().get(term.keys[0]))
        }
        if not masks:
            return set()
        found = [matches["text"].docs for matches in self.terms if matches.term not in masks]
        found = [docs for docs in found if len(docs)] or [
            self.matches_of(term)["text"].docs for term in masks
        ]
        sample = np.concatenate([docs[:: len(docs) // _LANGUAGE_SAMPLE + 1] for docs in found])
        votes = np.bincount(self.snapshot.languages.take(sample), minlength=len(LANGUAGES))
        members = members_of(np.array(list(masks.values()), np.uint64))
        typed = members.sum(axis=0)
        spoken = (_MINOR_LANGUAGE * votes >= votes.max()) | (typed >= max(2, typed.max()))
        return {term for term, languages in zip(masks, members, strict=True) if (languages & spoken).any()}

    def _nothing(self) -> np.ndarray:
        return np.zeros(len(self.snapshot), bool)

    def _passes(self, tree: query.Query, negated: bool = False) -> np.ndarray:
        if isinstance(tree, Leaf):
            if not isinstance(tree.test, Term):
                return tree.test.passes(self.snapshot)
            if tree.filter_field:
                matches = TermMatches(
                    self.snapshot, tree.test, self._allowance, exact=self._exact, is_name_filter=True
                )
                passes = matches.mark(self._nothing(), WORD_FILTERS[tree.filter_field])
                if tree.filter_field in PEOPLE_FILTERS and "@" in tree.test.label:
                    keep_address(self.snapshot, passes, tree.test, is_sender=tree.filter_field == "from")
                return passes
            # `-art` is not meant for `quarterly.txt`.
            return self.matches_of(tree.test).mark(self._nothing(), AS_WORDS if negated else ANYWHERE)
        children = (self._passes(child, negated != isinstance(tree, query.Not)) for child in tree.children())
        if isinstance(tree, query.Not):
            return ~next(children)
        return reduce(np.logical_or if isinstance(tree, query.Or) else np.logical_and, children)

    def passing_filters(self) -> np.ndarray:
        trees = [tree for tree in self.query.strict if any(leaf.filter_field for leaf in all_leaves(tree))]
        return reduce(np.logical_and, map(self._passes, trees), self.snapshot.live.copy())

    def groups(self, match: str, within: np.ndarray | None = None) -> list[np.ndarray]:
        """The hits, as groups of docs: each group is listed before the next."""
        parsed = self.query
        if not (parsed.optional or parsed.strict or within is not None):
            return []
        hits = reduce(np.logical_and, map(self._passes, parsed.strict), self.snapshot.live.copy())
        if within is not None:
            hits &= within
        optional = [self.matches_of(term) for term in dict.fromkeys(parsed.optional)]
        has_required = any(leaf.scores for tree in parsed.strict for leaf in positive_leaves(tree))
        if optional and not has_required:
            hits &= reduce(lambda mask, matches: matches.mark(mask), optional, self._nothing())

        needed = [matches for matches in optional if matches.term not in self.stop_words]
        needed = needed if needed or has_required else optional
        if match == "any" or not needed or (len(optional) == 1 and not has_required):
            return [np.flatnonzero(hits)]
        complete = hits.copy()
        for matches in needed:
            complete &= matches.mark(self._nothing())
        if match == "all":
            return [np.flatnonzero(complete)]
        return [np.flatnonzero(complete), np.flatnonzero(hits & ~complete)]
