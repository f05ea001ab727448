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
        if own and cue > 0 and sentence.tree.roles[cue - 1] == "wh" and sentence.is_finite(cue - 1):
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
    leaves = analysis.derivation.leaves
    verbs = (analysis.tokens[x.head] for x in leaves if x.is_verb and x.tag.startswith("VERB"))
    has_other_verb = any(verb not in negation.predicate for verb in verbs)
    return Risk(RiskKind.DOUBT, ()) if has_other_verb else None
