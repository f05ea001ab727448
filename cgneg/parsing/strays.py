"""Stray negations: those that no derivation has a place for, as in *Ik niet weet het*.

Such a word is a fragment of its own, and is still given a verb.
"""

from cgneg.lexicon.lookup import Lookup
from cgneg.logic.categories import Category
from cgneg.logic.token_sets import single
from cgneg.parsing.derivations import Derivation, Leaf
from cgneg.parsing.rules import Rules
from cgneg.parsing.sentence_costs import Scored


def can_stray(leaf: Leaf, lookup: Lookup) -> bool:
    """Whether this is one word that negates a clause, like *niet* and unlike *geen*."""
    is_alone = leaf.tokens == single(leaf.head) and leaf.entry.pinned
    return is_alone and lookup.is_adverbial_cue(leaf.entry.words[0])


def with_strays(
    fragments: Derivation, lone: list[Leaf], scored: Scored, lookup: Lookup, rules: Rules
) -> Derivation:
    """Give a verb to each negation among the `lone` words: the likeliest that may take it."""
    verbs = [leaf for leaf in fragments.leaves if leaf.is_verb and leaf.tag.startswith("VERB")]
    if not verbs:
        return fragments

    def verb_for(cue: Leaf) -> Leaf:
        fitting = [verb for verb in verbs if _may_take(verb, cue, scored, lookup, rules)]
        return min(fitting or verbs, key=lambda verb: scored.arc_cost(cue.head, verb.head))

    cues = [leaf for leaf in lone if can_stray(leaf, lookup)]
    return fragments._replace(strays=tuple((cue, verb_for(cue)) for cue in cues))


def _may_take(verb: Leaf, cue: Leaf, scored: Scored, lookup: Lookup, rules: Rules) -> bool:
    """Whether a functor of the negation could modify the verb's clause from its side."""
    clause = Category(verb.category.atom)
    functors = [entry.category for entry in lookup.entries(cue.entry.words[0])]
    if verb.head < cue.head:
        pairs = [(clause, functor) for functor in functors]
    else:
        place = scored.words.places.index
        if place(verb.head) - place(cue.head) != verb.head - cue.head:
            return False  # punctuation stands between them
        pairs = [(functor, clause) for functor in functors]
    return any(not step.pause for pair in pairs for _, step in rules.combine(*pair))
