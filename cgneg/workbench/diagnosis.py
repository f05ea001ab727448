"""Why a sentence has no parse, and what the parser can make of a word.

Both answers are rows of a label and a text, which the REPL lays out.
"""

from collections.abc import Iterator
from itertools import islice

from cgneg.analysis import FULL, Analysis
from cgneg.grammar import Grammar
from cgneg.lexicon.entries import Entry, Lexicon
from cgneg.logic.categories import Category
from cgneg.logic.printing import show
from cgneg.logic.token_sets import count_tokens, first_token
from cgneg.parsing.words import words_of
from cgneg.text.spelling import fold
from cgneg.workbench.calculus_diagnosis import in_the_calculus
from cgneg.workbench.missing_arguments import has_no_category, missing_arguments, text_of

Rows = Iterator[tuple[str, str]]
MAX_GUESSES = 6
WORST_GUESS = 5.0  # the highest cost of a guess that is listed


def why(analysis: Analysis) -> Rows:
    """Explain a sentence's status: its unknown words, its pieces, and what keeps those apart."""
    if not analysis.derivation.pieces:
        yield analysis.status, analysis.error or "it has no words"
        return
    if analysis.unknown:
        listed = ", ".join(token.text for token in analysis.unknown)
        note = " (the model guesses their categories)" if analysis.grammar.search else ""
        yield "unknown", listed + note
    if analysis.status == FULL:
        proof, (tree,) = analysis.proof, analysis.derivation.pieces
        yield FULL, f"one derivation spans it, as {proof.formula if proof else tree.category}"
        return
    yield from _why_fragments(analysis)
    if not (analysis.grammar.search or analysis.unknown):
        yield from (("calculus", reason) for reason in in_the_calculus(analysis))


def _why_fragments(analysis: Analysis) -> Rows:
    pieces = sorted(analysis.derivation.pieces, key=lambda piece: first_token(piece.tokens))
    known = [piece for piece in pieces if not has_no_category(piece, analysis)]
    for piece in sorted(known, key=lambda piece: -count_tokens(piece.tokens)):
        yield "piece", f"{text_of(piece, analysis)} : {piece.category}"
    for cue, verb in analysis.derivation.strays:
        stray, host = text_of(cue, analysis), text_of(verb, analysis)
        yield "misplaced", f"“{stray}” cannot negate “{host}” here"
    reasons = [reason for piece in known for reason in missing_arguments(piece, analysis)]
    yield from (("missing", reason) for reason in reasons)
    if known != pieces:
        return  # the unknown words explain the rest
    if len(pieces) == 1:
        yield "whole", _why_no_sentence(pieces[0].category, analysis.grammar)
    elif not reasons:
        yield "apart", "no piece takes its neighbour, and no rule joins them"


def _why_no_sentence(category: Category, grammar: Grammar) -> str:
    if grammar.calculus and grammar.rules.as_root(category):
        return "the chart derives it, by a step that the calculus does not have"
    roots = " or ".join(str(root.category) for root in grammar.lexicon.sentence_roots)
    return f"this is {category}, and a sentence is {roots}"


def functors(word: str, grammar: Grammar, context: Analysis | None = None) -> Rows:
    """A word's entries and affixes, and the model's guesses: in `context`, if the word is in it."""
    folded = fold(word)
    written = reversed(grammar.lookup.entries(folded))
    for entry in sorted(written, key=lambda entry: len(entry.words)):
        yield "entry", _as_line(entry, grammar.lexicon)
    for affix in grammar.lookup.affixes(folded):
        yield "affix", f"{affix.prefix}-{affix.suffix} {{{affix.name}}} : {affix.category}"
    if grammar.search and not grammar.lexicon.pins(folded):
        for category in islice(_guesses(word, grammar, context), MAX_GUESSES):
            yield "guess", str(category)


def _as_line(entry: Entry, lexicon: Lexicon) -> str:
    """An entry in the notation of a lexicon, with the options that say when it is chosen."""
    options = [entry.name] if entry.name else []
    options += [f"{condition.kind} {condition.name}" for condition in entry.guards]
    if entry.cost:
        options.append(f"cost {entry.cost:g}")
    parts = list(entry.words)
    if options:
        parts.append(f"{{{', '.join(options)}}}")
    parts.append("::" if entry.pinned else ":")
    if len(halves := lexicon.parts_of(entry)) > 1:
        terms = [show(half.term) for half in halves if half.term]
        parts.append(str(lexicon.as_written[entry].formula))
        return " ".join([*parts, ": the pair of", " and ".join(terms)] if terms else parts)
    parts.append(str(entry.category))
    if entry.term:
        parts += [":", show(entry.term)]
    return " ".join(parts)


def _guesses(word: str, grammar: Grammar, context: Analysis | None) -> Iterator[Category]:
    """The categories that the model gives a word, the likeliest first."""
    from cgneg.parsing.chart import CATEGORY, SOURCE, START

    assert grammar.search
    candidates = [context.tokens] if context and not context.error else []
    for sentence in map(words_of, [*candidates, grammar.tokenise(word)]):
        forms = [sentence.folded[place] for place in sentence.places]
        if fold(word) not in forms:
            continue
        (scored,) = grammar.search.score([sentence])
        cheapest_first = scored.leaf_costs.argsort()
        likely = cheapest_first[scored.leaf_costs[cheapest_first] <= WORST_GUESS]
        for leaf in scored.leaves[likely]:
            is_guess = leaf[SOURCE] < 0
            if is_guess and leaf[START] == forms.index(fold(word)):
                yield grammar.search.tables.categories[leaf[CATEGORY]]
        return
