"""The rows of a CoNLL-U sentence as linked nodes, one for each token that cgneg would make."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from cgneg.formats.columns import CONLLU_COLUMNS, Block
from cgneg.logic.categories import Atom
from cgneg.text.tokens import is_word
from cgneg.training.treebanks.trees import Missing

MAX_WORDS = 400  # as many as the parser takes
CLAUSAL = ("s", "vp")


@dataclass(eq=False, repr=False)
class UdNode:
    at: int
    form: str
    lemma: str
    part: str
    features: frozenset[str]
    joined: bool  # to the next token, with no space
    # In the treebank.
    relation: str
    governor: "UdNode | None" = None
    children: list["UdNode"] = field(default_factory=list)
    enhanced: list[tuple["UdNode", str]] | None = (
        None  # its further governors, where those are given
    )
    paused: tuple[bool, bool] = (False, False)  # by punctuation, before and after it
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
        return not self.features.isdisjoint(features)

    def below(self, *kinds: str) -> list["UdNode"]:
        return [child for child in self.children if child.kind in kinds]

    def taking(self, *roles: str) -> list["UdNode"]:
        return sorted((x for x in self.dependents if x.role in roles), key=lambda x: x.at)

    def phrase(self) -> list["UdNode"]:
        found = [self]
        for node in found:
            found += node.dependents
        return sorted(found, key=lambda node: node.at)

    def govern(self, child: "UdNode", relation: str) -> None:
        if child.governor:
            child.governor.children.remove(child)
        child.governor, child.relation = self, relation
        self.children = sorted([*self.children, child], key=lambda node: node.at)

    def hang(self, head: "UdNode | None", role: str) -> None:
        if self.head:
            self.head.dependents.remove(self)
        self.head, self.role = head, role
        if head:
            head.dependents.append(self)

    def governors(self) -> Iterator["UdNode"]:
        node = self
        for _ in range(MAX_WORDS):
            if node.governor is None:
                return
            yield (node := node.governor)
        raise ValueError("its heads form a cycle")


def read_nodes(block: Block) -> list[UdNode]:
    nodes = _linked(block)
    depths = {node: len(list(node.governors())) for node in nodes}
    for run, form in list(_fused(block, nodes)):
        kept = min(run, key=depths.__getitem__)
        for node in run:
            if node is not kept:
                _dissolve(node, kept)
                nodes.remove(node)
        kept.lemma = form.replace(kept.form, kept.lemma) if "-" in form else kept.lemma
        kept.form = form
    for i, node in enumerate(nodes):
        node.at = i
        node.paused = (
            i > 0 and not nodes[i - 1].is_word,
            i + 1 < len(nodes) and not nodes[i + 1].is_word,
        )
        if not node.is_word:
            _dissolve(node, node.governor or next((c for c in node.children if c.is_word), None))
    return nodes


def _linked(block: Block) -> list[UdNode]:
    rows = [row for row in block.rows if row[0].isdigit()]
    if len(block.rows[0]) != CONLLU_COLUMNS:
        raise ValueError(f"it has {len(block.rows[0])} columns, not {CONLLU_COLUMNS}")
    if len(rows) > MAX_WORDS:
        raise ValueError(f"it has more than {MAX_WORDS} words")
    nodes = {
        number: UdNode(
            int(number),
            form,
            form if lemma == "_" else lemma,
            part,
            frozenset(features.split("|")),
            "SpaceAfter=No" in misc,
            relation,
        )
        for number, form, lemma, part, _, features, _, relation, _, misc in rows
    }
    for row in rows:
        node, head = nodes[row[0]], row[6]
        if head in nodes:
            nodes[head].govern(node, node.relation)
        elif head != "0":
            raise ValueError(f"the head of word {row[0]} is {head[:20]!r}")
        if row[8] != "_":
            pairs = (link.partition(":") for link in row[8].split("|"))
            node.enhanced = [(nodes[at], relation) for at, _, relation in pairs if at in nodes]
    return list(nodes.values())


def _fused(block: Block, nodes: list[UdNode]) -> Iterator[tuple[list[UdNode], str]]:
    """Words that the text does not show apart: du for de le, and the parts of well-known."""
    taken: set[UdNode] = set()
    for first, last, form in ((*r[0].split("-", 1), r[1]) for r in block.rows if "-" in r[0]):
        run = [node for node in nodes if int(first) <= node.at <= int(last)]
        if run and "".join(node.form for node in run) != form and taken.isdisjoint(run):
            taken.update(run)
            yield run, form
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
