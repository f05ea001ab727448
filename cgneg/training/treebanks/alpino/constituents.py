"""An Alpino tree: its words, its traces, and the head of each phrase.

Each node has a relation to its parent (`rel`), such as su for a subject and hd for a head. A phrase
has a kind (`cat`), and a leaf has a `word`. A node with neither words nor children is a trace: it
stands for the node with the same `index`, its filler, which is said elsewhere in the sentence.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cgneg.text.tokens import is_word

FINITE = {"smain", "sv1", "ssub"}  # verb second, verb first, verb last
NON_FINITE = {"inf", "ppart", "ti", "oti", "ahi"}  # bare, participle, te, om te, aan het
# Relative clause, embedded question and free relative, each with its atom.
EMBEDDED_WH = {"rel": "rel", "whsub": "cp", "whrel": "np"}
# Head, complementiser, relative pronoun, main clause, conjunct, part of a multiword unit.
HEADS = ("hd", "cmp", "rhd", "nucl", "cnj", "mwp")
_KINDLESS = ("conj", "du", "top", "whq")  # phrases that are of the kind of their main part
# The treebank marks every question word as such, except this one.
_UNMARKED_QUESTION_WORD = "hoe"


def relation(node: Element) -> str:
    return node.get("rel", "")


def is_leaf(node: Element) -> bool:
    return len(node) == 0


def is_trace(node: Element) -> bool:
    return is_leaf(node) and "word" not in node.attrib


class Constituents:
    """One tree, with the look-ups that the XML does not give."""

    def __init__(self, document: Element) -> None:
        self.top = document.findall("node")[0]
        nodes = list(self.top.iter("node"))
        words = (node for node in nodes if node.get("word"))
        self.leaves = sorted(words, key=lambda leaf: int(leaf.attrib["begin"]))
        self.place = {leaf: i for i, leaf in enumerate(self.leaves)}
        self.parent = {child: node for node in nodes for child in node}
        self.filler = {n.get("index"): n for n in nodes if n.get("index") and not is_trace(n)}
        self._lower_question_words()
        self._share_from_first_conjunct()

    def spoken(self, node: Element) -> list[Element]:
        """The children that hold a word, in the order of the sentence."""
        return sorted((child for child in node if self.span(child)), key=self.span)

    def span(self, node: Element) -> list[int]:
        """The places of a node's words, punctuation aside."""
        return sorted(self.place[n] for n in node.iter("node") if is_word(n.get("word", "")))

    def ancestors(self, node: Element) -> Iterator[Element]:
        """The nodes above this one, the nearest first."""
        while node in self.parent:
            node = self.parent[node]
            yield node

    def traces(self, node: Element, filler: Element) -> list[Element]:
        """The traces of `filler` inside `node`, the highest first."""
        index = filler.get("index")
        found = [n for n in node.iter("node") if index and is_trace(n) and n.get("index") == index]
        return sorted(found, key=lambda trace: len(list(self.ancestors(trace))))

    def head_child(self, node: Element) -> Element:
        """The child that heads a phrase. Of loose parts, that is the first clause."""
        children = self.spoken(node)
        for wanted in (*HEADS, "whd" if node.get("cat") == "whsub" else "body"):
            for child in children:
                if relation(child) == wanted:
                    return child
        parts = [c for c in children if relation(c) not in ("crd", "det", "dlink")] or children
        return next((part for part in parts if self.core(part).get("cat") in FINITE), parts[0])

    def core(self, node: Element) -> Element:
        """The node that gives a phrase its kind: for a conjunction, that is its first conjunct."""
        while not is_leaf(node):
            child = self.head_child(node)
            if node.get("cat") not in _KINDLESS and relation(child) in (*HEADS, "whd"):
                break
            node = child
        return node

    def head_leaf(self, node: Element) -> Element:
        """The word that heads a phrase."""
        while not is_leaf(node):
            child = self.head_child(node)
            node = self._wh_word(child) if node.get("cat") in EMBEDDED_WH else child
        return node

    def head(self, node: Element) -> int:
        """The place of the word that heads a phrase."""
        return self.place[self.head_leaf(node)]

    def is_controlled(self, node: Element) -> bool:
        """Whether this is the trace of an argument that a higher verb has."""
        if not is_trace(node):
            return False
        for above in self.ancestors(node):
            if above.get("cat") not in (*NON_FINITE, "conj"):
                return False
            if any(other.get("index") == node.get("index") for other in self.parent.get(above, ())):
                return True
        return False

    def _wh_word(self, filler: Element) -> Element:
        """The question word or relative pronoun in the phrase that opens a clause."""
        for leaf in (self.leaves[i] for i in self.span(filler)):
            if leaf.get("vwtype") in ("vb", "betr") or leaf.get("lemma") == _UNMARKED_QUESTION_WORD:
                return leaf
        return self.head_leaf(filler)

    def _swap(self, filler: Element, trace: Element) -> None:
        here, there = self.parent[filler], self.parent[trace]
        i, j = list(here).index(filler), list(there).index(trace)
        here[i], there[j] = trace, filler
        self.parent[trace], self.parent[filler] = here, there
        filler.attrib["rel"], trace.attrib["rel"] = relation(trace), relation(filler)

    def _lower_question_words(self) -> None:
        """Put a direct question's wh-phrase in its trace: the clause is then like any other."""
        for question in [n for n in self.top.iter("node") if n.get("cat") == "whq"]:
            for filler in [child for child in question if relation(child) == "whd"]:
                traces = self.traces(question, filler)
                if outside := [t for t in traces if filler not in self.ancestors(t)]:
                    self._swap(filler, outside[0])

    def _share_from_first_conjunct(self) -> None:
        """Give a phrase that conjuncts share to the first of them."""
        for conjunction in [n for n in self.top.iter("node") if n.get("cat") == "conj"]:
            conjuncts = [child for child in self.spoken(conjunction) if relation(child) == "cnj"]
            if not conjuncts:
                continue
            first, *later = conjuncts
            for trace in [child for child in first if is_trace(child) and relation(child) != "hd"]:
                filler = self.filler.get(trace.get("index"))
                if filler is not None and self.parent[filler] in later:
                    self._swap(filler, trace)
