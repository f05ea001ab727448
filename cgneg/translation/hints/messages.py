"""A hint in words: what a negation means, and how the other language says that.

A hint has at most two short sentences. Apart from the text's own words it is ASCII, so that a
file in any encoding can hold it.
"""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.formats.spans import stretches
from cgneg.semantics.negations import Negation
from cgneg.text.tokens import Token
from cgneg.translation.hints.hint_frames import frames_of
from cgneg.translation.hints.repetition_risks import expletive_cues
from cgneg.translation.hints.risk_kinds import HintedSentence, Risk, RiskKind, Variety
from cgneg.translation.hints.risks import risk_of

LONGEST_QUOTATION = 6  # tokens of a focus or a remnant


class Hint(NamedTuple):
    text: str
    risk: RiskKind | None  # None: a translator is not likely to get it wrong


def hints_with_risks(analysis: Analysis) -> list[Hint]:
    """One hint for each negation, and then one for each negation word that negates nothing."""
    if analysis.error:
        return [Hint(f"Negation was not analysed: {analysis.error}.", RiskKind.DOUBT)]
    found = []
    if analysis.negations:
        sentence = HintedSentence(analysis)
        found = [_hint(negation, sentence) for negation in analysis.negations]
    for cue in expletive_cues(analysis):
        text = f"{quotation(cue, analysis)} negates nothing here. Leave it out of the exclamation."
        found.append(Hint(text, RiskKind.EXPLETIVE))
    return found


def _hint(negation: Negation, sentence: HintedSentence) -> Hint:
    if risk := risk_of(negation, sentence):
        return Hint(_warning(risk, negation, sentence.analysis), risk.kind)
    return Hint(_description(negation, sentence.analysis), None)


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
    tokens = tuple(chosen)
    if len(tokens) == 1:
        text = analysis.text[tokens[0].start : tokens[0].end]
        return f'"{text}"' if text.isalpha() else quoted(text)
    return quoted(*[analysis.text[start:end] for start, end in stretches(tokens, analysis.tokens)])


def negated(negation: Negation) -> list[Token]:
    """The predicate, with the adjective or noun that a copula leaves the meaning to."""
    return _in_order({*negation.predicate, *negation.event})


def _in_order(tokens: Iterable[Token]) -> list[Token]:
    return sorted(tokens, key=attrgetter("number"))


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
    if risk.kind == RiskKind.MODAL:
        modal = frames.modals[risk.lemma]
        both = quotation(_in_order({*negation.cue, *risk.words}), analysis)
        return f"{both} {modal.means}: {modal.frame}."
    if risk.kind == RiskKind.QUANTIFIER:
        return _on_quantifier(risk, negation, analysis)
    frame = frames.pro_clauses.get(risk.lemma) or frames.phrases.get(risk.kind)
    other = _brief(risk.words, analysis)
    if risk.kind == RiskKind.FAR and risk.words:
        other = _named(risk.words[0], negation, other)
    return _wording(risk, negation).format(
        cue=quotation(negation.cue, analysis),
        first=quotation(negation.cue[:1], analysis),
        what=quotation(negated(negation), analysis),
        other=other,
        frame=f": {frame}" if frame else "",
    )


def _wording(risk: Risk, negation: Negation) -> str:
    """The text of a hint. `what` is what the cue negates, and `other` the words of the risk."""
    match risk.kind, risk.variety:
        case RiskKind.EXPLETIVE, _ if risk.words:
            return "{cue} after {other} may add nothing. If so, leave it out."
        case RiskKind.EXPLETIVE, _:
            return "{cue} may negate nothing here. If this is an exclamation, leave it out."
        case RiskKind.EMPHATIC, _:
            return "{other} only stresses {first}. They are one negation{frame}."
        case RiskKind.DOUBLE, Variety.SPOKEN:
            return "{cue} and {other} cancel out, but speech may mean them as one. See the context."
        case RiskKind.DOUBLE, _:
            return (
                "{cue} and {other} are two negations, and the first denies the second. Keep both."
            )
        case RiskKind.DENYING_WORD, Variety.DENIED:
            return "{other} stands over {cue}, and takes it back. Keep both."
        case RiskKind.DENYING_WORD, _:
            return "{other} denies, and {cue} takes that back. Keep both, or neither."
        case RiskKind.ELLIPSIS, Variety.UNSAID:
            return "{other} denies a clause that is left unsaid{frame}."
        case RiskKind.ELLIPSIS, _ if negation.cue[0] in risk.words:
            return "{other} denies {what} again, without the verb{frame}."
        case RiskKind.ELLIPSIS, _:
            return "{cue} stops before {other}, which affirms {what}."
        case RiskKind.TWO_READINGS, Variety.CORRECTED:
            return "{cue} denies only the reason after {other}, and not {what}."
        case RiskKind.TWO_READINGS, _:
            return "{cue} may deny {what}, or only the reason after {other}{frame}."
        case RiskKind.FAR, _ if risk.words:
            return "{cue} negates {what}, not {other}."
        case RiskKind.FAR, _:
            return "{cue} negates {what}, far before it."
        case RiskKind.INFINITIVE, _:
            return "{cue} probably negates {what}, but it may negate {other}. See the context."
    rival = ": it may negate {other}" if risk.words else ""
    return "{cue} probably negates {what}. This is uncertain" + rival + "."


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
