"""In Vergeet niet te bellen the negation stands at the infinitive, and negates the verb above."""

from collections.abc import Iterator

from cgneg.parsing.dependencies import ROOT, Dependencies
from cgneg.parsing.derivations import Leaf

_GOVERNED = "vc", "su", "comp", "body"


def lifted(tree: Dependencies, verbs: frozenset[str]) -> Iterator[tuple[Leaf, Leaf]]:
    """Each negation of an infinitive that one of `verbs` governs from before it, with that verb."""
    heads, leaves = tree.heads, tree.leaves
    for i, cue in enumerate(leaves):
        if cue and cue.entry.pinned and cue.head == i and _modifies_infinitive(cue):
            at = heads[i]
            while at != ROOT and tree.roles[at] in _GOVERNED and _is_infinitive(leaves[at]):
                verb = leaves[at := heads[at]]
                if verb and verb.lemma in verbs and at < i and _has_middle_field(verb):
                    yield cue, verb


def _has_middle_field(verb: Leaf) -> bool:
    return verb.category.atom.name == "s" and not verb.category.atom.has("sub")


def _modifies_infinitive(cue: Leaf) -> bool:
    return cue.category.modifier and cue.category.atom.name == "vp"


def _is_infinitive(leaf: Leaf | None) -> bool:
    return leaf is not None and leaf.category.atom.name == "vp"
