"""To have, to contain, to be present and to lack, each of which has many wordings.

What is *gluten-free*, is *free of gluten* or *lacks gluten* has none, contains none and has none
in it.
"""

from collections.abc import Sequence

from cgneg.lexicon.shapes import BEING
from cgneg.logic.queries import is_call
from cgneg.logic.terms import Const, E, T, Term, Var, arrow, fresh
from cgneg.semantics.entailment.drs import (
    Box,
    Fact,
    Kind,
    conjunction,
    disjunction,
    equality,
    negation,
    new_referent,
)
from cgneg.semantics.entailment.to_drs.fact_names import unspoken_verb
from cgneg.semantics.entailment.to_drs.known_lemmas import lacked_noun
from cgneg.semantics.entailment.to_drs.predicates import main_predicate
from cgneg.semantics.entailment.to_drs.sites import Modifier, Site
from cgneg.semantics.entailment.to_drs.term_parts import is_individual, is_unsaid

_AT = Const("at", arrow(E, T, T))


def having_or_lacking(head: Const, args: Sequence[Term], at: Site) -> Box | None:
    """Draw a predicate that says that a thing is there or is not, if this is one."""
    words = at.words
    if not args or not all(map(is_individual, args)):
        return None
    verbal = at._replace(auxiliaries=at.auxiliaries | head.tokens)
    if words.in_class(head, "lacking"):
        return _lacking(head, args, verbal)
    if len(args) == 1 and (noun := lacked_noun(head.name, words.sentence.lexicon)):
        return _free_of(noun, head, args[0], verbal)
    if len(args) == 1 and words.in_set(head, "lodging") and words.is_active_verb(head):
        return _lodged(head, args[0], at)
    if words.in_set(head, "attending" if len(args) == 1 else "attendance-verb"):
        return _present(head, args, at)
    if len(args) == 2 and words.in_set(head, "containing"):
        return at.alike(main_predicate(head, args, at), _inside(args[0], args[1], verbal))
    if len(args) == 2 and words.in_set(head, "possessing") and _may_hold(args[0], args[1], at):
        return disjunction(main_predicate(head, args, at), _inside(args[0], args[1], verbal))
    if len(args) == 2 and words.in_set(head, "with") and isinstance(args[1], Var):
        return at.alike(
            main_predicate(head, args, at), _said("possessing", args[0], args[1], verbal)
        )
    return None


def _may_hold(owner: Term, thing: Term, at: Site) -> bool:
    """A room has the windows that are in it, though not all that it has need be in it."""
    is_thing = is_call(owner, "ι") and not at.words.is_being(owner)
    return is_thing and isinstance(thing, Var) and not at.is_assumed()


def _lacking(head: Const, args: Sequence[Term], at: Site) -> Box | None:
    """What is lacked is the last object, or that of the word's own preposition."""
    words = at.words
    own = [x for x in at.modifiers if words.in_class(x.head, "lacking") and len(x.args) == 1]
    said = [x for x in args if not is_unsaid(x)] + [x.args[0] for x in own]
    if own and words.in_set(head, "impersonal"):
        said = said[1:]  # *het* ontbreekt hem aan moed
    if len(said) != 2 or not all(map(is_individual, said)):
        return None
    site = at._replace(modifiers=tuple(x for x in at.modifiers if x not in own)).negated()
    return negation(_has(said[0], said[1], site), words.written(head))


def _free_of(noun: str, head: Const, owner: Term, at: Site) -> Box:
    """What is *suikervrij* has nothing that is *suiker*."""
    var, thing, state, word = fresh(E), new_referent(), new_referent(), at.words.written(head)
    is_noun = Fact(noun, Kind.NOUN, (state, thing), at.world, word=word)
    lacked = Box((thing, state), (equality(thing, thing, at.world), is_noun))
    return negation(conjunction(lacked, _has(owner, var, at.negated().binding(var, thing))), word)


def _lodged(verb: Const, thing: Term, at: Site) -> Box | None:
    """A thing that *zit in* something is just in it, and need not sit."""
    words = at.words
    is_inside = any(x.args and words.in_set(x.head, "inside") for x in at.modifiers)
    if not is_inside or words.is_being(thing):
        return None
    is_there = main_predicate(BEING._replace(tokens=verb.tokens), [thing], at)
    return at.alike(main_predicate(verb, [thing], at), is_there)


def _present(word: Const, args: Sequence[Term], at: Site) -> Box:
    """Who is *present at* a meeting, or *attends* it, is at it. Who is *absent from* it is not."""
    if opposite := at.words.knowledge.denied_by(word.name):
        present = _present(word._replace(name=opposite), args, at.negated())
        return negation(present, at.words.written(word))
    subject, *attended = args
    marked = [x for x in at.modifiers if at.words.in_set(x.head, "attendance-marker")]
    others = [x for x in at.modifiers if x not in marked]
    places = [Modifier(_AT, x) for x in (*(x.args for x in marked), *((x,) for x in attended))]
    if not places and isinstance(subject, Var):  # what is missing may well exist
        return main_predicate(word, args, at)
    site = at._replace(modifiers=(*places, *others))
    is_there = main_predicate(BEING._replace(tokens=word.tokens), [subject], site)
    return is_there if places else at.alike(main_predicate(word, args, at), is_there)


def _has(owner: Term, thing: Term, at: Site) -> Box:
    wordings = (_said(name, owner, thing, at) for name in ("possessing", "containing", "with"))
    return at.alike(*wordings, _inside(owner, thing, at))


def _said(set_name: str, owner: Term, thing: Term, at: Site) -> Box:
    """The clause with the language's own word from a set, which the sentence need not have."""
    name = min(at.words.members(set_name), default=set_name)
    word = Const(name, arrow(E, E, T)) if set_name == "with" else unspoken_verb(name, 2)
    return main_predicate(word, [owner, thing], at)


def _inside(container: Term, thing: Term, at: Site) -> Box:
    preposition = Const(min(at.words.members("inside"), default="inside"), arrow(E, T, T))
    place = Modifier(preposition, (container,))
    return main_predicate(BEING, [thing], at._replace(modifiers=(place, *at.modifiers)))
