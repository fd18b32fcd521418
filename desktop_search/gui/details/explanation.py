"""Why a hit ranks where it does: the formula with the file's own numbers in it, term by term."""

from collections import Counter

from PySide6.QtCore import QLocale

from desktop_search.gui.details import markup
from desktop_search.gui.details.markup import cell, line, muted, strong
from desktop_search.gui.details.sentences import match_name, rarity
from desktop_search.gui.display import decimal, escaped, whole
from desktop_search.gui.item import FileItem
from desktop_search.gui.language import tr, trn
from desktop_search.gui.results.model import Answer
from desktop_search.gui.theme import colours
from desktop_search.ranking import FORMULAS, textbook_score
from desktop_search.search.results import Hit, TermScore

MOST_FORMS = 8
"""A prefix can match hundreds, and this many fill a line or two."""


def explain(hit: Hit, answer: Answer) -> str:
    if not answer.results.terms:
        return line(muted(tr("This file passes the filters. Add a word to the search to rank it.")))
    parts = [_summary(hit, answer)]
    parts += [_term(row, hit, answer) for row in sorted(hit.terms, key=lambda row: answer.order(row.term))]
    if not hit.terms:
        parts.append(line(escaped(tr("Only the balanced formula scores names and titles.")), 10))
    for term in hit.missing:
        parts.append(line(f"{markup.term(term, answer.place(term))} {muted(tr('is not in this file'))}", 18))
    if set(hit.missing) - set(answer.minor) and answer.request.match == "best":
        parts.append(line(muted(tr("Files that have every word are listed first."))))
    legend = tr(
        "tf grows with how often this file has the term; idf with how few files have it. "
        "The score is the sum of the terms’ products."
    )
    return "".join([*parts, line(muted(legend), 20)])


def compare(first: Hit, second: Hit, answer: Answer) -> str:
    """Two hits side by side, with the term that does most to part them."""
    hits = (first, second)
    on_left, on_right = ({(row.term, row.field, row.match): row for row in hit.terms} for hit in hits)
    on_either = on_right | on_left
    keys = sorted(on_left | on_right, key=lambda key: answer.order(on_either[key].term))
    widest = max((row.contribution for hit in hits for row in hit.terms), default=0.0) or 1.0

    def pair(left: str, right: str, above: int) -> str:
        return markup.table(
            [[cell(left, 'width="48%"'), cell("", 'width="4%"'), cell(right, 'width="48%"')]], above
        )

    def heading(hit: Hit) -> str:
        length = trn("{n} word", "{n} words", hit.length)
        title = FileItem.of(hit).title[:80]
        return f"{strong(decimal(hit.score), 'x-large')}<br>{muted(length)}<br>{strong(title)}"

    def side(row: TermScore | None) -> str:
        if row is None:
            return muted(tr("no match"))
        figures = muted(f"{whole(row.count)}× · tf {decimal(row.tf)}")
        bar = markup.bar([(row.contribution / widest, answer.place(row.term))], 3)
        return f"{strong(decimal(row.contribution))}&nbsp; {figures}{bar}"

    parts = [pair(heading(first), heading(second), 0), line(escaped(_verdict(first, second)), 10)]
    for key in keys:
        known = on_either[key]
        about = muted(f"{match_name(known)} · idf {decimal(known.idf)}")
        parts.append(line(f"{markup.term(known.term, answer.place(known.term))} {about}", 14))
        parts.append(pair(side(on_left.get(key)), side(on_right.get(key)), 4))
    return "".join(parts)


def _verdict(first: Hit, second: Hit) -> str:
    if first.score == second.score:
        return tr("The two scores are equal.")
    higher, lower = (first, second) if first.score > second.score else (second, first)
    leads: dict[str, float] = {}
    for sign, hit in ((1, higher), (-1, lower)):
        for row in hit.terms:
            leads[row.term] = leads.get(row.term, 0.0) + sign * row.contribution
    values = {"gap": decimal(higher.score - lower.score), "term": max(leads, key=leads.__getitem__)}
    if higher is first:
        return tr("The left file leads by {gap}, most of all through {term}.", **values)
    return tr("The right file leads by {gap}, most of all through {term}.", **values)


def _summary(hit: Hit, answer: Answer) -> str:
    results = answer.results
    score = f"{strong(decimal(hit.score), 'xx-large')}&nbsp; {muted(results.formula)}"
    textbook = ""
    if results.formula != "classic" and hit.kind != "folder":
        counts = [(row.count, row.df) for row in hit.terms if row.field == "text" and row.match == "word"]
        value = textbook_score(counts, hit.length, results.documents)
        textbook = f"{muted(tr('textbook tf-idf (classic)'))}&nbsp; {strong(decimal(value))}"
    rows = sorted(hit.terms, key=lambda row: answer.order(row.term))
    shares = [(row.contribution / hit.score, answer.place(row.term)) for row in rows] if hit.score > 0 else []
    return markup.spread(score, textbook, 0) + (markup.bar(shares) if shares else "")


def _term(row: TermScore, hit: Hit, answer: Answer) -> str:
    results, formula = answer.results, FORMULAS[answer.results.formula]
    in_text = row.field == "text"
    numbers = {
        "n": whole(row.count),
        "L": whole(hit.length),
        "avgL": decimal(results.mean_length),
        "M": whole(max(row.count, hit.max_count)),
        "norm": decimal(hit.norm),
        "N": whole(max(results.documents, row.df)),
        "df": whole(row.df),
    }
    name = f"{markup.term(row.term, answer.place(row.term))} {muted(match_name(row))}"
    parts = [markup.spread(name, strong(f"+ {decimal(row.contribution)}"), 18)]
    if in_text:
        parts.append(line(escaped(rarity(row.term, row.df, results.documents)), 5))
        parts += [line(muted(note), 2) for note in _notes(row, answer)]
        figures = [(tr("count"), "n"), (tr("length"), "L"), ("df", "df"), ("N", "N")]
        shade = f'bgcolor="{colours().window}" width="25%"'
        cells = [cell(f"{muted(label)}<br>{strong(numbers[symbol])}", shade) for label, symbol in figures]
        parts.append(markup.table([cells], 7, padding=5))
    else:  # Names and titles are all taken to be of average length.
        numbers |= {"L": "1", "avgL": "1"}
    product = f"{decimal(row.tf)} × {decimal(row.idf)} × {decimal(row.weight)}"
    steps = [
        ("tf", _worked(formula.tf_text, numbers), row.tf),
        ("idf", _worked(formula.idf_text, numbers), row.idf),
        ("tf × idf × " + tr("weight"), product, row.contribution),
    ]
    if hit.kind == "folder":  # It is scored among the folders, whose number the results do not give.
        steps = steps[-1:]
    for label, working, value in steps:
        parts.append(
            line(f"{muted(label + ' =')} {escaped(working)} {muted('=')}&nbsp;{strong(decimal(value))}")
        )
    return "".join(parts)


def _worked(template: str, numbers: dict[str, str]) -> str:
    """The formula's own constants get the reader's decimal mark too."""
    return template.replace(".", QLocale().decimalPoint()).format(**numbers)


def _notes(row: TermScore, answer: Answer) -> list[str]:
    notes = []
    if row.idf == 0:
        notes.append(tr("Its idf is 0 and it adds nothing to the score. Files with a higher tf come first."))
    stop_word = any(term.stop_word and term.term == row.term for term in answer.results.terms)
    if stop_word and row.weight < 1 and FORMULAS[answer.results.formula].lowers_stop_words:
        notes.append(tr("It says little about a text, so its weight is lowered."))
    if row.forms and list(row.forms) != [row.term]:
        forms = Counter(row.forms).most_common()
        listed = ", ".join(f"{form} ×{whole(count)}" for form, count in forms[:MOST_FORMS])
        notes.append(tr("Forms: {forms}", forms=listed + (", …" if len(forms) > MOST_FORMS else "")))
    return notes
