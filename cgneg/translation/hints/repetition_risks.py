"""Negation words that add nothing, and two negations that do both count."""

from cgneg.analysis import Analysis
from cgneg.lexicon.cues import cue_words
from cgneg.logic import operators as op
from cgneg.parsing.derivations import Leaf
from cgneg.semantics.negations import Negation, Tokens
from cgneg.translation.hints.risk_kinds import (
    HintedSentence,
    Risk,
    RiskKind,
    Variety,
    is_finite_verb,
)


def expletive_cues(analysis: Analysis) -> list[Tokens]:
    """The negation words that negate nothing, and do not stress an earlier negation either."""
    if not (echoes := _echoes(analysis)):
        return []
    first = min((each.cue[0].number for each in analysis.negations), default=len(analysis.tokens))
    return [(analysis.tokens[leaf.head],) for leaf in echoes if leaf.head < first]


def _echoes(analysis: Analysis) -> list[Leaf]:
    scopes = analysis.meaning.scopes
    if not (scopes and scopes.literal):
        return []
    sense_of = analysis.grammar.composer.senses.of
    return [leaf for leaf in analysis.derivation.leaves if op.ECHO in sense_of(leaf).constants]


def exclaimed(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """The cue is in a question that asks nothing: *wie heeft daar niet van gedroomd!*

    With a question mark, only a question about an amount is likely to be such a one.
    """
    frames, cue = sentence.frames, negation.cue[0].number
    opening = 0
    while sentence.words[opening] in frames.interjections or not sentence.tree.leaves[opening]:
        opening += 1
    if sentence.word(opening) not in frames.exclaiming or sentence.words[cue] not in frames.polar:
        return None
    verbs = [leaf for leaf in sentence.analysis.derivation.leaves if is_finite_verb(leaf)]
    if not verbs or sentence.has_pause(opening, cue) or len(negation.cue) > 1:
        return None
    if any(verb.head < cue for verb in verbs[1:]) or verbs[0].head > cue:
        return None  # wat jammer dat je niet komt; wat je zegt klopt niet
    asks_amount = " ".join(sentence.words[opening:cue]).startswith(frames.amount_questions)
    is_stated = (
        sentence.words[-1] == "." and len(verbs) == 1 and not verbs[0].category.atom.has("sub")
    )
    if "!" in sentence.words[cue:] or asks_amount or is_stated:
        return Risk(RiskKind.EXPLETIVE, ())
    return None


def emphatic(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """A later word repeats the negation, or the cue itself does: *nooit ofte nimmer*."""
    cue, analysis = negation.cue, sentence.analysis
    if len(cue) > 1 and cue[-1].number - cue[0].number < len(cue):
        negating = cue_words(sentence.lexicon)
        repeated = [token for token in cue if sentence.words[token.number] in negating]
        if len(repeated) > 1:
            return Risk(RiskKind.EMPHATIC, tuple(repeated[1:]))
    if sentence.word(cue[0].number - 1) in sentence.frames.near_negations:  # nauwelijks geen geld
        return sentence.risk(RiskKind.DOUBLE, cue[0].number - 1, Variety.SPOKEN)
    for echo in _echoes(analysis):
        earlier = [each for each in analysis.negations if each.cue[0].number < echo.head]
        if earlier and earlier[-1] is negation:
            return sentence.risk(RiskKind.EMPHATIC, echo.head)
    return None


def double(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """Another negation in this one's scope. An affix counts only as what is negated."""
    roles = sentence.tree.roles
    for other in sentence.analysis.negations:
        cue = other.cue[0]
        if other.cue == negation.cue or cue not in negation.scope or _is_outer(other, negation):
            continue
        if "cc" in (roles[cue.number], roles[cue.number - 1]):
            continue  # it stands beside this one: noch, of niet
        if sentence.is_code(cue.number) or _is_set_apart(negation, other, sentence):
            continue
        if not other.affix:
            is_spoken = _may_be_one(negation, other, sentence)
            return Risk(
                RiskKind.DOUBLE, other.cue, "", Variety.SPOKEN if is_spoken else Variety.USUAL
            )
        if is_predicated(cue.number, negation, sentence):
            return Risk(RiskKind.DOUBLE, other.cue)
    return None


def _is_set_apart(negation: Negation, other: Negation, sentence: HintedSentence) -> bool:
    """Whether a mark stands between two negations, and opens no dependent clause."""
    first, last = sorted((negation.cue[0].number, other.cue[0].number))
    leaves = sentence.tree.leaves
    after_marks = (leaves[i + 1] for i in range(first, last) if leaves[i] is None)
    return any(leaf and leaf.category.atom.name not in ("cp", "rel") for leaf in after_marks)


def _may_be_one(negation: Negation, other: Negation, sentence: HintedSentence) -> bool:
    """Whether speech may mean two negations as one: *geen zin niet*, *niet … voordat … niet*."""
    first, second = negation.cue[0].number, other.cue[0].number
    between = sentence.words[first:second]
    if not sentence.frames.pleonastic_conjunctions.isdisjoint(between):
        return True
    is_quantified = "quantifier" in (negation.kind, other.kind)
    shares_verb = not set(negation.predicate).isdisjoint(other.predicate)
    is_repeated = sentence.words[first] == sentence.words[second]
    return is_quantified and shares_verb and first < second and not is_repeated


def _is_outer(other: Negation, negation: Negation) -> bool:
    """Two negations of one clause are in each other's scope. The first one gets the hint."""
    return negation.cue[0] in other.scope and other.cue[0].number < negation.cue[0].number


def is_predicated(word: int, negation: Negation, sentence: HintedSentence) -> bool:
    """Whether a word is what the negation is about, and no mere attribute in its clause."""
    tree, cue = sentence.tree, negation.cue[-1].number
    is_next = word == cue + 1 or (word == cue + 2 and not sentence.is_verb(cue + 1))
    if is_next and (tree.roles[word] != "su" or tree.heads[cue] == word):
        return True
    is_predicative = tree.roles[word] == "pred" and tree.clause_of(word) == tree.clause_of(cue)
    return is_predicative or sentence.tokens[word] in negation.event
