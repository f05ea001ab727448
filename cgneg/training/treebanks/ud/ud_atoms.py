"""The atom of each phrase, from its head's word class and the relation that it has."""

from cgneg.logic.categories import Atom
from cgneg.training.treebanks.trees import featured
from cgneg.training.treebanks.ud.ud_nodes import UdNode

NOMINAL = ("nsubj", "obj", "iobj", "obl", "nmod", "appos", "expl", "vocative", "compound")
ADNOMINAL = ("nmod", "acl", "amod", "appos", "compound")
MAIN, QUESTION = featured("s", "clause", "main"), featured("s", "clause", "q")
ATTRIBUTE, PREDICATE = featured("ap", "use", "attr"), featured("ap", "use", "pred")
INFINITIVE = featured("vp", "form", "to")


def content_atom(node: UdNode, relation: str, above: UdNode | None) -> Atom:
    """The atom of a content word's phrase. `above` is the function word that takes it, if any."""
    kind, predicative = relation.partition(":")[0], above is not None and above.kind == "cop"
    if relation == "compound:prt":
        return Atom("prt")
    if kind == "cc":
        return Atom("link")
    if kind in ("amod", "det", "nummod") and not above and node.part not in ("NOUN", "PROPN"):
        return ATTRIBUTE
    if node.is_verb and not node.below("det") and kind != "compound":
        return verb_atom(node, above)
    determined = any(map(_determines, node.children))
    if node.part in ("NOUN", "PROPN", "PRON", "NUM", "SYM", "X", "DET") or determined:
        return Atom("n" if _needs_noun(node) else "np")
    if predicative or (kind == "xcomp" and above is None):
        return PREDICATE
    if (above and above.kind == "case") or (kind in NOMINAL and kind not in ("obl", "compound")):
        return Atom("n" if _needs_noun(node) else "np")
    if kind == "compound":
        return ATTRIBUTE
    return PREDICATE if node.part == "ADJ" and kind not in ("advmod", "obl") else Atom("adv")


def _needs_noun(node: UdNode) -> bool:
    """Whether this is an n: a common noun, or a word after a determiner or an adjective."""
    before = (child for child in node.children if child.at < node.at)
    return node.part == "NOUN" or any(
        _determines(x) or x.kind in ("amod", "nummod") for x in before
    )


def _determines(node: UdNode) -> bool:
    return node.kind == "det" or node.relation == "nmod:poss"


def verb_atom(verb: UdNode, above: UdNode | None) -> Atom:
    """The atom of a verb's phrase. A past participle is passive unless it is in a perfect."""
    if verb.is_finite and not (above and above.kind == "aux"):
        return featured("s", "clause", "imp") if verb.has("Mood=Imp") else MAIN
    perfect = above is not None and above.relation == "aux"
    form = "pass" if verb.verb_form == "pt" and not perfect else verb.verb_form
    return featured("vp", "form", form)


def marker_atom(marker: UdNode, inner: Atom, relation: str, above: UdNode | None) -> Atom:
    """The atom of the phrase that a preposition or complementiser makes of an `inner` one."""
    kind, predicative = relation.partition(":")[0], above is not None and above.kind == "cop"
    if marker.kind == "mark" and inner.has("inf") and marker.part != "SCONJ":
        return INFINITIVE
    if relation == "nmod:poss" and above is None:
        return Atom("np")
    if marker.kind == "case" or inner.name not in ("s", "vp", "cp"):
        return Atom("pp" if predicative or kind in (*ADNOMINAL, "xcomp", "root") else "adv")
    if kind in ("ccomp", "csubj", "xcomp") or predicative or (kind == "acl" and inner.name == "s"):
        return Atom("cp")
    return Atom("pp" if kind == "acl" else "advcl")
