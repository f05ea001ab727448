"""Analyses for people, as text: the sentence, a summary and the tree."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from cgneg.analysis import FULL, Analysis
from cgneg.display.styled_lines import (
    QUIET,
    Canvas,
    StyledLine,
    SummaryRow,
    as_text,
    printable,
)
from cgneg.display.text_trees import tree_lines
from cgneg.display.views import USUAL, DerivationView
from cgneg.semantics.negations import Negation
from cgneg.text.tokens import Token

CUE, PREDICATE, SCOPE = "bold red", "bold underline cyan", "cyan"
READINGS = 4  # a summary shows no more
LONGEST_SHOWN = 5000  # characters of a refused sentence


def words(tokens: Sequence[Token]) -> str:
    """The tokens' text, with … where words of the sentence are left out between them."""
    if not tokens:
        return ""
    parts = [tokens[0].text]
    for before, token in pairwise(tokens):
        if token.number > before.number + 1:
            parts.append("…")
        parts.append(token.text)
    return printable(" ".join(parts))


def _highlighted(analysis: Analysis, colour: bool) -> StyledLine:
    """The sentence, with its scopes, predicates and cues in colour."""
    if analysis.error and len(analysis.text) > LONGEST_SHOWN:
        return [(printable(analysis.text[:LONGEST_SHOWN]) + "…", "")]
    text = printable(analysis.text)
    if not (colour and analysis.negations):
        return [(text, "")]
    styles = [""] * len(text)  # by character; of two colours, the later one shows
    for start, end, style in _highlights(analysis.negations):
        styles[start:end] = [f"{own} {style}".lstrip() for own in styles[start:end]]
    runs, start = [], 0
    for style, characters in groupby(styles):
        end = start + len(list(characters))
        runs.append((text[start:end], style))
        start = end
    return runs


def _highlights(negations: Sequence[Negation]) -> Iterator[tuple[int, int, str]]:
    """The start, end and style of each thing to colour, from the bottom layer to the top."""
    for token in {token for negation in negations for token in negation.scope}:
        yield token.start, token.end, SCOPE
    for token in {token for negation in negations for token in negation.predicate}:
        yield token.start, token.end, PREDICATE
    for negation in negations:
        if negation.affix:
            yield *negation.affix, CUE
        else:
            yield from ((token.start, token.end, CUE) for token in negation.cue)


def why_not_full(analysis: Analysis) -> str:
    """Why a sentence has no full parse, in a few words."""
    grammar, pieces = analysis.grammar, analysis.derivation.pieces
    if analysis.derivation.has_misplaced_cue:
        return "a negation is out of place"
    if analysis.error or grammar.search or analysis.unknown or len(pieces) != 1:
        return analysis.error or "no derivation spans the sentence"
    if grammar.calculus and grammar.rules.as_root(pieces[0].category):
        return "the chart derives it, but the Lambek calculus has no proof"
    roots = " or ".join(str(root.category) for root in grammar.lexicon.sentence_roots)
    return f"this is {pieces[0].category}, and a sentence is {roots}; %root says what may be one"


def summary_rows(analysis: Analysis) -> Iterator[SummaryRow]:
    """What is shown of a sentence: its negations, what it denies, its meaning and its English."""
    if analysis.status != FULL:
        yield "status", f"{analysis.status}: {why_not_full(analysis)}"
    if not analysis.grammar.search and analysis.unknown:
        yield "unknown", ", ".join(token.text for token in analysis.unknown)
    if not analysis.derivation.pieces:
        return
    for negation in analysis.negations:
        yield from _negation_rows(negation)
        yield from _rival_rows(negation, analysis.rivals)
    if analysis.denied:
        yield "denied", words(analysis.denied)
    yield from _meaning_rows(analysis)
    # The rules for English need the word classes and the lemmas, which only a model gives.
    if analysis.grammar.transfers and analysis.grammar.search:
        yield "order", analysis.reordered
        yield "english", analysis.english


def _negation_rows(negation: Negation) -> Iterator[SummaryRow]:
    cue, predicate = words(negation.cue), words(negation.predicate) or "nothing said"
    detail = f"  ({negation.kind}, {negation.functor}, {negation.confidence:.2f})"
    statement = [(cue, CUE), (" negates ", ""), (predicate, PREDICATE), (detail, QUIET)]
    yield "negation", statement
    if negation.scope:
        yield "  scope", words(negation.scope)
    if negation.focus:
        yield "  focus", words(negation.focus)


def _rival_rows(negation: Negation, rivals: Iterable[Analysis]) -> Iterator[SummaryRow]:
    for rival in rivals:
        for other in rival.negations:
            if other.cue == negation.cue and other.predicate != negation.predicate:
                yield "  or else", f"{words(other.cue)} negates {words(other.predicate)}"


def _meaning_rows(analysis: Analysis) -> Iterator[SummaryRow]:
    yield "term", analysis.formula
    if (simplified := analysis.readings.simplified) != analysis.formula:
        yield "  that is", simplified
    readings, has_more = analysis.first_readings(READINGS)
    for number, reading in enumerate(readings[1:], 2):
        yield f"reading {number}", reading
    if has_more:
        yield "", "and more readings" if len(readings) == READINGS else "there may be more readings"
    for item in analysis.polarity_items:
        verdict = item.reason if item.licensed else f"not licensed: {item.reason}"
        yield "polarity", f"{words(item.tokens)} ({item.strength}) is {verdict}"


def summary(analysis: Analysis, canvas: Canvas, more: Iterable[SummaryRow] = ()) -> list[str]:
    """The lines of the sentence and of its summary, with `more` rows at the end of that."""
    sentence = canvas.paragraph(_highlighted(analysis, canvas.colour))
    return sentence + canvas.table([*summary_rows(analysis), *more])


def render(
    analysis: Analysis, width: int = 80, colour: bool = False, view: DerivationView = USUAL
) -> str:
    """The sentence, its summary and its derivation, with a blank line after them."""
    canvas = Canvas(width, colour)
    return as_text([*summary(analysis, canvas), *tree_lines(analysis, canvas, view), ""])
