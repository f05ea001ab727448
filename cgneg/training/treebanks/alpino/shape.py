"""The shape of an Alpino tree: its words, its traces and the head of each phrase."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cgneg.text.tokens import is_word

FINITE = {"smain", "sv1", "ssub"}
EMBEDDED_WH = {"rel": "rel", "whsub": "cp", "whrel": "np"}
HEADS = ("hd", "cmp", "rhd", "nucl", "cnj", "mwp")


def relation(node: Element) -> str:
    return node.get("rel", "")


def is_trace(node: Element) -> bool:
    return "word" not in node.attrib and not len(node)


class Shape:
    def __init__(self, root: Element) -> None:
        self.top = root.findall("node")[0]
        nodes = list(self.top.iter("node"))
        self.leaves = sorted(
            (n for n in nodes if n.get("word")), key=lambda n: int(n.attrib["begin"])
        )
        self.at = {leaf: i for i, leaf in enumerate(self.leaves)}
        self.parent = {child: node for node in nodes for child in node}
        self.filler = {n.get("index"): n for n in nodes if n.get("index") and not is_trace(n)}
        self._lower_question_words()
        self._share_from_first_conjunct()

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
        found = [n for n in node.iter("node") if index and is_trace(n) and n.get("index") == index]
        return sorted(found, key=lambda n: len(list(self._ancestors(n))))

    def _swap(self, filler: Element, trace: Element) -> None:
        here, there = self.parent[filler], self.parent[trace]
        i, j = list(here).index(filler), list(there).index(trace)
        here[i], there[j] = trace, filler
        self.parent[trace], self.parent[filler] = here, there
        filler.attrib["rel"], trace.attrib["rel"] = relation(trace), relation(filler)

    def _lower_question_words(self) -> None:
        """A direct question is a verb-second clause like any other."""
        for node in list(self.top.iter("node")):
            for filler in [c for c in node if node.get("cat") == "whq" and relation(c) == "whd"]:
                if traces := [
                    t for t in self._traces(node, filler) if filler not in self._ancestors(t)
                ]:
                    self._swap(filler, traces[0])

    def _share_from_first_conjunct(self) -> None:
        for node in [n for n in self.top.iter("node") if n.get("cat") == "conj"]:
            conjuncts = [c for c in self._real(node) if relation(c) == "cnj"]
            for trace in [c for first in conjuncts[:1] for c in first if is_trace(c)]:
                filler = self.filler.get(trace.get("index"))
                if (
                    filler is not None
                    and self.parent[filler] in conjuncts[1:]
                    and relation(trace) != "hd"
                ):
                    self._swap(filler, trace)

    def _head_child(self, node: Element) -> Element:
        children = self._real(node)
        wanted = (*HEADS, "whd" if node.get("cat") == "whsub" else "body")
        for rel in wanted:
            for child in children:
                if relation(child) == rel:
                    return child
        parts = [c for c in children if relation(c) not in ("crd", "det", "dlink")] or children
        return next((c for c in parts if self._is_clause(c)), parts[0])

    def _is_clause(self, node: Element) -> bool:
        return self._core(node).get("cat") in FINITE

    def _core(self, node: Element) -> Element:
        """The node that gives a phrase its kind: conjunctions and loose parts have none."""
        while len(node):
            child = self._head_child(node)
            if node.get("cat") not in ("conj", "du", "top", "whq") and relation(child) in (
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
