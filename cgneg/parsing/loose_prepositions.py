"""A preposition between a verb and its infinitive, which the tagger gives the next noun phrase.

In *Ze slaagden er niet in het schip te bereiken* nothing happens in the ship: *in* goes with *er*.
In *Hij stelde voor de wet te wijzigen*, *voor* is the particle of *voorstellen*.
"""

from collections.abc import Iterator
from functools import partial

from cgneg.lexicon.shapes import PARTICLE, VERBAL
from cgneg.parsing import valency
from cgneg.parsing.dependencies import Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import Doubted, Proposal, attaches


def preposition_or_particle(doubted: Doubted) -> Iterator[Proposal]:
    """Propose that such a preposition has no object, if the lexicon pairs it with the verb."""
    tree = doubted.tree
    for word in doubted.derivation.leaves:
        verb = _verb_before(word, tree) if word.tag == "ADP" and word.category.right else None
        if verb is None:
            continue
        if _is_stranded(word, verb, doubted):
            anew = doubted.reading(word.head, "stand-in-adverb")
            anew = anew.forbidding(word.head, lambda category: not category.is_atomic)
            yield anew.proposal(partial(_has_no_object, word.head))
        elif _is_particle(word, verb, doubted):
            anew = doubted.reading(word.head, "stand-in-particle")
            anew = anew.forcing(word.head, verb.head, PARTICLE)
            yield anew.proposal(attaches(word.head, verb.head, PARTICLE))


def _has_no_object(preposition: int, tree: Dependencies) -> bool:
    leaf = tree.leaves[preposition]
    return leaf is not None and leaf.category.is_atomic


def _verb_before(preposition: Leaf, tree: Dependencies) -> Leaf | None:
    """The finite verb that comes before a preposition, if its infinitive with *te* comes after."""
    if tree.roles[preposition.head] != "mod":
        return None
    word = tree.heads[preposition.head]
    while tree.roles[word] == VERBAL:
        word = tree.heads[word]
    verb = tree.leaves[word]
    if verb is None or verb.category.atom.name != "s" or word > preposition.head:
        return None
    later = filter(None, tree.leaves[preposition.head :])
    has_infinitive = any(
        leaf.category.atom.has("te") and tree.heads[leaf.head] == word for leaf in later
    )
    return verb if has_infinitive else None


def _is_stranded(preposition: Leaf, verb: Leaf, doubted: Doubted) -> bool:
    """Whether an *er* before it still lacks the preposition with which it announces a clause."""
    sets, leaves = doubted.lexicon.members, doubted.derivation.leaves
    if f"{verb.lemma}+{preposition.lemma}" not in sets(valency.ANNOUNCING):
        return False
    has_one = any(word.lemma == preposition.lemma and word.category.is_atomic for word in leaves)
    return not has_one and not sets("existential").isdisjoint(doubted.forms[: preposition.head])


def _is_particle(preposition: Leaf, verb: Leaf, doubted: Doubted) -> bool:
    """Whether the two make a verb that takes an infinitive."""
    has_one = any(slot.label == PARTICLE for slot in verb.category.slots)
    whole = preposition.lemma + verb.lemma
    return not has_one and whole in doubted.lexicon.members(valency.INFINITIVE)
