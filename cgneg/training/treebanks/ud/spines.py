"""Making heads of function words: in *has been sold*, *has* heads *been*, which heads *sold*.

Such a chain, from a content word up through its function words, is the spine of its phrase. Every
other dependent hangs under one of the spine's words.
"""

from enum import IntEnum, auto
from itertools import pairwise

from cgneg.logic.categories import Atom
from cgneg.training.treebanks.ud.displaced import embed
from cgneg.training.treebanks.ud.ud_atoms import (
    INFINITIVE,
    MAIN,
    QUESTION,
    content_atom,
    marker_atom,
    verb_atom,
)
from cgneg.training.treebanks.ud.ud_nodes import CLAUSAL, UdNode

VERBS, MARKERS = ("aux", "cop"), ("case", "mark")
LOOSE = ("parataxis", "discourse", "vocative", "dislocated", "list", "dep", "orphan", "reparandum")
OF_CLAUSES = ("obl", "advcl", "advmod", "cc", *LOOSE)
_ROLES = {"appos": "app", "nummod": "num", "det": "det", "cc": "link"}


def build(node: UdNode, relation: str) -> UdNode:
    """Hang all that the treebank has below a word, and give the word that heads the phrase."""
    spine = _spine(node, relation)
    rest = [child for child in node.children if child not in spine and child.kind != "conj"]
    for child in sorted(rest, key=lambda child: child.kind not in ("expl", "nsubj", "csubj")):
        if child.kind in ("flat", "fixed", "goeswith"):
            _flatten(child, node)
        else:
            top = build(child, child.relation)
            top.hang(*_place(child, top, spine))
    for word in spine[1:]:
        for child in word.children:
            _flatten(child, word)
    _settle_clause(spine)
    spine = embed(spine, relation)
    for child in node.below("conj"):
        _conjoin(build(child, relation), child, spine)
    return spine[-1]


def _flatten(node: UdNode, head: UdNode) -> None:
    """Hang the later parts of a name or fixed phrase under its first, with what they govern."""
    if node.kind in ("flat", "fixed", "goeswith") and node.at > head.at:
        node.hang(head, "flat")
        for child in node.children:
            _flatten(child, head)
    else:
        build(node, node.relation).hang(head, "mod")


class _Tier(IntEnum):
    """How far above its content word a function word stands: *is that he may be in town*."""

    PREPOSITION = auto()
    COPULA = auto()
    AUXILIARY = auto()
    COMPLEMENTISER = auto()
    OUTER_VERB = auto()


def _tier(word: UdNode, content: UdNode) -> _Tier:
    if word.kind == "case" and not content.is_verb:
        return _Tier.PREPOSITION
    if word.kind in MARKERS:
        return _Tier.COMPLEMENTISER
    if any(word.at < mark.at < content.at for mark in content.below("mark")):
        return _Tier.OUTER_VERB
    return _Tier.COPULA if word.kind == "cop" and not content.is_verb else _Tier.AUXILIARY


def _spine(node: UdNode, relation: str) -> list[UdNode]:
    """Chain a content word's function words over it, and give each its atom."""

    def rank(word: UdNode) -> tuple[_Tier, bool, int]:
        return _tier(word, node), word.is_finite, abs(word.at - node.at)

    spine = [node, *sorted(node.below(*VERBS, *MARKERS), key=rank)]
    above = [*spine[1:], None]
    node.atom = content_atom(node, relation, above[0])
    for (inner, word), outer in zip(pairwise(spine), above[1:], strict=True):
        if word.kind in VERBS:
            word.atom = verb_atom(word, outer)
            role = "vc" if inner.atom.name == "vp" else "pred"
        else:
            word.atom = marker_atom(word, inner.atom, relation, outer)
            clause_role = "vc" if word.atom == INFINITIVE else "body"
            role = "pobj" if word.kind == "case" else clause_role
        inner.hang(word, role)
    return spine


def _verbs(spine: list[UdNode]) -> list[UdNode]:
    return [word for word in spine if word.atom.name in CLAUSAL]


def _place(child: UdNode, top: UdNode, spine: list[UdNode]) -> tuple[UdNode, str]:
    """The word of the spine under which a dependent's phrase hangs, and its role there."""
    node, verbs, kind = spine[0], _verbs(spine), child.kind
    if verbs and kind in ("nsubj", "csubj", "expl"):
        return _subject_place(child, top, spine)
    if node.atom.name in CLAUSAL and (role := _argument_role(child, top, node)):
        return node, role
    if child.relation == "cc:preconj":
        top.atom = Atom("adv")
        return _host(child, spine), "mod" if child.children else "first"
    if kind == "cc" and node.kind == "conj":
        return spine[-1], "cc"
    determines = child.relation == "nmod:poss" and child.at < node.at
    role = "det" if determines else _ROLES.get(kind, "mod")
    if role == "num" and child.at > node.at:
        top.atom, role = Atom("np"), "app"
    if kind == "advmod" and top.atom.name in ("ap", "n", "np"):
        top.atom = Atom("adv")
    phrase = top.phrase()
    apart = phrase[0].follows_punctuation if child.at > node.at else phrase[-1].precedes_punctuation
    if apart and (kind in LOOSE or (top.atom.name == "s" and kind != "acl")):
        role = "glue"
    return _host(child, spine), role


def _subject_place(child: UdNode, top: UdNode, spine: list[UdNode]) -> tuple[UdNode, str]:
    verbs = _verbs(spine)
    if child.relation.endswith(":outer"):
        return verbs[-1], "su"
    inner = next((verb for verb in verbs if verb.atom.name == "s"), verbs[-1])
    if inner.atom.name == "vp" and inner.head and child.at > inner.head.at:
        inner.role = "vc"  # for him to go
        return inner.head, "obj"
    role = "expl" if child.kind == "expl" else "su"
    follows_subject = any(other.at < child.at for other in spine[0].below("expl", "nsubj"))
    if child.at > verbs[0].at and follows_subject:  # it is hard to go
        return verbs[0], "comp" if role == "su" and top.atom.name == "vp" else role
    return inner, role


def _argument_role(child: UdNode, top: UdNode, verb: UdNode) -> str | None:
    name = top.atom.name
    if child.relation == "compound:prt":
        return "prt"
    if child.kind in ("obj", "iobj"):
        return child.kind
    if child.kind == "xcomp":
        return {"vp": "vc", "s": "comp", "cp": "comp"}.get(name, "pred")
    if child.kind == "ccomp":
        quoted = top.phrase()[0].follows_punctuation and name != "cp"
        return "comp" if child.at > verb.at and not quoted else None
    return None


def _host(child: UdNode, spine: list[UdNode]) -> UdNode:
    """Choose the word of the spine that a modifier hangs under: the lowest that the order allows.

    A negation after a finite verb belongs to that verb, and an adverbial to a copula rather than
    to its predicate.
    """
    node, verbs = spine[0], _verbs(spine)
    low, high = sorted((child.at, node.at))
    level = max((i for i, word in enumerate(spine) if low < word.at < high), default=0)
    before = max((w for w in spine if w.at < child.at), key=lambda w: w.at, default=node)
    negative = child.kind == "advmod" and child.has("Polarity=Neg")
    if negative and before.atom.name == "s" and before.at < child.at < node.at:
        return before
    if verbs and (child.kind in OF_CLAUSES or child.kind == "ccomp"):
        near = child.at == node.at - 1 if child.kind == "advmod" else child.at > node.at
        own = node.atom.name == "ap" and near and child.kind in ("advmod", "obl", "ccomp")
        loose = child.kind in LOOSE or (child.kind == "ccomp" and not own)
        if loose:
            level = max(level, spine.index(verbs[-1]))
        elif not own and not (child.kind == "ccomp" and node.part == "NOUN"):
            level = max(level, spine.index(verbs[0]))
    return spine[level]


def _settle_clause(spine: list[UdNode]) -> None:
    """Make a clause of a top verb with a subject: a question, if an auxiliary comes first."""
    verbs = _verbs(spine)
    if not verbs:
        return
    verb = verbs[-1]
    subjects = verb.taking("su", "expl")
    if not subjects or (verb.atom.name == "vp" and verb.head):
        return
    first = all(x.at > verb.at for x in verb.taking("su", "expl", "pred", "obj"))
    inverts = verb.part == "AUX" or subjects[0].role == "expl"
    verb.atom = QUESTION if first and inverts else MAIN
    openers = [x for x in verb.taking("mod") if x.at < verb.at]
    if verb.atom == QUESTION and openers and not openers[-1].phrase()[-1].precedes_punctuation:
        openers[-1].role = "front"


def _conjoin(top: UdNode, child: UdNode, spine: list[UdNode]) -> None:
    """Hang a conjunct under the word of the spine that heads a phrase of the same kind."""
    node, name = spine[0], top.atom.name
    alike = [word for word in spine if word.atom == top.atom]
    if top is child and name != "s":
        host = next(iter(alike), node)
        if name not in ("n", "np") and host.atom.name in ("ap", "vp", "adv"):
            top.atom = host.atom
    else:
        clauses = _verbs(spine) if name in CLAUSAL else []
        host = (alike or clauses or spine)[-1]
    coordinated = top.taking("cc") or top.atom.name in (host.atom.name, "n", "np")
    top.hang(host, "conj" if coordinated else "glue")
