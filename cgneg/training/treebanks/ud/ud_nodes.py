"""The rows of a CoNLL-U sentence as linked nodes, one for each token that cgneg would make."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cgneg.formats.columns import CONLLU_COLUMNS, Block
from cgneg.logic.categories import Atom
from cgneg.text.tokens import is_word
from cgneg.training.treebanks.trees import Missing

MAX_WORDS = 400  # as many as the parser takes
CLAUSAL = ("s", "vp")


@dataclass(eq=False, repr=False)
class UdNode:
    """A token in two trees: it has a governor in the treebank, and a head in the neutral tree."""

    at: int  # its place in the sentence
    form: str
    lemma: str
    part: str  # of speech
    features: frozenset[str]
    joined: bool  # to the next token, with no space
    # In the treebank.
    relation: str
    governor: "UdNode | None" = None
    children: list["UdNode"] = field(default_factory=list)
    enhanced: list[tuple["UdNode", str]] | None = None  # further governors, and its relations
    follows_punctuation: bool = False
    precedes_punctuation: bool = False
    # In the neutral tree.
    head: "UdNode | None" = None
    dependents: list["UdNode"] = field(default_factory=list)
    role: str = ""
    atom: Atom = Atom("")  # noqa: RUF009
    missing: list[Missing] = field(default_factory=list)

    @property
    def is_word(self) -> bool:
        return is_word(self.form)

    @property
    def kind(self) -> str:
        """The relation without its subtype."""
        return self.relation.partition(":")[0]

    @property
    def is_verb(self) -> bool:
        return self.part in ("VERB", "AUX")

    @property
    def is_finite(self) -> bool:
        return self.is_verb and self.has("VerbForm=Fin", "Mood=Ind", "Mood=Imp", "Mood=Sub")

    @property
    def verb_form(self) -> str:
        if not self.has("VerbForm=Part", "VerbForm=Ger", "VerbForm=Conv"):
            return "inf"
        return "ing" if self.has("VerbForm=Ger", "VerbForm=Conv", "Tense=Pres") else "pt"

    @property
    def is_wh(self) -> bool:
        return self.has("PronType=Int", "PronType=Rel", "PronType=Int,Rel")

    def has(self, *features: str) -> bool:
        """Whether the word has any of these features."""
        return not self.features.isdisjoint(features)

    def below(self, *kinds: str) -> list["UdNode"]:
        """Its children of these kinds, in the treebank."""
        return [child for child in self.children if child.kind in kinds]

    def taking(self, *roles: str) -> list["UdNode"]:
        """Its dependents with these roles, in the neutral tree."""
        return sorted((x for x in self.dependents if x.role in roles), key=lambda x: x.at)

    def phrase(self) -> list["UdNode"]:
        """The word and all that hangs under it in the neutral tree, in order."""
        found = [self]
        for node in found:
            found += node.dependents
        return sorted(found, key=lambda node: node.at)

    def govern(self, child: "UdNode", relation: str) -> None:
        """Take a word as a child, in the treebank."""
        if child.governor:
            child.governor.children.remove(child)
        child.governor, child.relation = self, relation
        self.children = sorted([*self.children, child], key=lambda node: node.at)

    def hang(self, head: "UdNode | None", role: str) -> None:
        """Move under another head, in the neutral tree."""
        if self.head:
            self.head.dependents.remove(self)
        self.head, self.role = head, role
        if head:
            head.dependents.append(self)

    def governors(self) -> Iterator["UdNode"]:
        """The words above it in the treebank, the nearest first."""
        node = self
        for _ in range(MAX_WORDS):
            if node.governor is None:
                return
            node = node.governor
            yield node
        raise ValueError("its heads form a cycle")


class _UdRow(NamedTuple):
    number: str  # 3 for a word, 3-4 for a multiword token, and 3.1 for a word that is left out
    form: str
    lemma: str
    part: str
    own_tag: str
    features: str
    head: str
    relation: str
    enhanced: str
    misc: str


def read_nodes(block: Block) -> list[UdNode]:
    """Read a sentence's tokens. Punctuation is among them, but is taken out of the tree."""
    if len(block.rows[0]) != CONLLU_COLUMNS:
        raise ValueError(f"it has {len(block.rows[0])} columns, not {CONLLU_COLUMNS}")
    rows = [_UdRow(*cells) for cells in block.rows]
    nodes = _linked([row for row in rows if row.number.isdigit()])
    depths = {node: len(list(node.governors())) for node in nodes}
    for run, form in list(_fused(rows, nodes)):
        kept = min(run, key=depths.__getitem__)
        for node in run:
            if node is not kept:
                _dissolve(node, kept)
                nodes.remove(node)
        kept.lemma = form.replace(kept.form, kept.lemma) if "-" in form else kept.lemma
        kept.form = form
    for i, node in enumerate(nodes):
        node.at = i
        node.follows_punctuation = i > 0 and not nodes[i - 1].is_word
        node.precedes_punctuation = i + 1 < len(nodes) and not nodes[i + 1].is_word
        if not node.is_word:
            _dissolve(node, node.governor or next((c for c in node.children if c.is_word), None))
    return nodes


def _linked(rows: list[_UdRow]) -> list[UdNode]:
    """Make a node of each word's row, under its governor."""
    if len(rows) > MAX_WORDS:
        raise ValueError(f"it has more than {MAX_WORDS} words")
    nodes = {row.number: _node(row) for row in rows}
    for row in rows:
        node = nodes[row.number]
        if row.head in nodes:
            nodes[row.head].govern(node, node.relation)
        elif row.head != "0":
            raise ValueError(f"the head of word {row.number} is {row.head[:20]!r}")
        if row.enhanced != "_":
            links = (link.partition(":") for link in row.enhanced.split("|"))
            node.enhanced = [(nodes[at], relation) for at, _, relation in links if at in nodes]
    return list(nodes.values())


def _node(row: _UdRow) -> UdNode:
    return UdNode(
        at=int(row.number),
        form=row.form,
        lemma=row.form if row.lemma == "_" else row.lemma,
        part=row.part,
        features=frozenset(row.features.split("|")),
        joined="SpaceAfter=No" in row.misc,
        relation=row.relation,
    )


def _fused(rows: list[_UdRow], nodes: list[UdNode]) -> Iterator[tuple[list[UdNode], str]]:
    """Find the runs of words that cgneg takes as one token, each with its form.

    They are multiword tokens that their parts do not spell (du for de le), and hyphenated words.
    """
    taken: set[UdNode] = set()
    for row in (row for row in rows if "-" in row.number):
        first, last = map(int, row.number.split("-", 1))
        run = [node for node in nodes if first <= node.at <= last]
        if run and "".join(node.form for node in run) != row.form and taken.isdisjoint(run):
            taken.update(run)
            yield run, row.form
    start = 0
    while start < len(nodes):
        end = start
        while end + 2 < len(nodes) and _is_hyphenated(*nodes[end : end + 3]):
            end += 2
        if end > start and taken.isdisjoint(run := nodes[start : end + 1]):
            yield run, "".join(node.form for node in run)
        start = end + 1


def _is_hyphenated(first: UdNode, hyphen: UdNode, last: UdNode) -> bool:
    return hyphen.form == "-" and first.joined and hyphen.joined and first.is_word and last.is_word


def _dissolve(node: UdNode, heir: UdNode | None) -> None:
    """Take a node out of the tree, and give its children to another."""
    if node.governor:
        node.governor.children.remove(node)
    for child in list(node.children):
        if heir is None or child is heir:
            child.governor, child.relation = node.governor, node.relation
        else:
            heir.govern(child, child.relation)
    node.governor, node.children = None, []
