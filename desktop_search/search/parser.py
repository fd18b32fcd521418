"""Parses a query with Whoosh's parser into Whoosh's `And`, `Or` and `Not` over leaves of ours.

Whoosh's plugins for groups and operators do the structure. Its plugins for phrases, fields, wildcards and
signs misread ordinary input (`e-mail`, `10:30`, `this?`), so one tagger of ours reads the operands.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from whoosh import query
from whoosh.qparser import QueryParser, plugins, syntax

from desktop_search.errors import DesktopSearchError
from desktop_search.messages import Message
from desktop_search.messages.queries import FilterFault, QueryFailure, QueryWarning
from desktop_search.search import prose, terms
from desktop_search.search.conditions import READERS, Condition, read_condition
from desktop_search.search.filters import FILTER_FIELDS, PEOPLE_FILTERS, QUOTES, Filter, nearest_filter
from desktop_search.search.limits import MOST_TERMS, cost_of
from desktop_search.search.terms import Term

LONGEST_QUERY = 10_000
"""A few pasted pages. It bounds the work of parsing."""
_MOST_NESTING = 100
"""Whoosh's parser recurses for each, and must stay within Python's stack."""
# As in `file(s)` or `f(x, y)`: brackets that touch a word and hold no operator group nothing.
_ATTACHED_BRACKETS = rf"(?<=\w) \( (?: (?! \b(?:AND|OR|NOT)\b ) [^(){QUOTES}] )* \)"
_UNQUOTED = rf"(?: [^\s(){QUOTES}] | {_ATTACHED_BRACKETS} )"
_SPACED_SIZE = r"[<>=]* [\d.,]+ [ ] (?i: [kmgt]b ) \b"
_OPERAND = rf"""(?x)
    (?: (?P<field> (?i: {"|".join(FILTER_FIELDS)} ) ) : )?
    (?: [{QUOTES}] (?P<phrase> (?: [^{QUOTES}] | (?(field) "" | (?!) ) )* )
        (?P<closed> [{QUOTES}] (?: ~ (?P<slop> \d{{0,4}} ) )? )?
      | (?P<loose> (?(field) (?: \[ [^\]()]* \]? | {_SPACED_SIZE} | {_UNQUOTED}* ) | {_UNQUOTED}+ ) ) )
"""
_ALONE = r"(?<![^\s()]){}(?![^\s(" + QUOTES + "])"
_SIGN = r"(?<![^\s(]){}(?=[\w(*" + QUOTES + "])"
_BRACKETS = {plugins.GroupPlugin.OpenBracket: 1, plugins.GroupPlugin.CloseBracket: -1}
_LIKE_FILTER = re.compile(
    r"(?i)(?!(?:mailto|tel|urn|doi|data|file|about|https?):)([^\W\d_]{2,20}):(?=[^\s:/\\)])"
)
_MOST_TRIALS = 8
"""Each is a search of its own."""

IsFound = Callable[[Term], bool]
"""Whether some file holds the term."""


class Leaf(query.Query):
    """A term or a condition, and the field of its filter. A term with no field may stand in any."""

    def __init__(self, test: Term | Condition, field: str | None = None) -> None:
        self.test = test
        self.filter_field = field

    @property
    def scores(self) -> bool:
        return isinstance(self.test, Term) and self.filter_field is None


class Loose(query.And):
    """The terms of one unquoted operand. They are optional where no operator makes them strict."""


@dataclass(slots=True)
class Query:
    text: str
    optional: list[Term] = field(default_factory=list)
    strict: list[query.Query] = field(default_factory=list)
    leaves: list[Leaf] = field(default_factory=list)
    """Those that are not negated."""
    warnings: list[str] = field(default_factory=list)
    is_pasted: bool = False
    word_spans: list[range] = field(default_factory=list)
    """Where in the text the operands stand that are no filters."""

    @property
    def words(self) -> str:
        """The text without the filters before and after it."""
        spans = self.word_spans
        return self.text[spans[0].start : spans[-1].stop] if spans else ""

    def wanted(self) -> list[Term]:
        """The terms that score, in the order typed, with repeats."""
        return [leaf.test for leaf in self.leaves if leaf.scores and isinstance(leaf.test, Term)]


def _word_filter(name: str, found: list[Term]) -> query.Query:
    if name in PEOPLE_FILTERS and found[0].quoted and "@" not in found[0].label:
        return query.Or([Leaf(term, name) for term in terms.name_orders(found[0])])
    return query.And([Leaf(term, name) for term in found])


class _Operand(syntax.SyntaxNode):
    def __init__(self, tree: query.Query) -> None:
        self._tree = tree

    def query(self, parser: QueryParser) -> query.Query:
        return self._tree


class _Required(syntax.Wrapper):
    qclass = staticmethod(lambda tree: query.And([tree]))


class _Operands(plugins.TaggingPlugin):
    priority = 50
    expr = _OPERAND

    def __init__(self, parsed: Query, typing_end: int, is_found: IsFound | None) -> None:
        super().__init__()
        self._is_found = is_found
        self._trials = _MOST_TRIALS
        self._numbers: dict[int, Term] = {}
        self._asked: set[Term] = set()
        self._cost = 0
        self._parsed = parsed
        self._typing_end = typing_end

    def filters(self, parser: QueryParser) -> list[tuple[Any, int]]:
        # After whitespace is dropped and before operators are applied.
        return [(self._drop_dangling, 550)]

    def _finds(self, term: Term) -> bool:
        self._trials -= 1
        return self._is_found is not None and self._trials >= 0 and self._is_found(term)

    def join_numbers(self, text: str) -> str:
        """Makes one operand of each number with spaces that some file holds. The others stay words."""
        found = prose.spaced_numbers(text) if self._is_found else ()
        taken: set[int] = set()
        for number in sorted(found, key=lambda number: -len(number[0])):
            start, end = number.span()
            term = replace(terms.spaced_number(number[1]), unfinished=end == self._typing_end)
            if taken.isdisjoint(range(start, end)) and self._finds(term):
                taken.update(range(start, end))
                self._numbers[start] = term
                text = text[:start] + "0" * (end - start) + text[end:]
        return text

    def _affordable(self, found: list[Term]) -> list[Term]:
        for at, term in enumerate(found):
            if term not in self._asked:
                was_within = self._cost <= MOST_TERMS
                self._cost += cost_of(term)
                if self._cost > MOST_TERMS and self._asked:
                    if was_within:
                        self._warn(QueryWarning.TOO_MANY_TERMS, text=term.label)
                    return found[:at]
                self._asked.add(term)
        return found

    def _unknown_filter(self, match: re.Match[str], found: list[Term]) -> list[Term]:
        """Its name and value are separate words, unless some file has them together, as in `xml:lang`."""
        named = _LIKE_FILTER.match(match.string, match.start())
        if not named or self._parsed.is_pasted:
            return found
        self._warn(QueryWarning.UNKNOWN_FILTER, name=named[0], nearest=nearest_filter(named[1]) + ":")
        if self._is_found is None or self._finds(found[0]):
            return found
        return self._loose(named[1]) + self._loose(match[0][len(named[0]) :])

    def create(self, parser: QueryParser, match: re.Match[str]) -> syntax.SyntaxNode:
        if number := self._numbers.get(match.start()):
            return _Operand(Loose([Leaf(number)]))
        name, quoted = (match["field"] or "").lower(), match["phrase"] is not None
        text = match["phrase"].replace('""', '"') if quoted else match["loose"]
        if name in READERS:
            return self._filter(name, text, match[0], is_last=match.end() == self._typing_end and not quoted)
        if not name:
            self._parsed.word_spans.append(range(*match.span()))
        found = terms.phrase(text, int(match["slop"] or 1)) if quoted else self._loose(text, name)
        if not found:
            if name or (text.strip("*?-") and not self._parsed.is_pasted):
                self._warn(QueryWarning.NO_WORD, text=match[0])
            return syntax.Whitespace()
        if not (quoted or name):
            found = self._unknown_filter(match, found)
        if not (found := self._affordable(found)):
            return syntax.Whitespace()
        if quoted and not match["closed"] and match.end() != self._typing_end:
            self._warn(QueryWarning.OPEN_QUOTE)
        if quoted and re.search(r"\w\*(?!\S)", text):
            self._warn(QueryWarning.STAR_IN_PHRASE, text=match[0])
        negated = match.string[: match.start()].endswith(("-", "NOT "))
        if match.end() == self._typing_end and match[0].endswith(found[-1].written[-1]) and not negated:
            found[-1] = terms.unfinished(found[-1])
        if name:
            return _Operand(_word_filter(name, found))
        leaves = list(map(Leaf, found))
        return _Operand(query.And(leaves) if quoted else Loose(leaves))

    def _loose(self, text: str, field: str = "") -> list[Term]:
        if field in PEOPLE_FILTERS and "@" in text:
            text = text.removeprefix("*")
        if pattern := terms.name_pattern(text) or terms.wildcard(text) or terms.amount_range(text):
            return [pattern]
        fuzzy = re.fullmatch(r"(.+?)~(\d?)[?!.,;]*", text)
        found = terms.loose_terms(fuzzy[1] if fuzzy else text)
        if fuzzy and found and found[-1].is_word:
            found[-1] = terms.near(found[-1], int(fuzzy[2] or 1))
        elif fuzzy and found:
            self._warn(QueryWarning.MISPLACED_TILDE, text=text)
        if found and re.search(r"\*\W*\w", text):
            self._warn(QueryWarning.STAR_IN_WORD, text=text)
        return found + (terms.emoji(text) if self._is_found else [])

    def _filter(self, name: str, text: str, written: str, *, is_last: bool) -> syntax.SyntaxNode:
        try:
            return _Operand(Leaf(read_condition(name, text, follow_links=True, unfinished=is_last), name))
        except DesktopSearchError as error:
            self._warn(QueryWarning.BAD_FILTER, text=written, reason=error.message)
            return syntax.Whitespace()

    def read_given(self, given: Filter) -> query.Query:
        """A filter that came as a value is not half typed, so a fault in it is an error."""
        try:
            if given.field in READERS:
                return Leaf(read_condition(given.field, given.value, follow_links=False), given.field)
            found = terms.phrase(given.value) if given.quoted else self._loose(given.value, given.field)
            if not found:
                raise DesktopSearchError(Message(FilterFault.NO_WORD))
            return _word_filter(given.field, found)
        except DesktopSearchError as error:
            message = Message(QueryFailure.BAD_FILTER, text=given.text, reason=error.message)
            raise DesktopSearchError(message) from None

    def _drop_dangling(self, parser: QueryParser, group: syntax.GroupNode) -> syntax.GroupNode:
        """Whoosh raises on an operator that lacks an operand, which is how half-typed queries look."""
        kept: list[syntax.SyntaxNode] = []
        for node in group:
            if isinstance(node, syntax.GroupNode) and not (node := self._drop_dangling(parser, node)):
                continue
            if isinstance(node, syntax.InfixOperator):
                while kept and isinstance(kept[-1], syntax.Operator):
                    self._ignore(kept.pop())
                if not kept:
                    self._ignore(node)
                    continue
            kept.append(node)
        while kept and isinstance(kept[-1], syntax.Operator):
            self._ignore(kept.pop())
        group.nodes = kept
        return group

    def _ignore(self, operator: syntax.Operator) -> None:
        self._warn(QueryWarning.LONE_OPERATOR, operator=operator.text)

    def _warn(self, code: QueryWarning, **values: str) -> None:
        self._parsed.warnings.append(Message(code, **values))


def _structure() -> list[plugins.Plugin]:
    tagger, prefix = plugins.OperatorsPlugin.OpTagger, syntax.PrefixOperator
    operators = [
        tagger(_ALONE.format("NOT"), syntax.NotGroup, prefix, leftassoc=False),
        tagger(_SIGN.format("-"), syntax.NotGroup, prefix, leftassoc=False),
        tagger(_SIGN.format(r"\+"), _Required, prefix, leftassoc=False),
        tagger(_ALONE.format("AND"), syntax.AndGroup),
        tagger(_ALONE.format("OR"), syntax.OrGroup),
    ]
    return [plugins.GroupPlugin(), plugins.OperatorsPlugin([(each, 0) for each in operators], clean=True)]


def all_leaves(tree: query.Query) -> list[Leaf]:
    return (
        [tree]
        if isinstance(tree, Leaf)
        else [leaf for child in tree.children() for leaf in all_leaves(child)]
    )


def positive_leaves(tree: query.Query, positive: bool = True) -> list[Leaf]:
    if isinstance(tree, Leaf):
        return [tree] if positive else []
    positive ^= isinstance(tree, query.Not)
    return [leaf for child in tree.children() for leaf in positive_leaves(child, positive)]


def _is_question_with_aside(text: str, nodes: syntax.GroupNode) -> bool:
    return (
        text.rstrip().endswith("?")
        and isinstance(nodes[0], _Operand)
        and any(type(node) in _BRACKETS for node in nodes)
        and not any(isinstance(node, syntax.Operator) for node in nodes)
    )


def _drop_brackets_around_words(nodes: syntax.GroupNode) -> None:
    """As in `Invoice (2)`: without operators, brackets around one of several words are punctuation."""
    shown = [node for node in nodes if not node.is_ws()]
    if len(shown) > 3 and not any(isinstance(node, syntax.Operator) for node in shown):
        for before, node, after in zip(shown, shown[1:], shown[2:], strict=False):
            if [_BRACKETS.get(type(each)) for each in (before, node, after)] == [1, None, -1]:
                nodes.nodes = [each for each in nodes if each is not before and each is not after]


def _unpaired_brackets(nodes: syntax.GroupNode) -> list[str]:
    warnings: list[str] = []
    depth = 0
    for node in nodes:
        depth += _BRACKETS.get(type(node), 0)
        if depth < 0:
            warnings.append(Message(QueryWarning.STRAY_BRACKET))
            depth = 0
    if depth:
        warnings.append(Message(QueryWarning.OPEN_BRACKET))
    return warnings


def parse(
    text: str, filters: Sequence[Filter] = (), *, typing: bool = False, is_found: IsFound | None = None
) -> Query:
    """Without `is_found`, as under `--exact`, spaces always part terms and emoji are no terms."""
    parsed = Query(text[:LONGEST_QUERY])
    if len(text) > LONGEST_QUERY:
        text = text[:LONGEST_QUERY]
        parsed.warnings.append(Message(QueryWarning.TOO_LONG, limit=LONGEST_QUERY))
    if prose.is_paragraph(text):
        text, parsed.is_pasted = prose.without_operators(text), True
    if text.count("(") + text.count("NOT") > _MOST_NESTING:
        # Every character keeps its place, which `word_spans` relies on.
        text = re.sub(r"[()]|NOT", lambda found: found[0].lower().strip("()") or " ", text)
        parsed.warnings.append(Message(QueryWarning.TOO_NESTED, limit=_MOST_NESTING))

    operands = _Operands(parsed, len(text) if typing else -1, is_found)
    if not parsed.is_pasted:
        text = operands.join_numbers(text)
    parser = QueryParser("text", None, plugins=[*_structure(), operands])
    nodes = parser.tag(text)
    if _is_question_with_aside(text, nodes):
        nodes.nodes = [node for node in nodes if type(node) not in _BRACKETS]
        parsed.warnings.append(Message(QueryWarning.BRACKETS_IN_QUESTION))
    elif not typing:
        parsed.warnings += _unpaired_brackets(nodes)
    _drop_brackets_around_words(nodes)
    # The leading space keeps Whoosh from unwrapping a query that is all in brackets, which are strict.
    nodes.insert(0, syntax.Whitespace())
    tree = parser.filterize(nodes).query(parser)

    choices: dict[str | None, list[Leaf]] = {}
    for clause in [*map(operands.read_given, filters), *tree.children()]:
        if isinstance(clause, Loose):
            parsed.optional += [leaf.test for leaf in clause.children()]
        elif isinstance(clause, Leaf) and isinstance(clause.test, Condition) and clause.test.is_choice:
            choices.setdefault(clause.filter_field, []).append(clause)
        else:
            parsed.strict.append(clause)
    parsed.strict += map(query.Or, choices.values())
    parsed.leaves = positive_leaves(tree)
    return parsed
