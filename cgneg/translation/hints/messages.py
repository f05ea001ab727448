"""A hint in words: what a negation means, and how the other language says that.

A hint has at most two short sentences. Apart from the text's own words it is ASCII, so that a
file in any encoding can hold it.
"""

from collections.abc import Iterable
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.formats.spans import stretches
from cgneg.semantics.negations import Negation
from cgneg.text.tokens import Token
from cgneg.translation.hints.hint_frames import frames_of
from cgneg.translation.hints.risks import Risk, RiskKind, expletive_cues, risk_of

LONGEST_QUOTATION = 6  # tokens of a focus or a remnant


class Hint(NamedTuple):
    text: str
    risk: RiskKind | None  # None: a translator is not likely to get it wrong


def hints_with_risks(analysis: Analysis) -> list[Hint]:
    """One hint for each negation, and then one for each negation word that negates nothing."""
    if analysis.error:
        return [Hint(f"Negation was not analysed: {analysis.error}.", RiskKind.DOUBT)]
    found = []
    for negation in analysis.negations:
        risk = risk_of(negation, analysis)
        text = _warning(risk, negation, analysis) if risk else _description(negation, analysis)
        found.append(Hint(text, risk.kind if risk else None))
    for cue in expletive_cues(analysis):
        text = f"{quotation(cue, analysis)} negates nothing here. Leave it out of the exclamation."
        found.append(Hint(text, RiskKind.EXPLETIVE))
    return found


def hints(analysis: Analysis, all: bool = True) -> list[str]:
    """The text of each hint. Unless `all`, only of those that name a risk."""
    return [hint.text for hint in hints_with_risks(analysis) if all or hint.risk]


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


def _description(negation: Negation, analysis: Analysis) -> str:
    """What a negation negates."""
    cue = quotation(negation.cue, analysis)
    if negation.affix:
        return f"{quoted(analysis.text[slice(*negation.affix)])} in {cue} negates only that word."
    if not negation.predicate:
        return f"{cue} is a negation, but what it negates is not clear."
    own = negated(negation)
    if negation.focus and not set(negation.focus) <= set(own):
        return f"{cue} denies {_brief(negation.focus, analysis)} in particular."
    return f"{cue} negates {quotation(own, analysis)}."


def _brief(tokens: Iterable[Token], analysis: Analysis) -> str:
    first = list(tokens)
    whole = quotation(first[:LONGEST_QUOTATION], analysis)
    return whole if len(first) <= LONGEST_QUOTATION else whole.removesuffix('"') + ' ..."'


def _warning(risk: Risk, negation: Negation, analysis: Analysis) -> str:
    """What is meant, and the frame that says it in the other language."""
    frames = frames_of(analysis.grammar.language)
    cue, other = quotation(negation.cue, analysis), _brief(risk.words, analysis)
    both = quotation(sorted({*negation.cue, *risk.words}, key=lambda t: t.number), analysis)
    what = quotation(negated(negation), analysis)
    frame = f": {frames.phrases[risk.kind]}" if risk.kind in frames.phrases else ""
    match risk.kind:
        case RiskKind.MODAL:
            modal = frames.modals[risk.lemma]
            return f"{both} {modal.means}: {modal.frame}."
        case RiskKind.QUANTIFIER:
            return _on_quantifier(risk, negation, analysis)
        case RiskKind.EMPHATIC:
            first = quotation(negation.cue[:1], analysis)
            return f"{other} only stresses {first}. They are one negation{frame}."
        case RiskKind.DOUBLE:
            return (
                f"{cue} and {other} are two negations, and the first denies the second. Keep both."
            )
        case RiskKind.DENYING_WORD:
            return f"{other} denies, and {cue} takes that back. Keep both, or neither."
        case RiskKind.ELLIPSIS if negation.cue[0] in risk.words:
            return f"{other} denies {what} again, without the verb{frame}."
        case RiskKind.ELLIPSIS:
            return f"{cue} stops before {other}, which affirms {what}."
        case RiskKind.TWO_READINGS:
            return f"{cue} may deny {what}, or only the reason after {other}{frame}."
        case RiskKind.FAR:
            return f"{cue} negates {what}, not {_named(risk.words[0], negation, other)}."
        case RiskKind.INFINITIVE:
            return f"{cue} probably negates {what}, but it may negate {other}. See the context."
    rival = f": it may negate {other}" if risk.words else ""
    return f"{cue} probably negates {what}. This is uncertain{rival}."


def _on_quantifier(risk: Risk, negation: Negation, analysis: Analysis) -> str:
    """A quantifier that is spoken before the negation stands over it, in the likeliest reading."""
    frame = frames_of(analysis.grammar.language).quantifiers[risk.lemma]
    cue, word = quotation(negation.cue, analysis), quotation(risk.words, analysis)
    if risk.words[0].number > negation.cue[0].number:
        return f"{cue} stands over {word}: {frame.under}."
    if frame.wavers:
        return f"{word} before {cue} has two readings: {frame.over}, and {frame.under}."
    return f"{word} stands over {cue}: {frame.over}."


def _named(verb: Token, negation: Negation, quoted_verb: str) -> str:
    has_twin = any(token.text.lower() == verb.text.lower() for token in negation.predicate)
    return f"the other {quoted_verb}" if has_twin else quoted_verb
