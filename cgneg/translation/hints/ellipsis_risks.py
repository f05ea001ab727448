"""Negations whose verb is left out: *maar Marie niet*, *ik denk van niet*."""

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, tokens_of
from cgneg.logic.terms import subterms
from cgneg.logic.token_sets import TokenSet, contains, count_tokens, members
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
    if count_tokens(remnant) == 1:
        return False  # of niet is simply or not
    if contains(remnant, negation.cue[0].number):
        return negation.kind in ("clausal", "quantifier")
    cues = (other.cue[0].number for other in sentence.analysis.negations if not other.affix)
    return not any(contains(remnant, cue) for cue in cues)


def bare_remnant(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """The cue ends a verbless stretch after a clause, whatever the parser made of that."""
    first, last = negation.cue[0].number, negation.cue[-1].number
    if is_word(sentence.word(last + 1) or "."):
        return None
    start = _start_of_stretch(first, sentence)
    if start in (0, first):
        return None
    # In "…, peren niet" the parser may take the noun for a verb that has no subject.
    is_lone_plural = start + 1 == first and sentence.tag(start).endswith(".pl")
    may_be_noun = is_lone_plural and sentence.words[start - 1] == ","
    if any(map(sentence.is_finite, range(start, last))) and not may_be_noun:
        return None
    conjunct = sentence.tree.heads[start - 1]
    if sentence.tree.roles[start - 1] == "cc" and _is_in_phrase(conjunct, sentence):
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


def _is_in_phrase(conjunct: int, sentence: HintedSentence) -> bool:
    """Whether a conjunct shares a preposition with the first: *tussen Jan en Piet niet*."""
    return sentence.tree.roles[sentence.tree.heads[conjunct]] == "pobj"


def affirmed_remnant(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """The next stretch ends in *wel* and has no verb, whatever the parser made of that."""
    cue, affirming = negation.cue[-1].number, sentence.frames.affirming
    if affirming.isdisjoint(sentence.words) or not negation.predicate:
        return None
    for last in range(cue + 2, len(sentence.words)):
        if sentence.words[last] in affirming and not is_word(sentence.word(last + 1) or "."):
            start = _start_of_stretch(last, sentence)
            has_verb = any(map(sentence.is_finite, range(start + 1, last)))  # the first is a guess
            if cue < start < last and not has_verb:
                return Risk(RiskKind.ELLIPSIS, sentence.tokens[start : last + 1])
    return None


def _start_of_stretch(word: int, sentence: HintedSentence) -> int:
    """The first word after the last mark or conjunction before this word."""
    tree = sentence.tree
    while word > 0 and tree.leaves[word - 1] and tree.roles[word - 1] != "cc":
        word -= 1
    return word
