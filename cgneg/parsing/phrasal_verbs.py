"""A particle straight after its verb, which the tagger reads as a preposition: *turn on a lamp*."""

from collections.abc import Callable, Iterator
from functools import cache

from cgneg.lexicon.shapes import OBJECT, PARTICLE
from cgneg.logic.categories import Category
from cgneg.parsing.complements import MARGIN, is_particle_category
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import Doubted, Proposal, attaches
from cgneg.parsing.surroundings import below_as


def particle_after_verb(doubted: Doubted) -> Iterator[Proposal]:
    """Propose each pair of the set `phrasal-verb` that the derivation does not have as one verb."""
    tree, pairs = doubted.tree, doubted.lexicon.members("phrasal-verb")
    for verb, word in zip(tree.leaves, tree.leaves[1:], strict=False):
        if not (verb and word and verb.is_verb) or tree.roles[word.head] == PARTICLE:
            continue
        if f"{verb.lemma}+{doubted.forms[word.head]}" in pairs and len(word.entry.words) < 2:
            yield _as_particle(word, verb, doubted)


def _as_particle(word: Leaf, verb: Leaf, doubted: Doubted) -> Proposal:
    anew = doubted.offering(verb.head, _with_particle(verb.category))
    anew = anew.offering(word.head, is_particle_category).forcing(word.head, verb.head, PARTICLE)
    for noun in below_as("pobj", word.head, doubted.tree):
        anew = anew.forcing(noun.head, verb.head, OBJECT)
    return anew.proposal(attaches(word.head, verb.head, PARTICLE), MARGIN)


@cache
def _with_particle(verb: Category) -> Callable[[Category], bool]:
    """The test for a category like a verb's own, with a particle and perhaps an object more."""
    own = {slot.label for slot in verb.right} | {PARTICLE}

    def is_fit(other: Category) -> bool:
        is_like = (other.result, other.left, other.gap) == (verb.result, verb.left, verb.gap)
        return is_like and {slot.label for slot in other.right} in (own, own | {OBJECT})

    return is_fit
