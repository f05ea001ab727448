"""Which noun a relative clause belongs to: in *het plan van de minister dat uitlekte*, *plan*."""

from collections.abc import Iterator

from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import Doubted, Proposal, attaches
from cgneg.parsing.surroundings import below, nouns_ending_at


def disagreeing_relativiser(doubted: Doubted) -> Iterator[Proposal]:
    """Propose an earlier noun, if the article of a relativiser's noun does not go with it."""
    tree = doubted.tree
    for word in tree.gaps:
        noun = tree.leaves[tree.heads[word]]
        if tree.roles[word] != "mod" or not noun or not _disagrees(noun, word, doubted):
            continue
        end = word if tree.leaves[word - 1] else word - 1  # before a comma
        nouns, _ = nouns_ending_at(end, tree)
        for other in nouns:
            if other.tag.startswith("NOUN") and not _disagrees(other, word, doubted):
                anew = doubted.confining(word, [other.head])
                yield anew.proposal(attaches(word, other.head, "mod"))


def _disagrees(noun: Leaf, relativiser: int, doubted: Doubted) -> bool:
    forms, pairs = doubted.forms, doubted.lexicon.members("disagreeing")
    words = (word.head for word in below(noun.head, doubted.tree) if word.head < noun.head)
    return any(f"{forms[word]}+{forms[relativiser]}" in pairs for word in words)
