"""The atom of each phrase of an Alpino tree, from its kind, its head word and its relation.

A leaf has two parts of speech: `pos` is the Alpino parser's, and `pt` that of the Spoken Dutch
Corpus, such as n (noun), ww (verb), tw (numeral), bw (adverb), vz (preposition) and spec (other).
A verb's `wvorm` is pv (finite), inf, vd (past participle) or od (present participle).
"""

from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cgneg.logic.categories import Atom
from cgneg.training.treebanks.alpino.constituents import (
    EMBEDDED_WH,
    FINITE,
    NON_FINITE,
    Constituents,
    relation,
)
from cgneg.training.treebanks.trees import featured

GLUE = {"tag", "sat", "dp", "--", "nucl"}  # the relations of loose parts
NOMINAL = {"su", "sup", "obj1", "obj2", "se", "pobj1", "app", "me"}  # those of noun phrases
COMPLEMENTS = {*NOMINAL, "vc", "predc", "body"}  # those in which a clause is no adverbial
# The treebank does not tell these complementisers from the ones that open an adverbial clause.
_COMPLEMENTISERS = ("dat", "of")
_ATTRIBUTE, _PREDICATE = featured("ap", "use", "attr"), featured("ap", "use", "pred")


class _Use(NamedTuple):
    """The relation that a phrase has as a whole, and the kind of the phrase that it has it in."""

    relation: str
    host: str | None

    @property
    def is_nominal(self) -> bool:
        return self.relation in NOMINAL and self.host not in (None, "pp")

    @property
    def modifies_noun(self) -> bool:
        return self.host == "np" and self.relation in ("mod", "det")

    @property
    def prepositional_atom(self) -> Atom:
        """A pp is said of a thing; an adv is said of a clause."""
        return Atom("pp" if self.modifies_noun or self.relation == "predc" else "adv")


def relation_as_whole(tree: Constituents, node: Element) -> str:
    """The relation of a node; for a head or a conjunct, that of the phrase that it is in."""
    return _use(tree, node).relation


def _use(tree: Constituents, node: Element) -> _Use:
    while relation(node) in ("cnj", "nucl", "mwp", "hd"):
        node = tree.parent[node]
    if relation(node) in ("rhd", "whd"):
        node = next(iter(tree.traces(tree.parent[node], node)), node)
    host = tree.parent.get(node)
    return _Use(relation(node), None if host is None else host.get("cat", ""))


def atom_of(tree: Constituents, node: Element) -> Atom:
    """The atom of a word or phrase."""
    core, use = tree.core(node), _use(tree, node)
    if use.relation in ("svp", "hdf"):
        return Atom("prt")
    if use.relation == "dlink":
        return Atom("link")
    return _clausal(tree, core, use) or _verbal(tree, core, use) or _non_verbal(tree, core, use)


def _clausal(tree: Constituents, node: Element, use: _Use) -> Atom | None:
    kind = node.get("cat", "")
    if kind in FINITE:
        return featured("s", "clause", _verb_position(tree, node))
    if kind in EMBEDDED_WH:
        adverbial = kind != "rel" and use.relation not in COMPLEMENTS and not use.modifies_noun
        return Atom("advcl" if adverbial else EMBEDDED_WH[kind])
    if kind == "cp":
        return _with_complementiser(tree, node, use)
    return None


def _verb_position(tree: Constituents, clause: Element) -> str:
    if clause.get("cat") == "ssub":
        return "sub"
    in_wh_question = any(above.get("cat") == "whq" for above in islice(tree.ancestors(clause), 2))
    if clause.get("cat") == "smain" or in_wh_question:
        return "main"
    has_subject = any(relation(child) in ("su", "sup") for child in clause)
    return "q" if has_subject else "imp"


def _with_complementiser(tree: Constituents, node: Element, use: _Use) -> Atom:
    if use.relation == "obcomp":  # of a comparison
        return Atom("adv")
    bodies = (tree.core(child) for child in tree.spoken(node) if relation(child) == "body")
    if not any(body.get("cat") in (*FINITE, "ti", "oti", "cp") for body in bodies):
        return use.prepositional_atom
    loose = use.relation in GLUE and tree.head_leaf(node).get("lemma") in _COMPLEMENTISERS
    return Atom("cp" if use.relation in COMPLEMENTS or loose else "advcl")


def _verbal(tree: Constituents, node: Element, use: _Use) -> Atom | None:
    kind, leaf = node.get("cat", ""), tree.head_leaf(node)
    if kind in ("ti", "oti", "ahi"):
        return featured("vp", "form", "om" if kind == "oti" else "te")
    adjectival = use.relation == "predc" or leaf.get("wvorm") == "od"
    if kind not in ("", *NON_FINITE) or leaf.get("pos") != "verb" or adjectival:
        return None
    is_complement = use.relation in ("vc", "body")
    if leaf.get("wvorm") == "pv" and not kind and not is_complement:
        return featured("s", "clause", "imp")
    if leaf.get("wvorm") != "vd":
        return featured("vp", "form", "inf")
    object_is_subject = any(relation(c) == "obj1" and tree.is_controlled(c) for c in node)
    return featured("vp", "form", "pass" if object_is_subject or not is_complement else "pt")


def _non_verbal(tree: Constituents, node: Element, use: _Use) -> Atom:
    kind, leaf = node.get("cat", ""), tree.head_leaf(node)
    pos, part = leaf.get("pos"), leaf.get("pt")
    if kind == "np" and not (use.relation == "det" and part in ("tw", "adj")):
        return Atom("n" if _needs_noun(tree, node, leaf) else "np")
    lone_preposition = kind in ("", "mwu") and pos in ("prep", "pp") and use.relation not in NOMINAL
    if kind == "pp" or lone_preposition:
        return use.prepositional_atom
    foreign = part == "spec" and pos != "adv" and use.relation not in ("mod", "predc")
    if pos in ("name", "pron") or foreign:
        return Atom("np")
    if use.relation == "det":
        return Atom("np") if part in ("n", "spec") else _ATTRIBUTE
    if pos == "noun" and kind not in ("ap", "advp"):
        return Atom("n" if part == "n" and not _is_name(leaf) else "np")
    return _by_use(leaf, use)


def _by_use(leaf: Element, use: _Use) -> Atom:
    """The atom of an adjective, adverb or numeral, which may serve as any of the others."""
    pos, part = leaf.get("pos"), leaf.get("pt")
    if use.is_nominal:
        return Atom("np")
    if use.relation == "obj1":  # of a preposition
        return Atom("adv" if part in ("bw", "vz") else "np")
    if use.modifies_noun and (pos in ("adj", "num") or part in ("adj", "ww")):
        return _ATTRIBUTE
    if pos in ("det", "num"):
        return Atom("np")
    return _PREDICATE if use.relation == "predc" else Atom("adv")


def _is_name(leaf: Element) -> bool:
    return leaf.get("ntype") == "eigen"


def _needs_noun(tree: Constituents, node: Element, leaf: Element) -> bool:
    """Whether the head of a noun phrase is an n: a common noun, or a name with a determiner."""
    if leaf.get("pt") in ("n", "ww", "adj") and not _is_name(leaf):
        return True
    return any(
        relation(child) == "det" or atom_of(tree, child).name in ("ap", "vp", "n")
        for child in tree.spoken(node)
        if relation(child) != "hd" and tree.head(child) < tree.place[leaf]
    )
