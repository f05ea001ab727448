"""The head and the role of each word of an Alpino tree."""

from xml.etree.ElementTree import Element

from cgneg.logic.categories import Atom
from cgneg.training.treebanks.alpino.alpino_atoms import GLUE, atom_of, relation_as_whole
from cgneg.training.treebanks.alpino.constituents import (
    EMBEDDED_WH,
    HEADS,
    Constituents,
    is_leaf,
    is_trace,
    relation,
)
from cgneg.training.treebanks.trees import ROOT, Missing, Tree, TreeWord

# From Alpino's relations and tags to those of a neutral tree.
VERB_ROLES = {
    "su": "su",
    "sup": "expl",
    "pobj1": "expl",
    "obj1": "obj",
    "obj2": "iobj",
    "se": "refl",
    "predc": "pred",
    "svp": "prt",
    "vc": "vc",
}
PREPOSITION_ROLES = {"obj1": "pobj", "vc": "pobj", "predc": "pobj", "hdf": "prt"}
OTHER_ROLES = {"crd": "cc", "app": "app", "cnj": "conj", "mwp": "flat", "dlink": "link"}
PARTS_OF_SPEECH = {
    "n": "NOUN",
    "ww": "VERB",
    "vz": "ADP",
    "let": "PUNCT",
    "vnw": "PRON",
    "lid": "DET",
    "adj": "ADJ",
    "bw": "ADV",
    "tw": "NUM",
    "tsw": "INTJ",
}
INFLECTIONS = {
    "verl": "past",
    "tgw": "pres",
    "inf": "inf",
    "vd": "part",
    "od": "ger",
    "mv": "pl",
    "comp": "cmp",
    "sup": "sup",
    "bez": "poss",
    "rang": "ord",
}


def neutral_tree(document: Element) -> Tree:
    """Convert the tree in an Alpino document."""
    tree = Constituents(document)
    attacher = _Attacher(tree)
    if tree.spoken(tree.top):
        attacher.attach(tree.top, ROOT, "root", atom_of(tree, tree.top))
    return tuple(attacher.words)


def _word(leaf: Element) -> TreeWord:
    form = leaf.attrib["word"]
    return TreeWord(form, leaf.get("lemma", form).replace("_", ""), _tag(leaf))


def _tag(leaf: Element) -> str:
    """Convert a tag: WW(pv,verl,mv) gives VERB.past.pl."""
    part, _, rest = leaf.get("postag", "").partition("(")
    values = rest.rstrip(")").split(",")
    if "eigen" in values or "deeleigen" in values:
        return "PROPN"
    if part == "VG":
        return "CCONJ" if "neven" in values else "SCONJ"
    found = PARTS_OF_SPEECH.get(part.lower(), "X")
    kept = [INFLECTIONS[v] for v in values if v in INFLECTIONS and (found != "PRON" or v == "bez")]
    return ".".join([found, *kept])


def _role(tree: Constituents, child: Element, host: Atom, atom: Atom) -> str:
    """The role of a child with this atom, in a phrase with the atom `host`."""
    rel, phrase = relation(child), tree.parent[child]
    if rel in OTHER_ROLES:
        return OTHER_ROLES[rel]
    headless = relation(tree.head_child(phrase)) not in (*HEADS, "whd", "body")
    if rel in GLUE or headless or (atom.name == "s" and rel != "body"):
        return "glue"
    if rel == "body":
        return _body_role(tree, phrase)
    if rel == "det":
        return "num" if _counts(tree.head_leaf(child)) else "det"
    if phrase.get("cat") == "pp":
        return PREPOSITION_ROLES.get(rel, "mod")
    if host.name not in ("s", "vp") or rel not in VERB_ROLES or atom.name in ("adv", "advcl"):
        return "mod"
    if (atom.name == "cp" and rel != "su") or atom.has("om") or (rel == "su" and host.name == "vp"):
        return "comp"
    return VERB_ROLES[rel]


def _body_role(tree: Constituents, phrase: Element) -> str:
    """The role of what follows the complementiser or wh-word that opens a phrase."""
    if phrase.get("cat") in EMBEDDED_WH:
        return "wh"
    if phrase.get("cat") in ("ti", "ahi"):
        return "vc"
    return "than" if relation_as_whole(tree, phrase) == "obcomp" else "body"


def _counts(determiner: Element) -> bool:
    """Whether this is a numeral, or an amount that has degrees, such as veel."""
    is_amount = determiner.get("vwtype") == "onbep" and "graad" in determiner.attrib
    return is_amount or determiner.get("pt") in ("tw", "adj")


class _Attacher:
    """Walks down a tree, and fills in the head, role and atom of each of its `words`."""

    def __init__(self, tree: Constituents) -> None:
        self.tree = tree
        self.words = [_word(leaf) for leaf in tree.leaves]

    def attach(self, node: Element, head: int, role: str, atom: Atom) -> None:
        """Hang a phrase under the word at place `head`."""
        at = self.tree.head(node)
        self.words[at] = self.words[at]._replace(head=head, role=role, atom=atom)
        self._descend(node, atom)

    def _descend(self, node: Element, atom: Atom) -> None:
        if is_leaf(node):
            return
        at, main, children = (
            self.tree.head(node),
            self.tree.head_child(node),
            self.tree.spoken(node),
        )
        for i, child in enumerate(children):
            if child is main:
                continue
            own = atom_of(self.tree, child)
            role, head = _role(self.tree, child, atom, own), at
            if role == "cc":
                role, head = self._coordinator_place(node, children[i:])
            self.attach(child, head, role, own)
            if role == "prt" and child.get("word") and relation(child) == "svp":
                self._strip_particle(at, child.get("lemma", ""))
        if node.get("cat") in EMBEDDED_WH and not is_leaf(main):
            self._pied_pipe(main, at)
        else:
            self._descend(main, atom)
        if atom.name in ("s", "vp") and relation(main) == "hd":
            self._note_missing(node, at, atom)

    def _coordinator_place(self, conjunction: Element, rest: list[Element]) -> tuple[str, int]:
        """A coordinator's role and head: it goes with the next conjunct among `rest`."""
        conjunct = next((child for child in rest if relation(child) == "cnj"), None)
        if conjunct is None:  # enzovoort
            return "mod", self.tree.head(conjunction)
        if conjunct is self.tree.head_child(conjunction):  # the zowel of zowel … als
            return "first", self.tree.head(conjunction)
        return "cc", self.tree.head(conjunct)

    def _strip_particle(self, verb: int, particle: str) -> None:
        """Take a particle that stands apart out of its verb's lemma."""
        word = self.words[verb]
        if not word.form.lower().startswith(particle):
            self.words[verb] = word._replace(lemma=word.lemma.removeprefix(particle))

    def _pied_pipe(self, filler: Element, wh: int) -> None:
        """Let the wh-word head its clause, and take the rest of its own phrase as arguments."""
        word = self.words[wh]
        self.attach(filler, wh, "rest", atom_of(self.tree, filler))
        inside = self.words[wh]
        self.words[wh] = word._replace(missing=inside.missing)
        at = inside.head
        while at != wh:
            rest = self.words[at]
            lacks = (Missing("pobj", Atom("np"), wh),) if rest.tag.startswith("ADP") else ()
            self.words[at] = rest._replace(head=wh, role="rest", missing=lacks)
            at = rest.head

    def _note_missing(self, clause: Element, verb: int, own: Atom) -> None:
        """Note each argument of the verb that is a gap, or that another conjunct holds."""
        for trace in filter(is_trace, clause):
            if missing := self._missing(trace, own):
                word = self.words[verb]
                self.words[verb] = word._replace(missing=(*word.missing, missing))

    def _missing(self, trace: Element, host: Atom) -> Missing | None:
        tree = self.tree
        filler = tree.filler.get(trace.get("index"))
        if filler is None or not tree.span(filler) or tree.is_controlled(trace):
            return None
        if (relation(trace) == "su" and host.name == "vp") or relation(trace) not in VERB_ROLES:
            return None
        atom = atom_of(tree, filler)
        role = _role(tree, trace, host, atom)
        if role not in (*VERB_ROLES.values(), "comp"):
            return None
        if relation(filler) in ("rhd", "whd") and tree.parent[filler].get("cat") != "whq":
            return Missing(role, atom, None)
        in_conjunct = any(relation(above) == "cnj" for above in tree.ancestors(trace))
        return Missing(role, atom, tree.head(filler)) if in_conjunct else None
