"""Cues that a translator could give to the wrong verb."""

from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.negations import Negation
from cgneg.translation.hints.risk_kinds import HintedSentence, Risk, RiskKind

DOUBT = 0.75  # below this confidence, cgneg is not sure what a cue negates
FAR = 10  # tokens: a cue this far after its only verb is easily overlooked


def far(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """A verb of another clause stands between the cue and its own verb, or many words do."""
    cue, own = negation.cue[0].number, [token.number for token in negation.predicate]
    earlier = [verb for verb in own if verb < cue]
    if not earlier:
        if own and _follows_inner_clause(cue, own[0], sentence):
            return sentence.risk(RiskKind.FAR, cue - 1)  # dat ik de man die daar loopt niet ken
        first = own[0] if own else cue
        other = next(filter(sentence.is_finite, range(cue + 1, first)), None)
        return None if other is None else sentence.risk(RiskKind.FAR, other)
    # With a verb of its own still to come, only the verb right before the cue can mislead.
    start = earlier[-1] + 1 if earlier == own else max(cue - 1, earlier[-1] + 1)
    for i in reversed(range(start, cue)):
        if sentence.tag(i).startswith("VERB") and sentence.is_verb(i):
            return sentence.risk(RiskKind.FAR, i)
    is_adverb = negation.kind == "clausal" and sentence.is_verb(earlier[-1])
    return Risk(RiskKind.FAR, ()) if is_adverb and cue - start >= FAR else None


def _follows_inner_clause(cue: int, verb: int, sentence: HintedSentence) -> bool:
    """Whether the word before a cue is the verb of a relative clause that its verb is not in."""
    tree = sentence.tree
    if cue == 0 or tree.roles[cue - 1] != "wh" or not sentence.is_finite(cue - 1):
        return False
    return tree.clause_of(verb) != cue - 1


def infinitive(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """In *beloofde niet te komen* the cue stands between two verbs, and may be either's."""
    tree, cue, members = sentence.tree, negation.cue[0].number, sentence.lexicon.members
    if sentence.frames.markers.isdisjoint(sentence.words) or negation.kind == "constituent":
        return None
    for marker in range(cue + 1, len(sentence.words)):
        leaf, governor = tree.leaves[marker], tree.heads[marker]
        if not leaf or tree.roles[marker] not in ("vc", "comp") or not ROOT < governor < cue:
            continue
        if not any(map(leaf.category.atom.has, members("infinitive-clause"))):
            continue
        lemma = sentence.lemma(governor)
        raises = lemma in members("raising") and lemma not in sentence.frames.full_verbs
        if sentence.is_finite(governor) and not raises and not sentence.has_pause(governor, cue):
            verb = next((i for i, head in enumerate(tree.heads) if head == marker), marker)
            is_of_governor = sentence.tokens[governor] in negation.predicate
            return sentence.risk(RiskKind.INFINITIVE, verb if is_of_governor else governor)
    return None


def doubt(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """cgneg's own doubt counts where there is another verb that the cue could negate."""
    if negation.confidence >= DOUBT:
        return None
    analysis = sentence.analysis
    for other in (other for rival in analysis.rivals for other in rival.negations):
        is_other = other.cue == negation.cue and set(other.predicate).isdisjoint(negation.predicate)
        if is_other and any(sentence.tag(x.number).startswith("VERB") for x in other.predicate):
            return Risk(RiskKind.DOUBT, other.predicate)
    cue, own = negation.cue[-1].number, [token.number for token in negation.predicate]
    if cue + 1 in own or not any(map(sentence.is_verb, own)):
        return None  # not found, without sugar: the translator sees what it negates
    verbs = (i for i in range(len(sentence.words)) if sentence.tag(i).startswith("VERB"))
    others = (i for i in verbs if sentence.is_verb(i) and i not in own)
    is_near = any(not sentence.has_pause(min(i, cue), max(i, cue)) for i in others)
    return Risk(RiskKind.DOUBT, ()) if is_near else None
