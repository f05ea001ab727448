"""What need not be so: modals, conditionals, and what is said, thought or wanted.

Each is a quantifier over worlds. *Must* says that something holds in all the worlds where the
rules are kept and *may* that it holds in some, which makes them duals with no further rule.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from cgneg.logic.terms import App, Const, Term
from cgneg.logic.token_sets import NO_TOKENS, contains, first_token
from cgneg.semantics.entailment.drs import (
    Access,
    Box,
    Fact,
    Kind,
    Referent,
    Tense,
    access,
    conjunction,
    implication,
    introducing,
    negation,
    new_referent,
)
from cgneg.semantics.entailment.to_drs import amounts
from cgneg.semantics.entailment.to_drs.sites import Site
from cgneg.semantics.signatures import DENIED, Complement, Signature

Drawing = Callable[[Site], Box]  # draws a clause, once it is told where


class Force(Enum):
    ALL = auto()
    SOME = auto()
    NONE = auto()


class Modal(NamedTuple):
    force: Force
    way: Access


class Monotonicity(Enum):
    """Which way inferences go inside a complement."""

    UPWARD = auto()  # who thinks that she has a poodle thinks that she has a dog
    DOWNWARD = auto()  # who denies that he has a dog denies that he has a poodle
    NEITHER = auto()


CAN, CANNOT = Modal(Force.SOME, Access.POSSIBLE), Modal(Force.NONE, Access.POSSIBLE)
_MODAL_CLASSES = {
    "may-be": CAN,
    "must-be": Modal(Force.ALL, Access.POSSIBLE),
    "cannot-be": CANNOT,
    "permitting": Modal(Force.SOME, Access.PERMITTED),
}
_MODAL_SIGNATURES = {
    "ability": CAN,
    "inability": CANNOT,
    "necessity": Modal(Force.ALL, Access.PERMITTED),
    "permission": Modal(Force.SOME, Access.PERMITTED),
    "prohibition": Modal(Force.NONE, Access.PERMITTED),
}
# Over a clause, a word with one of these signatures does not say that the clause is so.
_NONVERIDICAL = {"possibility", "belief", "doubt", "wish", "willingness", "report", "evidence"}


def modal_of(head: Const, at: Site) -> Modal | None:
    if at.words.in_class(head, "advising"):
        return None
    for name, modal in _MODAL_CLASSES.items():
        if at.words.in_class(head, name) or at.words.in_set(head, name):
            return modal
    signature = at.words.signature(head, Complement.INFINITIVE, Complement.CLAUSE)
    if signature is None:  # the *kunnen* of *is te lezen* is no word of the sentence
        return CAN if at.words.in_set(head, "passive-modal") else None
    return _MODAL_SIGNATURES.get(signature.name)


def opens_world(term: App, at: Site) -> bool:
    """Whether this word over a clause puts the clause in other worlds."""
    head, words = term.head, at.words
    if not isinstance(head, Const) or words.is_idle(head):  # the almost of almost never
        return False
    if words.in_class(head, "earlier"):  # what used to be so was so
        return False
    if modal_of(head, at) or words.in_class(head, "nonveridical"):
        return True
    signature = words.signature(head, Complement.INFINITIVE, Complement.CLAUSE)
    if signature and signature.name == "implicative":  # wist te ontsnappen
        return True
    signature = words.signature(head, Complement.CLAUSE)
    if signature:
        return signature.name in _NONVERIDICAL or signature.if_asserted == DENIED
    return words.in_set(head, "nonfactual")


def under_operator(operator: App, body: Drawing, at: Site) -> Box:
    """Draw a clause under a word that `opens_world` and has no other argument."""
    head, words = operator.head, at.words
    assert isinstance(head, Const)
    modal = modal_of(head, at)
    tense = words.verbs.tense(at.auxiliaries | head.tokens, at.tense, is_state=modal is not None)
    at = at._replace(tense=tense, auxiliaries=NO_TOKENS)
    if modal:
        return under_modal(modal, body, words.spelt(head.tokens), at)
    event = new_referent()
    fact = at.fact(words.name(head), words.kind(head), (event, event), words.spelt(head.tokens))
    signature = words.signature(head, Complement.CLAUSE)
    content = content_of(event, body, direction_of(head, signature, at), at)
    return conjunction(introducing(event, fact), content)


def _some_world(way: Access, source: Referent, body: Drawing, at: Site) -> Box:
    world = new_referent()
    return conjunction(introducing(world, access(way, source, world)), body(at.in_world(world)))


def _every_world(way: Access, source: Referent, body: Drawing, cue: str, at: Site) -> Box:
    world = new_referent()
    reached = introducing(world, access(way, source, world))
    return implication(reached, body(at.in_world(world)), cue)


def under_modal(modal: Modal, body: Drawing, cue: str, at: Site) -> Box:
    if modal.force is Force.ALL:
        return _every_world(modal.way, at.world, body, cue, at)
    if modal.force is Force.SOME:
        return _some_world(modal.way, at.world, body, at)
    return negation(_some_world(modal.way, at.world, body, at.negated()), cue)


def direction_of(head: Const, signature: Signature | None, at: Site) -> Monotonicity:
    if head.name == "question" or at.words.in_set(head, "surprise", "emotive"):
        return Monotonicity.NEITHER
    if signature and (signature.if_asserted == DENIED or signature.name == "doubt"):
        return Monotonicity.DOWNWARD
    return Monotonicity.DOWNWARD if at.words.in_set(head, "anterior") else Monotonicity.UPWARD


def content_of(event: Referent, body: Drawing, direction: Monotonicity, at: Site) -> Box:
    """Say what an event of saying, thinking or wanting is about."""
    if direction is Monotonicity.UPWARD:
        return _every_world(Access.CONTENT, event, body, "", at)
    if direction is Monotonicity.DOWNWARD:
        return negation(_some_world(Access.AVOIDED, event, body, at.negated()))
    both = Monotonicity.UPWARD, Monotonicity.DOWNWARD
    return conjunction(*(content_of(event, body, way, at) for way in both))


def held(attitude: str, body: Drawing, at: Site) -> Box:
    """What one person believes holds together in some world, and so does what they decide."""
    holder = at.controller or at.world

    def reaching(world: Referent) -> Box:
        return introducing(world, Fact(attitude, Kind.LOGICAL, (holder, world)))

    one, each = new_referent(), new_referent()
    in_all = implication(reaching(each), body(at.in_world(each)))
    return conjunction(reaching(one), body(at.in_world(one)), in_all)


def _is_counterfactual(condition: Term, consequence: Term, at: Site) -> bool:
    """Whether both clauses tell what would have been: *als hij had geremd, was hij gestopt*."""
    words = at.words
    groups = map(words.verbs.of, (condition, consequence))
    unreal = words.tokens_in("counterfactual")
    return all(verbs & unreal and verbs & words.verbs.participles for verbs in groups)


def conditional(word: Const, condition: Term, consequence: Term, at: Site) -> Box:
    """In each world that may be supposed, the actual one among them, the one brings the other."""
    words, world = at.words, new_referent()
    cue, site = words.spelt(word.tokens), at.in_world(world)
    is_unless = words.in_class(word, "excepting")

    def if_clause(where: Site) -> Box:
        where = where.afresh()._replace(tense=Tense.PRESENT)
        if is_unless:
            return negation(where.negated().draw(condition), cue)
        return where.draw(condition)

    supposed = introducing(world, access(Access.SUPPOSED, at.world, world))
    only, position = words.tokens_in(amounts.ONLY), first_token(word.tokens)
    if position > 0 and contains(only, position - 1):  # only if
        site = site.settling(only)
        main = conjunction(supposed, site.negated().draw(consequence))
        return implication(main, if_clause(site), cue)
    if (
        at.is_top
        and not is_unless
        and _is_counterfactual(condition, consequence, at)
        and at.sheet.implies()
    ):
        at.project(negation(if_clause(at.negated()), cue))
    if at.is_top:
        at.sheet.given.append(at.closed(conjunction(supposed, if_clause(site))))
    fulfilled = conjunction(supposed, if_clause(site.negated()))
    return implication(fulfilled, site.draw(consequence), cue)
