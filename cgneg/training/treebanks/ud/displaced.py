"""Arguments that do not stand by their verb: in relatives, questions and coordinations."""

from cgneg.logic.categories import Atom
from cgneg.training.treebanks.trees import Missing
from cgneg.training.treebanks.ud.ud_atoms import MAIN, QUESTION
from cgneg.training.treebanks.ud.ud_nodes import CLAUSAL, UdNode

FRONTED = ("obj", "iobj", "pred")
EXTRACTED = ("su", *FRONTED)
PIED_PIPED = 3  # how far into a clause its wh-word may stand: some of which
_EMBEDDED = {"acl": "cp", "ccomp": "cp", "csubj": "cp", "xcomp": "cp", "advcl": "advcl"}
_NP = Atom("np")


def strand_prepositions(words: list[UdNode]) -> None:
    """Make a particle of each preposition that its object has left: *who did you speak to*."""
    for word in words:
        noun = word.governor
        if word.kind == "obl" and word.part == "ADP" and noun and not word.children:
            word.relation = "compound:prt" if noun.is_verb else "advmod"
        if word.kind == "case" and noun and (host := noun.governor) and noun.at < host.at < word.at:
            host.govern(word, "compound:prt" if host.is_verb else "advmod")
            if host.is_verb:
                noun.relation = "iobj" if host.below("obj") else "obj"


def embed(spine: list[UdNode], relation: str) -> list[UdNode]:
    """Put the wh-word of an embedded clause in its spine, and note the gap that it binds."""
    kind, relative = relation.partition(":")[0], relation.endswith(":relcl")
    verb = next((word for word in reversed(spine) if word.atom.name in CLAUSAL), None)
    if verb is None or kind not in _EMBEDDED or verb.atom == QUESTION:
        return spine
    opening = [word for word in verb.phrase() if word.role != "cc"][:PIED_PIPED]
    wh = next((w for w in opening if w.is_wh and w.at < verb.at and not w.taking("wh")), None)
    if wh is None or not _opens(wh, opening[0], spine[0]):
        if relative:
            _without_pronoun(spine, verb)
        return spine
    _raise_over(wh, verb)
    if relative:
        wh.atom = Atom("rel")
    else:
        wh.atom = Atom("cp" if wh.head else _EMBEDDED[kind])
    at = spine.index(verb) + 1
    return [*spine[:at], wh, *spine[at:]]


def _raise_over(wh: UdNode, verb: UdNode) -> None:
    """Make the wh-word the head of the verb's clause, and of the rest of its own phrase."""
    filler = wh
    rest = []
    while filler.head and filler.head.atom.name not in CLAUSAL:
        filler = filler.head
        rest.append(filler)
    if filler.head and filler.role in EXTRACTED:
        filler.head.missing.append(Missing(filler.role, filler.atom, None))
    wh.hang(verb.head, verb.role)
    for word in rest:
        word.hang(wh, "rest")
        if word.kind == "case":
            word.missing.append(Missing("pobj", _NP, wh.at))
    for coordinator in verb.taking("cc"):
        coordinator.hang(wh, "cc")
    verb.hang(wh, "wh")


def _opens(wh: UdNode, first: UdNode, clause: UdNode) -> bool:
    """Whether the wh-word's phrase is the first of this clause, and has not moved to a higher."""
    if any(wh.at < word.at < clause.at for word in clause.governors()):
        return False
    while wh.head and wh.head.atom.name not in CLAUSAL:
        wh = wh.head
    return first in wh.phrase()


def _without_pronoun(spine: list[UdNode], verb: UdNode) -> None:
    """Note the gap of a relative clause with no pronoun: *the man you saw*.

    In *what you saw*, the treebank has the wh-word as the noun.
    """
    clause = spine[0]
    while clause.kind == "conj" and clause.governor:
        clause = clause.governor
    noun = clause.governor
    if noun is None or verb.atom.name != "s":
        return
    if gap := _gap(noun, spine, verb):
        owner, role = gap
        owner.missing.append(Missing(role, _NP, None))
    if verb.head:
        verb.head.atom, verb.role = Atom("rel"), "wh"


def _gap(noun: UdNode, spine: list[UdNode], verb: UdNode) -> tuple[UdNode, str] | None:
    """Find the verb that lacks the noun, and the role that it lacks it in.

    The enhanced dependencies tell. Without them, the gap is in the first place that is free.
    """
    if not verb.taking("su", "expl"):
        return verb, "su"
    chain = [verb]
    for word in chain:
        chain += [x for x in word.taking("vc", "comp") if x.atom.name in (*CLAUSAL, "cp")]
        chain += word.taking("body")
    for owner, relation in noun.enhanced or ():
        stranded = relation.startswith("obl") and owner.taking("prt")
        if owner in chain and (stranded or relation in ("obj", "iobj", "nsubj", "nsubj:pass")):
            if relation.startswith("nsubj"):
                return next(x for x in reversed(chain) if x.atom.name == "s"), "su"
            return owner, "iobj" if owner.taking("obj") else "obj"
    last = chain[-1]
    unsaid = noun.enhanced is None or (noun.is_wh and noun.part != "ADV")
    free = last.atom.name in CLAUSAL and not last.taking("obj", "pred") and spine[0].is_verb
    return (last, "obj") if unsaid and free else None


def front_arguments(words: list[UdNode]) -> None:
    """Hang a fronted argument under the finite verb, and leave a gap: *what did you see*."""
    for word in words:
        owner = word.head
        if owner is None:
            continue
        if word.role == "mod" and _is_free_relative(word, owner):
            word.role = "wh"
        elif word.role in FRONTED and word.at < owner.at:
            _front(word, owner)


def _front(word: UdNode, owner: UdNode) -> None:
    top = owner
    while top.head and top.role in ("vc", "comp", "body") and word.at < top.head.at < top.at:
        top = top.head
    subject = next(iter(top.taking("su", "expl")), None)
    if subject and word.at < min(subject.at, top.at) and (top is not owner or subject.at < top.at):
        owner.missing.append(Missing(word.role, word.atom, None))
        word.hang(top, "front")


def _is_free_relative(clause: UdNode, head: UdNode) -> bool:
    return head.is_wh and clause.atom == MAIN and head.atom.name != "rel" and head.at < clause.at


def share_arguments(words: list[UdNode]) -> None:
    """Note the subject before the first conjunct, and the object after the last, in the others."""
    for word in (x for x in words if x.role == "conj" and x.atom.name in CLAUSAL):
        first = word.head
        assert first
        if word.atom == first.atom == MAIN and not word.taking("su", "expl"):
            before = [x for x in first.taking("su", "expl") if x.at < first.at]
            word.missing = [m for m in word.missing if m.role != "su"]
            word.missing += [Missing(x.role, x.atom, x.at) for x in before]
            word.missing += [m for m in first.missing if m.role == "su"]
        after = (x for x in first.taking("obj", "comp") if x.at > word.at)
        word.missing += [Missing(x.role, x.atom, x.at) for x in after]
