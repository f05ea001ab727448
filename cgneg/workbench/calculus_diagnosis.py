"""What the Lambek calculus has to say of a sentence that has no parse."""

from collections.abc import Iterator

from cgneg.analysis import Analysis, analysis_of
from cgneg.errors import LimitError
from cgneg.parsing.calculus.lambek_parser import LambekParser
from cgneg.parsing.calculus.word_formulas import why_left_out
from cgneg.parsing.words import Words


def in_the_calculus(analysis: Analysis) -> Iterator[str]:
    """If the chart failed, whether the calculus would succeed; if the calculus failed, why."""
    grammar = analysis.grammar
    words = grammar.words(analysis.tokens)
    if grammar.calculus:
        yield from _why_no_proof(analysis, words, grammar.calculus)
        return
    try:
        proved = next(grammar.lambek_parser().derivations(words), None)
    except LimitError:
        return
    if proved:
        formula = analysis_of(proved, analysis.text, analysis.tokens, grammar).formula
        yield f"the Lambek calculus proves it, as {formula}; :calculus on, or --lambek, uses that"


def _why_no_proof(analysis: Analysis, words: Words, calculus: LambekParser) -> Iterator[str]:
    lookup = analysis.grammar.lookup
    entries = dict.fromkeys(entry for _, entry in lookup.matches(words.folded, words.places))
    for entry in entries:
        if reason := why_left_out(entry):
            yield f"{' '.join(entry.words)} : {entry.category} is left out, as {reason}"
    for rule in lookup.lexicon.shifts:
        if reason := why_left_out(rule):
            yield f"the rule {rule.role} is left out, as {reason}"
    if calculus.balances(words):
        yield "no choice of senses has a proof"
    else:
        yield "no choice of senses passes the count check: some atom is left over, or lacking"
