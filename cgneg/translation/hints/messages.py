"""A hint in words: what each negation negates, and what it does not.

Apart from the sentence's own words it is ASCII, so that a file in any encoding can hold it.
"""

from collections.abc import Iterable, Iterator, Sequence

from cgneg.analysis import Analysis
from cgneg.formats.spans import stretches
from cgneg.semantics.negations import Negation
from cgneg.text.tokens import Token

DOUBT = 0.75  # below this confidence, a hint says that it is not sure
MOST_VERBS = 3  # of those that are not negated, the nearest to the cue


def hints(analysis: Analysis) -> list[str]:
    """One hint for each negation. A hint starts with what matters most."""
    if analysis.error:
        return [f"Negation was not analysed: {analysis.error}."]
    return [" ".join(_sentences(negation, analysis)) for negation in analysis.negations]


def plain(text: str) -> str:
    """Put a text on one line, without the characters that a terminal or a parser would obey."""
    line = " ".join(text.split())
    return line if line.isprintable() else "".join(filter(str.isprintable, line))


def quoted(*pieces: str) -> str:
    """Quote pieces of text, with dots between them. Nothing in them can end the quotation."""
    return '"' + plain(" ... ".join(pieces)).replace('"', "'") + '"'


def quotation(chosen: Iterable[Token], analysis: Analysis) -> str:
    """Quote these tokens as the sentence writes them, with dots for the words left out."""
    return quoted(*(analysis.text[start:end] for start, end in stretches(chosen, analysis.tokens)))


def negated(negation: Negation) -> list[Token]:
    """The predicate, with the adjective or noun that a copula leaves the meaning to."""
    return sorted({*negation.predicate, *negation.event}, key=lambda token: token.number)


def _sentences(negation: Negation, analysis: Analysis) -> Iterator[str]:
    cue = quotation(negation.cue, analysis)
    if negation.affix:
        affix = quoted(analysis.text[slice(*negation.affix)])
        yield f"{affix} in {cue} negates only that word."
        return
    if not negation.predicate:
        yield f"{cue} is a negation, but what it negates is not clear."
        return
    own = negated(negation)
    what = quotation(own, analysis)
    if negation.focus and not set(negation.focus) <= set(own):
        focus = quotation(negation.focus, analysis)
        yield f"{cue} denies {focus} in particular, in the clause of {what}."
    else:
        yield f"{cue} negates {what}."
    if other := analysis.ambiguous_negations.get(negation):
        word = quotation(other, analysis)
        yield f"There are two readings, by whether it also denies {word}; choose by the context."
    if others := _affirmed(negation, own, analysis):
        yield f"It does not negate {' or '.join(others)}."
    if negation.confidence < DOUBT:
        yield _doubt(negation, analysis)
    if list(negation.scope) != own:
        yield f"Its scope is {quotation(negation.scope, analysis)}."


def _affirmed(negation: Negation, own: list[Token], analysis: Analysis) -> list[str]:
    """The verbs of other clauses, to which a translator might move the negation."""
    cue, tree = negation.cue[0].number, analysis.dependencies
    auxiliaries = {head for head, role in zip(tree.heads, tree.roles, strict=True) if role == "vc"}
    verbs = [
        analysis.tokens[leaf.head]
        for leaf in analysis.derivation.leaves
        if (leaf.tag or "VERB").startswith(("VERB", "AUX")) and leaf.is_verb
        if leaf.head not in auxiliaries and analysis.tokens[leaf.head] not in own
    ]
    nearest = sorted(verbs, key=lambda verb: abs(verb.number - cue))[:MOST_VERBS]
    return list(dict.fromkeys(_named(verb, own) for verb in nearest))


def _named(verb: Token, own: Sequence[Token]) -> str:
    has_twin = any(token.text.lower() == verb.text.lower() for token in own)
    return f"the other {quoted(verb.text)}" if has_twin else quoted(verb.text)


def _doubt(negation: Negation, analysis: Analysis) -> str:
    """Say that the hint is uncertain, and name what a rival parse negates, if there is one."""
    for other in (other for rival in analysis.rivals for other in rival.negations):
        if other.cue == negation.cue and other.predicate not in ((), negation.predicate):
            return f"This is uncertain: it may negate {quotation(other.predicate, analysis)}."
    return "This is uncertain."
