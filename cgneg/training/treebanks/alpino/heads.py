"""The head and the role of each word of an Alpino tree."""

from xml.etree.ElementTree import Element

from cgneg.logic.categories import Atom
from cgneg.training.treebanks.alpino.alpino_atoms import GLUE, Atoms
from cgneg.training.treebanks.alpino.shape import EMBEDDED_WH, HEADS, is_trace, relation
from cgneg.training.treebanks.trees import ROOT, Missing, Tree, TreeWord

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
OTHER_ROLES = {"app": "app", "cnj": "conj", "mwp": "flat", "dlink": "link"}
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


def _tag(leaf: Element) -> str:
    part, _, rest = leaf.get("postag", "").partition("(")
    values = rest.rstrip(")").split(",")
    if {"eigen", "deeleigen"} & {*values}:
        return "PROPN"
    if part == "VG":
        return "CCONJ" if "neven" in values else "SCONJ"
    found = PARTS_OF_SPEECH.get(part.lower(), "X")
    kept = [INFLECTIONS[v] for v in values if v in INFLECTIONS and (found != "PRON" or v == "bez")]
    return ".".join([found, *kept])


class Heads(Atoms):
    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self.words = [
            TreeWord(n.attrib["word"], n.get("lemma", n.attrib["word"]).replace("_", ""), _tag(n))
            for n in self.leaves
        ]

    def tree(self) -> Tree:
        if self._real(self.top):
            self._attach(self.top, ROOT, "root", self._atom(self.top))
        return tuple(self.words)

    def _role(self, child: Element, node: Element, own: Atom, atom: Atom) -> str:
        rel, cat = relation(child), node.get("cat")
        headless = relation(self._head_child(node)) not in (*HEADS, "whd", "body")
        if rel == "crd":
            return "cc"
        if rel in OTHER_ROLES:
            return OTHER_ROLES[rel]
        if rel in GLUE or headless or (atom.name == "s" and rel != "body"):
            return "glue"
        if rel == "body":
            verbal = cat in ("ti", "ahi")
            compared = self._use(node)[0] == "obcomp"
            return (
                "wh" if cat in EMBEDDED_WH else "vc" if verbal else "than" if compared else "body"
            )
        if rel == "det":
            leaf = self._head_leaf(child)
            counts = leaf.get("pt") in ("tw", "adj") or (
                leaf.get("vwtype") == "onbep" and "graad" in leaf.attrib
            )
            return "num" if counts else "det"
        if cat == "pp":
            return {"obj1": "pobj", "vc": "pobj", "predc": "pobj", "hdf": "prt"}.get(rel, "mod")
        if own.name not in ("s", "vp") or rel not in VERB_ROLES or atom.name in ("adv", "advcl"):
            return "mod"
        if (
            (atom.name == "cp" and rel != "su")
            or atom.has("om")
            or (rel == "su" and own.name == "vp")
        ):
            return "comp"
        return VERB_ROLES[rel]

    def _attach(self, node: Element, head: int, role: str, atom: Atom) -> None:
        """Hang a phrase under the word `head`."""
        at = self._head(node)
        self.words[at] = self.words[at]._replace(head=head, role=role, atom=atom)
        self._descend(node, atom)

    def _descend(self, node: Element, atom: Atom) -> None:
        if not len(node):
            return
        at, first, children = self._head(node), self._head_child(node), self._real(node)
        for child in children:
            if child is first:
                continue
            own = self._atom(child)
            role = self._role(child, node, atom, own)
            later = [c for c in children[children.index(child) :] if relation(c) == "cnj"]
            if role == "cc" and later and later[0] is not first:
                self._attach(child, self._head(later[0]), role, own)
            else:
                self._attach(
                    child, at, ("first" if later else "mod") if role == "cc" else role, own
                )
            if role == "prt" and child.get("word") and relation(child) == "svp":
                self._strip_particle(at, child.get("lemma", ""))
        if node.get("cat") in EMBEDDED_WH and len(first):
            self._pied_pipe(first, at)
        else:
            self._descend(first, atom)
        if atom.name in ("s", "vp") and relation(first) == "hd":
            self._note_missing(node, at, atom)

    def _strip_particle(self, verb: int, particle: str) -> None:
        lemma = self.words[verb].lemma
        if not self.words[verb].form.lower().startswith(particle):
            self.words[verb] = self.words[verb]._replace(lemma=lemma.removeprefix(particle))

    def _pied_pipe(self, filler: Element, wh: int) -> None:
        """The wh-word heads the clause, and takes the rest of its own phrase as arguments."""
        word = self.words[wh]
        self._attach(filler, wh, "rest", self._atom(filler))
        at, self.words[wh] = self.words[wh].head, word._replace(missing=self.words[wh].missing)
        while at != wh:
            rest, above = self.words[at], self.words[at].head
            stranded = (Missing("pobj", Atom("np"), wh),) * rest.tag.startswith("ADP")
            self.words[at], at = rest._replace(head=wh, role="rest", missing=stranded), above

    def _note_missing(self, node: Element, at: int, own: Atom) -> None:
        for trace in filter(is_trace, node):
            filler = self.filler.get(trace.get("index"))
            if filler is None or not self._span(filler) or self._is_controlled(trace):
                continue
            if (relation(trace) == "su" and own.name == "vp") or relation(trace) not in VERB_ROLES:
                continue
            atom = self._atom(filler)
            role = self._role(trace, node, own, atom)
            is_gap = relation(filler) in ("rhd", "whd") and self.parent[filler].get("cat") != "whq"
            shared = any(relation(a) == "cnj" for a in self._ancestors(trace))
            if role in (*VERB_ROLES.values(), "comp") and (is_gap or shared):
                missing = Missing(role, atom, None if is_gap else self._head(filler))
                self.words[at] = self.words[at]._replace(missing=(*self.words[at].missing, missing))
