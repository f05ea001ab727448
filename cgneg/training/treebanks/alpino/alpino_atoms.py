"""The atom of each phrase of an Alpino tree."""

from xml.etree.ElementTree import Element

from cgneg.logic.categories import Atom
from cgneg.training.treebanks.alpino.shape import EMBEDDED_WH, FINITE, Shape, is_trace, relation
from cgneg.training.treebanks.trees import featured

INFINITE = {"inf", "ppart", "ti", "oti", "ahi"}
GLUE = {"tag", "sat", "dp", "--", "nucl"}
NOMINAL = {"su", "sup", "obj1", "obj2", "se", "pobj1", "app", "me"}


class Atoms(Shape):
    def _use(self, node: Element) -> tuple[str, Element | None]:
        """The relation that a phrase has as a whole, and the phrase that it has it in."""
        while relation(node) in ("cnj", "nucl", "mwp", "hd"):
            node = self.parent[node]
        if relation(node) in ("rhd", "whd"):
            node = next(iter(self._traces(self.parent[node], node)), node)
        return relation(node), self.parent.get(node)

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
            return featured("vp", "form", "om" if cat == "oti" else "te")
        verbal = cat in INFINITE or (not cat and pos == "verb")
        if verbal and pos == "verb" and rel != "predc" and leaf.get("wvorm") != "od":
            if leaf.get("wvorm") == "pv" and not cat and rel not in ("vc", "body"):
                return featured("s", "clause", "imp")
            return featured("vp", "form", self._form(core, rel))
        if cat == "np" and not (rel == "det" and part in ("tw", "adj")):
            return Atom("n" if self._needs_noun(core, leaf) else "np")
        if cat == "pp" or (cat in ("", "mwu") and pos in ("prep", "pp") and rel not in NOMINAL):
            return Atom("pp" if adnominal or rel == "predc" else "adv")
        if pos in ("name", "pron") or (
            part == "spec" and pos != "adv" and rel not in ("mod", "predc")
        ):
            return Atom("np")
        if rel == "det":
            return featured("ap", "use", "attr") if part not in ("n", "spec") else Atom("np")
        if pos == "noun" and cat not in ("ap", "advp"):
            return Atom("n" if part == "n" and leaf.get("ntype") != "eigen" else "np")
        if nominal or rel == "obj1":
            return Atom("adv" if part in ("bw", "vz") and not nominal else "np")
        if rel == "predc":
            return Atom("np") if pos in ("det", "num") else featured("ap", "use", "pred")
        if adnominal and (pos in ("adj", "num") or part in ("adj", "ww")):
            return featured("ap", "use", "attr")
        return Atom("np" if pos in ("det", "num") else "adv")

    def _needs_noun(self, node: Element, leaf: Element) -> bool:
        before = [c for c in self._real(node) if self._head(c) < self.at[leaf]]
        kinds = {
            "det" if relation(c) == "det" else self._atom(c).name
            for c in before
            if relation(c) != "hd"
        }
        common = leaf.get("pt") in ("n", "ww", "adj") and leaf.get("ntype") != "eigen"
        return common or bool(kinds & {"det", "ap", "vp", "n"})

    def _clause(self, node: Element) -> Atom:
        if node.get("cat") == "ssub":
            return featured("s", "clause", "sub")
        has_subject = any(relation(child) in ("su", "sup") for child in node)
        verb_second = node.get("cat") == "smain" or any(
            a.get("cat") == "whq" for a in list(self._ancestors(node))[:2]
        )
        return featured("s", "clause", "main" if verb_second else "q" if has_subject else "imp")

    def _complement(self, node: Element, rel: str, adnominal: bool) -> Atom:
        bodies = [self._core(c) for c in self._real(node) if relation(c) == "body"]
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
        raised = any(relation(c) == "obj1" and self._is_controlled(c) for c in node)
        return "pass" if raised or rel not in ("vc", "body") else "pt"

    def _is_controlled(self, node: Element) -> bool:
        """Whether this is the trace of an argument that a higher verb has."""
        for above in self._ancestors(node):
            if not is_trace(node) or above.get("cat") not in (*INFINITE, "conj"):
                return False
            siblings = self.parent.get(above, ())
            if any(c.get("index") == node.get("index") for c in siblings):
                return True
        return False
