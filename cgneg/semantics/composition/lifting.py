"""A negation that stands at an infinitive and negates the verb above: *Vergeet niet te bellen*."""

from collections.abc import Iterator

from cgneg.lexicon.entries import Lexicon
from cgneg.parsing.dependencies import ROOT, Dependencies
from cgneg.parsing.derivations import Leaf

_GOVERNED = ("vc", "su", "comp", "body")  # the roles that an infinitive has under its verb


def lifted_negations(tree: Dependencies, lexicon: Lexicon) -> Iterator[tuple[Leaf, Leaf]]:
    """Each cue of an infinitive that a verb in the set `lifting` governs, with that verb.

    The verb comes before the cue and has a middle field, so the cue could stand in that field.
    """
    lifting, with_middle_field = lexicon.members("lifting"), lexicon.members("bracketed")
    for place, cue in enumerate(tree.leaves):
        if not (cue and cue.entry.pinned and cue.head == place and _modifies_infinitive(cue)):
            continue
        at = tree.heads[place]
        while at != ROOT and _is_governed(at, tree, is_host=at == tree.heads[place]):
            at = tree.heads[at]
            verb = tree.leaves[at]
            lifts = verb and verb.lemma in lifting and at < place
            if verb and lifts and any(map(verb.category.atom.has, with_middle_field)):
                yield cue, verb
                break


def _modifies_infinitive(cue: Leaf) -> bool:
    return cue.category.modifier and cue.category.atom.name == "vp"


def _is_governed(word: int, tree: Dependencies, is_host: bool) -> bool:
    """Whether this is an infinitive that its head asks for.

    A modifier counts if the cue hangs on it directly: a true adverbial would have its *om* first.
    """
    leaf, role = tree.leaves[word], tree.roles[word]
    is_infinitive = leaf is not None and leaf.category.atom.name == "vp"
    return is_infinitive and (role in _GOVERNED or (is_host and role == "mod"))
