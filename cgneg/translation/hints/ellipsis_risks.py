"""Negations whose verb is left out: *maar Marie niet*, *ik denk van niet*."""

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, tokens_of
from cgneg.logic.terms import subterms
from cgneg.logic.token_sets import TokenSet, contains, members
from cgneg.semantics.negations import Negation
from cgneg.text.tokens import is_word
from cgneg.translation.hints.risk_kinds import HintedSentence, Risk, RiskKind, Variety


def pro_clause(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """The cue stands for a whole clause that was said before: *van niet*, *zo niet*."""
    cue = negation.cue[-1].number
    pair = f"{sentence.word(cue - 1)} {sentence.words[cue]}"
    if pair not in sentence.frames.pro_clauses or is_word(sentence.word(cue + 1) or "."):
        return None
    if any(word in sentence.frames.stranding for word in sentence.words[:cue]):
        return None  # daar slaap ik van niet: the preposition has an object
    return Risk(RiskKind.ELLIPSIS, sentence.tokens[cue - 1 : cue + 1], pair, Variety.UNSAID)


def ellipsis(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """The cue stands in a remnant, or the remnant affirms what the cue denies."""
    meaning = sentence.analysis.meaning
    if not (meaning.has_ellipsis and meaning.scopes) or negation.focus:
        return None
    if not any(sentence.is_verb(token.number) for token in negation.predicate):
        return None
    for part in subterms(meaning.scopes.resolved):
        if not is_call(part, op.ELIDED):
            continue
        remnant, copied = tokens_of(part.head), tokens_of(part)
        is_copied = any(contains(copied & ~remnant, t.number) for t in negation.predicate)
        if is_copied and _is_about(remnant, negation, sentence):
            return Risk(RiskKind.ELLIPSIS, tuple(sentence.tokens[i] for i in members(remnant)))
    return None


def _is_about(remnant: TokenSet, negation: Negation, sentence: HintedSentence) -> bool:
    """Whether a remnant holds this negation, or else has none and so affirms."""
    if contains(remnant, negation.cue[0].number):
        return negation.kind in ("clausal", "quantifier")
    cues = (other.cue[0].number for other in sentence.analysis.negations if not other.affix)
    return not any(contains(remnant, cue) for cue in cues)


def bare_remnant(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """The cue ends a verbless stretch after a clause, whatever the parser made of that."""
    first, last = negation.cue[0].number, negation.cue[-1].number
    if is_word(sentence.word(last + 1) or "."):
        return None
    start, tree = first, sentence.tree
    while start > 0 and tree.leaves[start - 1] and tree.roles[start - 1] != "cc":
        start -= 1
    if start in (0, first) or any(map(sentence.is_finite, range(start, last))):
        return None
    is_adverb = sentence.analysis.grammar.lookup.is_adverbial_cue
    if not any(is_adverb(sentence.words[token.number]) for token in negation.cue):
        return None
    remnant = sentence.tokens[start : last + 1]
    if any(map(sentence.is_finite, range(start))):
        return Risk(RiskKind.ELLIPSIS, remnant)
    if not sentence.frames.affirming.isdisjoint(sentence.words[:start]):  # ik wel, hij niet
        return Risk(RiskKind.ELLIPSIS, remnant, "", Variety.UNSAID)
    return None
