"""The three stages from a derivation's dependencies to Universal Dependencies."""

from cgneg.lexicon.entries import Lexicon
from cgneg.parsing.dependencies import ROOT, Dependencies
from cgneg.parsing.universal.content_heads import ContentTree
from cgneg.parsing.universal.guidelines import UniversalWord, well_formed
from cgneg.parsing.universal.relation_names import relation_of


def universal(tree: Dependencies, lexicon: Lexicon) -> list[UniversalWord]:
    """Each token's head, relation and part of speech. With no words, the first is the root."""
    if not any(tree.leaves):
        return headed_by_first(len(tree.heads), "punct", "PUNCT")
    content = ContentTree(tree, lexicon)
    words = []
    for i, head in enumerate(content.heads):
        kind, _, subtype = relation_of(i, content).partition(":")
        words.append(UniversalWord(head, kind, content.parts[i], subtype))
    return well_formed(words)


def headed_by_first(size: int, relation: str, part: str) -> list[UniversalWord]:
    """A tree for tokens that have no analysis: all hang under the first."""
    return [
        UniversalWord(0, relation, part) if i else UniversalWord(ROOT, "root", part)
        for i in range(size)
    ]
