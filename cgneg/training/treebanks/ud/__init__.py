"""The reader of Universal Dependencies (UD) in CoNLL-U: it gives neutral trees.

UD makes content words heads, and a neutral tree function words. Read `spines.py` first: it turns
the one into the other. `ud_nodes.py` reads the rows, `ud_atoms.py` gives each phrase its atom, and
`displaced.py` handles the arguments that stand away from their verb.
"""

from collections.abc import Iterator
from pathlib import Path

from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.formats.columns import Block, blocks
from cgneg.training.treebanks.trees import PUNCTUATION, ROOT, Tree, TreeWord
from cgneg.training.treebanks.ud.displaced import (
    front_arguments,
    share_arguments,
    strand_prepositions,
)
from cgneg.training.treebanks.ud.spines import build
from cgneg.training.treebanks.ud.ud_nodes import UdNode, read_nodes

_INFLECTIONS = {
    "VerbForm=Inf": "inf",
    "Number=Plur": "pl",
    "Degree=Cmp": "cmp",
    "Degree=Sup": "sup",
    "Poss=Yes": "poss",
    "NumType=Ord": "ord",
}


def read_trees(path: Path) -> Iterator[tuple[str, Tree]]:
    """Each tree, named by its sent_id, or else by its words."""
    for block in blocks(read_lines(path), str(path)):
        try:
            yield block.comment("sent_id") or " ".join(block.words), read_tree(block)
        except ValueError as error:
            raise CgnegError(f"{path}, line {block.line}: not a CoNLL-U tree: {error}") from None


def read_tree(block: Block) -> Tree:
    """Convert one sentence. Rows that form no tree raise ValueError."""
    nodes = read_nodes(block)
    words = [node for node in nodes if node.is_word]
    strand_prepositions(words)
    for root in (node for node in words if node.governor is None):
        build(root, "root").role = "root"
    front_arguments(words)
    share_arguments(words)
    return tuple(map(_word, nodes))


def _word(node: UdNode) -> TreeWord:
    headless = ROOT if node.is_word else PUNCTUATION
    head = node.head.at if node.head else headless
    return TreeWord(
        node.form, node.lemma, _tag(node), head, node.role, node.atom, tuple(node.missing)
    )


def _tag(node: UdNode) -> str:
    """The part of speech and its inflection, such as NOUN.pl."""
    if node.part == "PROPN":
        return node.part
    if not node.is_verb:
        inflections = (tag for feature, tag in _INFLECTIONS.items() if feature in node.features)
        kept = (tag for tag in inflections if tag != "pl" or node.part == "NOUN")
        return ".".join([node.part, *kept])
    if node.is_finite:
        return "VERB.past" if "Tense=Past" in node.features else "VERB.pres"
    return "VERB." + {"pt": "part", "ing": "ger"}.get(node.verb_form, "inf")
