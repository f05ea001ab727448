"""Which individuals of two sentences are the same: *the old man* of one, *the man* of the other."""

from collections.abc import Sequence

from cgneg.semantics.entailment.drs import Box, Fact, Meaning, Mention, equality, stating
from cgneg.semantics.entailment.knowledge import Knowledge


def identities(premise: Meaning, hypothesis: Meaning, knowledge: Knowledge) -> Box:
    """The equations between mentions that fit each other, and no other mention as well."""
    equations = []
    for mention in hypothesis.mentions:
        partner = _partner(mention, premise.mentions, knowledge)
        if partner and _partner(partner, hypothesis.mentions, knowledge) is mention:
            equations.append(equality(mention.referent, partner.referent))
    return stating(*equations)


def _partner(mention: Mention, others: Sequence[Mention], knowledge: Knowledge) -> Mention | None:
    """The one other mention with the same description, or else the one that fits at all."""
    wider = [other for other in others if _describes(other, mention, knowledge)]
    narrower = [other for other in others if _describes(mention, other, knowledge)]
    candidates = [other for other in wider if other in narrower] or wider + narrower
    return candidates[0] if len(candidates) == 1 else None


def _describes(wide: Mention, narrow: Mention, knowledge: Knowledge) -> bool:
    """Whether all that the one mention says follows from the other."""

    def follow(goals: Sequence[Fact], facts: Sequence[Fact]) -> bool:
        return all(any(knowledge.gives(fact, goal) for fact in facts) for goal in goals)

    if wide.whole is not None or narrow.whole is not None:
        return wide.whole == narrow.whole  # two majorities of one whole have a member in common
    return follow(wide.nouns, narrow.nouns) and follow(wide.words, narrow.words)
