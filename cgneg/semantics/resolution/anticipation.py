"""Clauses that stand at the end, away from the pronoun or the adjective that they belong to.

*Ik betreur het zeer dat hij weg is* regrets that he is gone, and no "it".
"""

from collections.abc import Container

from cgneg.lexicon.shapes import BEING, SOMEONE, THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import constant_names, is_call, name_of, operator_call, replaced, rewritten
from cgneg.logic.terms import EQUALS, App, Const, E, Lam, Term, Var, fresh, subterms
from cgneg.semantics.resolution.clues import Clues, has_complement
from cgneg.semantics.spine import (
    is_layer,
    is_predication,
    participants_of,
    spine_of,
    subject_of,
    with_arguments,
)

_EXTRAPOSING = ("namely", "how")  # what the grammar's rules join such a clause with


def with_announced_clauses(term: Term, clues: Clues) -> Term:
    """The term with each extraposed clause in the place of the pronoun that announces it."""
    sets = clues.lexicon.members
    pronouns, existential = sets("anticipating"), sets("existential")

    def change(call: App) -> Term:
        if len(call.args) != 2 or type(call.args[0]) is Var:
            return call
        match call:
            case App(Const("=", _, copula), (Const(name) as there, entity)) if name in existential:
                exists = App(BEING._replace(tokens=copula), (entity,))
                return operator_call(op.EXPLETIVE, there, exists)
            case App(Const("namely" | "how"), (clause, host)) if _is_clause(clause):
                placed = _of_noun(clause, host, clues) or _placed(clause, host, pronouns)
                return placed or _reported(clause, host, clues) or call
            case App(Const(_, _, own), (Const(name) as pronoun, host)) if name in pronouns:
                return (_as_object(call, pronoun, host) if own and is_layer(call) else None) or call
        return call

    return rewritten(term, change)


def _of_noun(clause: Term, host: Term, clues: Clues) -> Term | None:
    """In *de kans is groot dat het regent* the clause says what the chance is of."""
    if isinstance(clause, Lam):
        return None
    spine = spine_of(host)
    for noun in (*participants_of(host), *(layer.args[0] for layer in spine.layers)):
        is_phrase = is_call(noun, op.SOME, op.NO, "ι")
        if is_phrase and clues.is_in(clues.head_word(noun), "content-noun"):
            thing = fresh(E)
            content = Lam(thing, App(EQUALS, (thing, clause)))
            return replaced(host, noun, operator_call(op.SUCH, noun, content))
    return None


def _reported(clause: Term, host: Term, clues: Clues) -> Term | None:
    """In *had de patiënt moeten uitleggen wat …* the clause is what is explained."""
    spine = spine_of(host)
    core = spine.core
    if isinstance(clause, Lam) or not is_predication(core) or has_complement(core):
        return None
    has_thing = any(clues.is_in(clues.head_word(x), "inanimate") for x in core.args[1:])
    if name_of(core) not in clues.lexicon.members("reporting") or has_thing:
        return None
    return spine.around(with_arguments(core, *core.args, clause))


def _as_object(phrase: App, pronoun: Const, host: Term) -> Term | None:
    """In *verdenkt hem ervan dat hij steelt* the clause takes the place of *er*."""
    for layer in spine_of(host).layers:
        if is_call(layer, *_EXTRAPOSING) and _is_clause(layer.args[0]):
            clause, rest = layer.args[0], replaced(host, layer, layer.args[1])
            return operator_call(op.EXPLETIVE, pronoun, with_arguments(phrase, clause, rest))
    return None


def _is_clause(term: Term) -> bool:
    if isinstance(term, Lam):
        return is_call(term.body, op.CLAUSE)
    return is_call(term, "that", "whether")


def _placed(clause: Term, host: Term, pronouns: Container[str]) -> Term | None:
    """The host with the clause for its last pronoun, or else as its predicate's complement."""
    spine = spine_of(host)
    calls = [call for call in (*spine.layers, spine.core) if isinstance(call, App)]
    announcing = [
        argument
        for call in calls
        if not is_call(call, op.EXPLETIVE)
        for argument in call.args
        if isinstance(argument, Const) and argument.name in pronouns
    ]
    if announcing:
        pronoun = max(announcing, key=lambda each: each.tokens)
        # An infinitive that is no subject stays a property, of the subject that controls it.
        is_subject = pronoun == subject_of(host)
        meant = _as_entity(clause) if is_subject else clause
        holder = next(call for call in calls if pronoun in call.args)
        filled = with_arguments(holder, *(meant if x == pronoun else x for x in holder.args))
        return operator_call(op.EXPLETIVE, pronoun, replaced(host, holder, filled))
    is_bare = all(is_call(layer, "¬", op.NOT, op.AUXILIARY) for layer in spine.layers)  # unable
    if is_bare and is_predication(spine.core) and len(spine.core.args) == 1:
        return spine.around(with_arguments(spine.core, *spine.core.args, clause))
    return None


def _as_entity(clause: Term) -> Term:
    if isinstance(clause, Lam):
        return App(THAT, (replaced(clause.body, clause.var, SOMEONE),))
    return clause


def with_contents_of_nouns(term: Term, clues: Clues) -> Term:
    """The term in which the clause of *a shame you left* is the noun's content, and no relative."""
    nouns = clues.lexicon.members("content-noun")

    def change(call: App) -> Term:
        match call.args:
            case (noun, App(Const(op.CLAUSE), (App(Const("at", _, word), (thing, said)),))):
                if not word and not nouns.isdisjoint(constant_names(noun)):
                    content = App(THAT, (operator_call(op.CLAUSE, said),))
                    return App(call.head, (noun, App(EQUALS, (thing, content))))
        return call

    return rewritten(term, change, at=("∧",))


def with_clauses_of_hearers(term: Term, clues: Clues) -> Term:
    """The term in which the clause of *schreef aan het personeel dat …* is what is written."""

    def change(call: App) -> Term:
        if len(call.args) != 2 or not is_layer(call):
            return call
        hearer, host = call.args
        if clues.is_in(clues.head_word(hearer), "content-noun"):
            return call
        for part in subterms(hearer):
            match part:
                case App(Const("∧" | op.SUCH), (noun, further)):
                    same = further.body if isinstance(further, Lam) else further
                    clause = same.args[1] if is_call(same, EQUALS.name) else noun
                    if _is_clause(clause) and (told := _reported(clause, host, clues)):
                        return App(call.head, (replaced(hearer, part, noun), told))
        return call

    return rewritten(term, change, at=clues.lexicon.members("to-hearer"))


def with_contents_stated(term: Term, _: Clues) -> Term:
    """The term in which `so(that(p))`, which says that the content p is true, is just p."""

    def change(call: App) -> Term:
        match call:
            case App(Const("so") as so, (App(Const(THAT.name) as that, (said,)),)):
                tokens = so.tokens | that.tokens
                return operator_call(op.EXPLETIVE, Const(THAT.name, E, tokens), said)
        return call

    return rewritten(term, change)


def with_contents_announced(term: Term, clues: Clues) -> Term:
    """The term in which *it is a myth that p* says of p that it is a myth."""
    pronouns = clues.lexicon.members("anticipating")

    def change(call: App) -> Term:
        match call.args:
            case (Const(name) as pronoun, App(Const(op.SOME | op.NO), (Lam(_, said),)) as noun):
                if name in pronouns and is_call(said, "∧") and is_call(same := said.args[1], "="):
                    judged = App(call.head, (same.args[1], replaced(noun, said, said.args[0])))
                    is_clause = _is_clause(same.args[1])
                    return operator_call(op.EXPLETIVE, pronoun, judged) if is_clause else call
        return call

    return rewritten(term, change, at=(EQUALS.name,))
