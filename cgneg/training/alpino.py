"""Alpino XML as neutral trees, with function words as heads."""

import tarfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cgneg.errors import CgnegError
from cgneg.logic.categories import Atom
from cgneg.parsing.tokens import is_word
from cgneg.training.trees import ROOT, Missing, Tree, Word

FINITE = {"smain", "sv1", "ssub"}
INFINITE = {"inf", "ppart", "ti", "oti", "ahi"}
EMBEDDED_WH = {"rel": "rel", "whsub": "cp", "whrel": "np"}
HEADS = ("hd", "cmp", "rhd", "nucl", "cnj", "mwp")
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
GLUE = {"tag", "sat", "dp", "--", "nucl"}
NOMINAL = {"su", "sup", "obj1", "obj2", "se", "pobj1", "app", "me"}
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


def documents(path: Path) -> Iterator[tuple[str, bytes]]:
    """The name and content of each XML file in a folder or a tar archive, sorted by name."""
    if path.is_dir():
        yield from ((str(f.relative_to(path)), f.read_bytes()) for f in sorted(path.rglob("*.xml")))
        return
    try:
        with tarfile.open(path) as archive:
            files = ((m.name, archive.extractfile(m)) for m in archive if m.name.endswith(".xml"))
            yield from sorted((name, file.read()) for name, file in files if file)
    except (OSError, tarfile.TarError) as error:
        raise CgnegError(f"cannot read {path} as a folder or tar archive: {error}") from None


def read_tree(name: str, xml: bytes) -> Tree:
    try:
        return _Sentence(ElementTree.fromstring(xml)).tree()
    except (ElementTree.ParseError, KeyError, ValueError, IndexError) as error:
        raise CgnegError(f"{name} is not an Alpino tree: {error}") from None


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


def _rel(node: Element) -> str:
    return node.get("rel", "")


def _is_trace(node: Element) -> bool:
    return "word" not in node.attrib and not len(node)


class _Sentence:
    def __init__(self, root: Element) -> None:
        self.top = root.findall("node")[0]
        nodes = list(self.top.iter("node"))
        self.leaves = sorted(
            (n for n in nodes if n.get("word")), key=lambda n: int(n.attrib["begin"])
        )
        self.at = {leaf: i for i, leaf in enumerate(self.leaves)}
        self.parent = {child: node for node in nodes for child in node}
        self.filler = {n.get("index"): n for n in nodes if n.get("index") and not _is_trace(n)}
        self.words = [
            Word(n.attrib["word"], n.get("lemma", n.attrib["word"]).replace("_", ""), _tag(n))
            for n in self.leaves
        ]
        self._lower_question_words()
        self._share_from_first_conjunct()

    def tree(self) -> Tree:
        if self._real(self.top):
            self._attach(self.top, ROOT, "root", self._atom(self.top))
        return tuple(self.words)

    # ---- The shape of the tree

    def _real(self, node: Element) -> list[Element]:
        """The children that hold a word, in the order of the sentence."""
        return sorted((child for child in node if self._span(child)), key=self._span)

    def _span(self, node: Element) -> list[int]:
        return sorted(self.at[n] for n in node.iter("node") if is_word(n.get("word", "")))

    def _ancestors(self, node: Element) -> Iterator[Element]:
        while node in self.parent:
            yield (node := self.parent[node])

    def _traces(self, node: Element, filler: Element) -> list[Element]:
        """Those in `node`, highest first."""
        index = filler.get("index")
        found = [n for n in node.iter("node") if index and _is_trace(n) and n.get("index") == index]
        return sorted(found, key=lambda n: len(list(self._ancestors(n))))

    def _swap(self, filler: Element, trace: Element) -> None:
        here, there = self.parent[filler], self.parent[trace]
        i, j = list(here).index(filler), list(there).index(trace)
        here[i], there[j] = trace, filler
        self.parent[trace], self.parent[filler] = here, there
        filler.attrib["rel"], trace.attrib["rel"] = _rel(trace), _rel(filler)

    def _lower_question_words(self) -> None:
        """A direct question is a verb-second clause like any other."""
        for node in list(self.top.iter("node")):
            for filler in [c for c in node if node.get("cat") == "whq" and _rel(c) == "whd"]:
                if traces := [
                    t for t in self._traces(node, filler) if filler not in self._ancestors(t)
                ]:
                    self._swap(filler, traces[0])

    def _share_from_first_conjunct(self) -> None:
        for node in [n for n in self.top.iter("node") if n.get("cat") == "conj"]:
            conjuncts = [c for c in self._real(node) if _rel(c) == "cnj"]
            for trace in [c for first in conjuncts[:1] for c in first if _is_trace(c)]:
                filler = self.filler.get(trace.get("index"))
                if (
                    filler is not None
                    and self.parent[filler] in conjuncts[1:]
                    and _rel(trace) != "hd"
                ):
                    self._swap(filler, trace)

    def _head_child(self, node: Element) -> Element:
        children = self._real(node)
        wanted = (*HEADS, "whd" if node.get("cat") == "whsub" else "body")
        for rel in wanted:
            for child in children:
                if _rel(child) == rel:
                    return child
        parts = [c for c in children if _rel(c) not in ("crd", "det", "dlink")] or children
        return next((c for c in parts if self._is_clause(c)), parts[0])

    def _is_clause(self, node: Element) -> bool:
        return self._core(node).get("cat") in FINITE

    def _core(self, node: Element) -> Element:
        """The node that gives a phrase its kind: conjunctions and loose parts have none."""
        while len(node):
            child = self._head_child(node)
            if node.get("cat") not in ("conj", "du", "top", "whq") and _rel(child) in (
                *HEADS,
                "whd",
            ):
                break
            node = child
        return node

    def _head_leaf(self, node: Element) -> Element:
        while len(node):
            child = self._head_child(node)
            node = self._wh_word(child) if node.get("cat") in EMBEDDED_WH else child
        return node

    def _head(self, node: Element) -> int:
        return self.at[self._head_leaf(node)]

    def _wh_word(self, filler: Element) -> Element:
        leaves = [self.leaves[i] for i in self._span(filler)]
        asking = (n for n in leaves if n.get("vwtype") in ("vb", "betr") or n.get("lemma") == "hoe")
        return next(asking, self._head_leaf(filler))

    # ---- Atoms

    def _use(self, node: Element) -> tuple[str, Element | None]:
        """The relation that a phrase has as a whole, and the phrase that it has it in."""
        while _rel(node) in ("cnj", "nucl", "mwp", "hd"):
            node = self.parent[node]
        if _rel(node) in ("rhd", "whd"):
            node = next(iter(self._traces(self.parent[node], node)), node)
        return _rel(node), self.parent.get(node)

    def _is_nominal(self, node: Element | None) -> bool:
        return node is not None and node.get("cat") == "np"

    def _atom(self, node: Element) -> Atom:
        core, (rel, host) = self._core(node), self._use(node)
        cat, leaf = core.get("cat", ""), self._head_leaf(core)
        pos, part = leaf.get("pos"), leaf.get("pt")
        nominal = rel in NOMINAL and host is not None and host.get("cat") != "pp"
        adnominal = self._is_nominal(host) and rel in ("mod", "det")
        if rel in ("svp", "hdf"):
            return Atom("prt")
        if rel == "dlink":
            return Atom("link")
        if cat in FINITE:
            return self._clause(core)
        if cat in EMBEDDED_WH:
            adverbial = cat != "rel" and rel not in (*NOMINAL, "vc", "predc", "body")
            return Atom("advcl" if adverbial and not adnominal else EMBEDDED_WH[cat])
        if cat == "cp":
            return self._complement(core, rel, adnominal)
        if cat in ("ti", "oti", "ahi"):
            return _featured("vp", "form", "om" if cat == "oti" else "te")
        verbal = cat in INFINITE or (not cat and pos == "verb")
        if verbal and pos == "verb" and rel != "predc" and leaf.get("wvorm") != "od":
            if leaf.get("wvorm") == "pv" and not cat and rel not in ("vc", "body"):
                return _featured("s", "clause", "imp")
            return _featured("vp", "form", self._form(core, rel))
        if cat == "np" and not (rel == "det" and part in ("tw", "adj")):
            return Atom("n" if self._needs_noun(core, leaf) else "np")
        if cat == "pp" or (cat in ("", "mwu") and pos in ("prep", "pp") and rel not in NOMINAL):
            return Atom("pp" if adnominal or rel == "predc" else "adv")
        if pos in ("name", "pron") or (
            part == "spec" and pos != "adv" and rel not in ("mod", "predc")
        ):
            return Atom("np")
        if rel == "det":
            return _featured("ap", "use", "attr") if part not in ("n", "spec") else Atom("np")
        if pos == "noun" and cat not in ("ap", "advp"):
            return Atom("n" if part == "n" and leaf.get("ntype") != "eigen" else "np")
        if nominal or rel == "obj1":
            return Atom("adv" if part in ("bw", "vz") and not nominal else "np")
        if rel == "predc":
            return Atom("np") if pos in ("det", "num") else _featured("ap", "use", "pred")
        if adnominal and (pos in ("adj", "num") or part in ("adj", "ww")):
            return _featured("ap", "use", "attr")
        return Atom("np" if pos in ("det", "num") else "adv")

    def _needs_noun(self, node: Element, leaf: Element) -> bool:
        before = [c for c in self._real(node) if self._head(c) < self.at[leaf]]
        kinds = {
            "det" if _rel(c) == "det" else self._atom(c).name for c in before if _rel(c) != "hd"
        }
        common = leaf.get("pt") in ("n", "ww", "adj") and leaf.get("ntype") != "eigen"
        return common or bool(kinds & {"det", "ap", "vp", "n"})

    def _clause(self, node: Element) -> Atom:
        if node.get("cat") == "ssub":
            return _featured("s", "clause", "sub")
        has_subject = any(_rel(child) in ("su", "sup") for child in node)
        verb_second = node.get("cat") == "smain" or any(
            a.get("cat") == "whq" for a in list(self._ancestors(node))[:2]
        )
        return _featured("s", "clause", "main" if verb_second else "q" if has_subject else "imp")

    def _complement(self, node: Element, rel: str, adnominal: bool) -> Atom:
        bodies = [self._core(c) for c in self._real(node) if _rel(c) == "body"]
        clausal = any(body.get("cat") in (*FINITE, "ti", "oti", "cp") for body in bodies)
        if rel == "obcomp":
            return Atom("adv")
        if clausal:
            loose = self._head_leaf(node).get("lemma") in ("dat", "of") and rel in GLUE
            return Atom("cp" if rel in (*NOMINAL, "vc", "predc", "body") or loose else "advcl")
        return Atom("pp" if adnominal or rel == "predc" else "adv")

    def _form(self, node: Element, rel: str) -> str:
        if self._head_leaf(node).get("wvorm") != "vd":
            return "inf"
        raised = any(_rel(c) == "obj1" and self._is_controlled(c) for c in node)
        return "pass" if raised or rel not in ("vc", "body") else "pt"

    def _is_controlled(self, node: Element) -> bool:
        """Whether this is the trace of an argument that a higher verb has."""
        for above in self._ancestors(node):
            if not _is_trace(node) or above.get("cat") not in (*INFINITE, "conj"):
                return False
            siblings = self.parent.get(above, ())
            if any(c.get("index") == node.get("index") for c in siblings):
                return True
        return False

    # ---- Heads and roles

    def _role(self, child: Element, node: Element, own: Atom, atom: Atom) -> str:
        rel, cat = _rel(child), node.get("cat")
        headless = _rel(self._head_child(node)) not in (*HEADS, "whd", "body")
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
            later = [c for c in children[children.index(child) :] if _rel(c) == "cnj"]
            if role == "cc" and later and later[0] is not first:
                self._attach(child, self._head(later[0]), role, own)
            else:
                self._attach(
                    child, at, ("first" if later else "mod") if role == "cc" else role, own
                )
            if role == "prt" and child.get("word") and _rel(child) == "svp":
                self._strip_particle(at, child.get("lemma", ""))
        if node.get("cat") in EMBEDDED_WH and len(first):
            self._pied_pipe(first, at)
        else:
            self._descend(first, atom)
        if atom.name in ("s", "vp") and _rel(first) == "hd":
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
        for trace in filter(_is_trace, node):
            filler = self.filler.get(trace.get("index"))
            if filler is None or not self._span(filler) or self._is_controlled(trace):
                continue
            if (_rel(trace) == "su" and own.name == "vp") or _rel(trace) not in VERB_ROLES:
                continue
            atom = self._atom(filler)
            role = self._role(trace, node, own, atom)
            is_gap = _rel(filler) in ("rhd", "whd") and self.parent[filler].get("cat") != "whq"
            shared = any(_rel(a) == "cnj" for a in self._ancestors(trace))
            if role in (*VERB_ROLES.values(), "comp") and (is_gap or shared):
                missing = Missing(role, atom, None if is_gap else self._head(filler))
                self.words[at] = self.words[at]._replace(missing=(*self.words[at].missing, missing))


def _featured(name: str, attribute: str, value: str) -> Atom:
    return Atom(name, ((attribute, (value,)),))
