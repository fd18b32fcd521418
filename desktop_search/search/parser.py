"""Parses a query with Whoosh's parser into Whoosh's `And`, `Or` and `Not` over leaves of ours.

Whoosh's plugins for groups and operators do the structure. Its plugins for phrases, fields, wildcards and
signs misread ordinary input (`e-mail`, `10:30`, `this?`), so one tagger of ours reads the operands.
"""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from whoosh import query
from whoosh.qparser import QueryParser, plugins, syntax

from desktop_search.search import terms
from desktop_search.search.filters import READERS, Filter
from desktop_search.search.terms import Term

LONGEST_QUERY = 10_000
_MOST_NESTING = 100
_WORD_FIELDS = ("name", "title", "author")
_QUOTES = '"“”„«»'
# As in `file(s)` or `f(x, y)`: brackets that touch a word and hold no operator group nothing.
_ATTACHED_BRACKETS = rf"(?<=\w) \( (?: (?! \b(?:AND|OR|NOT)\b ) [^(){_QUOTES}] )* \)"
_UNQUOTED = rf"(?: [^\s(){_QUOTES}] | {_ATTACHED_BRACKETS} )"
_SPACED_SIZE = r"[<>=]* [\d.,]+ [ ] (?i: [kmgt]b ) \b"
_OPERAND = rf"""(?x)
    (?: (?P<field> (?i: {"|".join([*_WORD_FIELDS, *READERS])} ) ) : )?
    (?: [{_QUOTES}] (?P<phrase> (?: [^{_QUOTES}] | (?(field) "" | (?!) ) )* )
        (?P<closed> [{_QUOTES}] (?: ~ (?P<slop> \d{{0,4}} ) )? )?
      | (?P<loose> (?(field) (?: \[ [^\]()]* \]? | {_SPACED_SIZE} | {_UNQUOTED}* ) | {_UNQUOTED}+ ) ) )
"""
_ALONE = r"(?<![^\s()]){}(?![^\s(" + _QUOTES + "])"
_SIGN = r"(?<![^\s(]){}(?=[\w(" + _QUOTES + "])"
_BRACKETS = {plugins.GroupPlugin.OpenBracket: 1, plugins.GroupPlugin.CloseBracket: -1}


class Leaf(query.Query):
    """A term, in one field or (None) in the text, name or title; or a filter."""

    def __init__(self, test: Term | Filter, field: str | None = None) -> None:
        self.test = test
        self.only_in = field

    @property
    def scores(self) -> bool:
        return isinstance(self.test, Term) and self.only_in is None


class Loose(query.And):
    """The terms of one unquoted operand. They are optional where no operator makes them strict."""


@dataclass(slots=True)
class Query:
    optional: list[Term] = field(default_factory=list)
    strict: list[query.Query] = field(default_factory=list)
    leaves: list[Leaf] = field(default_factory=list)
    """Those that are not negated."""
    warnings: list[str] = field(default_factory=list)

    def wanted(self) -> list[Term]:
        """The terms that score, in the order typed, with repeats."""
        return [leaf.test for leaf in self.leaves if leaf.scores and isinstance(leaf.test, Term)]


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

    def __init__(self, warnings: list[str], typing_end: int) -> None:
        super().__init__()
        self._warnings = warnings
        self._typing_end = typing_end

    def filters(self, parser: QueryParser) -> list[tuple[Any, int]]:
        # After whitespace is dropped and before operators are applied.
        return [(self._drop_dangling, 550)]

    def create(self, parser: QueryParser, match: re.Match[str]) -> syntax.SyntaxNode:
        name, quoted = (match["field"] or "").lower(), match["phrase"] is not None
        text = match["phrase"].replace('""', '"') if quoted else match["loose"]
        if name in READERS:
            return self._filter(name, text, match[0])
        found = terms.phrase(text, int(match["slop"] or 1)) if quoted else self._loose(text)
        if not found:
            if name or len(text.strip("*?-")) > 0:
                self._warnings.append(f"Ignored {match[0]}: it holds no word.")
            return syntax.Whitespace()
        if quoted and not match["closed"] and match.end() != self._typing_end:
            self._warnings.append("A quote was not closed, so the phrase runs to the end.")
        if quoted and re.search(r"\w\*(?!\S)", text):
            self._warnings.append(f"Ignored the * in {match[0]}: a phrase takes whole words.")
        negated = match.string[: match.start()].endswith(("-", "NOT "))
        if match.end() == self._typing_end and match[0].endswith(found[-1].written[-1]) and not negated:
            found[-1] = replace(found[-1], unfinished=not found[-1].edits)
        leaves = [Leaf(term, name or None) for term in found]
        return _Operand(query.And(leaves) if quoted or name else Loose(leaves))

    def _loose(self, text: str) -> list[Term]:
        fuzzy = re.fullmatch(r"(.+?)~(\d?)[?!.,;]*", text)
        found = terms.loose_terms(fuzzy[1] if fuzzy else text)
        if fuzzy and found and found[-1].is_word:
            found[-1] = terms.near(found[-1], int(fuzzy[2] or 1))
        elif fuzzy and found:
            self._warnings.append(f"Ignored the ~ in {text}: it goes after a single word.")
        if found and re.search(r"\*\W*\w", text):
            self._warnings.append(f"Ignored a * in {text}: it goes at the end of a word.")
        return found

    def _filter(self, name: str, text: str, written: str) -> syntax.SyntaxNode:
        try:
            if not text:
                raise ValueError("it has no value")
            return _Operand(Leaf(Filter(name, READERS[name](text))))
        except ValueError as error:
            self._warnings.append(f"Ignored {written}: {error}.")
            return syntax.Whitespace()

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
        self._warnings.append(f"Ignored {operator.text}: nothing stands beside it.")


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


def positive_leaves(tree: query.Query, positive: bool = True) -> list[Leaf]:
    if isinstance(tree, Leaf):
        return [tree] * positive
    positive ^= isinstance(tree, query.Not)
    return [leaf for child in tree.children() for leaf in positive_leaves(child, positive)]


def _is_question_with_aside(text: str, nodes: syntax.GroupNode) -> bool:
    return (
        text.rstrip().endswith("?")
        and isinstance(nodes[0], _Operand)
        and any(type(node) in _BRACKETS for node in nodes)
        and not any(isinstance(node, syntax.Operator) for node in nodes)
    )


def _unpaired_brackets(nodes: syntax.GroupNode) -> list[str]:
    warnings, depth = [], 0
    for node in nodes:
        depth += _BRACKETS.get(type(node), 0)
        if depth < 0:
            warnings.append("Ignored a closing bracket that has no partner.")
            depth = 0
    return warnings + ["A bracket was not closed, so it runs to the end."] * bool(depth)


def parse(text: str, *, typing: bool = False) -> Query:
    parsed = Query()
    if len(text) > LONGEST_QUERY:
        text = text[:LONGEST_QUERY]
        parsed.warnings.append(f"Ignored all after the first {LONGEST_QUERY:,} characters.")
    if text.count("(") + text.count("NOT") > _MOST_NESTING:
        text = re.sub(r"[()]|NOT", lambda found: found[0].lower().strip("()") or " ", text)
        parsed.warnings.append(f"Ignored brackets and NOT: there are more than {_MOST_NESTING}.")

    operands = _Operands(parsed.warnings, len(text) if typing else -1)
    parser = QueryParser("text", None, plugins=[*_structure(), operands])
    nodes = parser.tag(text)
    if _is_question_with_aside(text, nodes):
        nodes.nodes = [node for node in nodes if type(node) not in _BRACKETS]
        parsed.warnings.append("Ignored the brackets in a question: their words are not required.")
    elif not typing:
        parsed.warnings += _unpaired_brackets(nodes)
    # The leading space keeps Whoosh from unwrapping a query that is all in brackets, which are strict.
    nodes.insert(0, syntax.Whitespace())
    tree = parser.filterize(nodes).query(parser)

    choices: dict[str, list[Leaf]] = {}
    for clause in tree.children():
        if isinstance(clause, Loose):
            parsed.optional += [leaf.test for leaf in clause.children()]
        elif isinstance(clause, Leaf) and isinstance(clause.test, Filter) and clause.test.is_choice:
            choices.setdefault(clause.test.field, []).append(clause)
        else:
            parsed.strict.append(clause)
    parsed.strict += map(query.Or, choices.values())
    parsed.leaves = positive_leaves(tree)
    return parsed
