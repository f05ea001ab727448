"""Indefinite objects that need not exist.

*Hij zoekt een baan* does not say that there is such a job. Its quantifier moves into a clause,
which the verb takes in the object's place: he seeks that he finds a job.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import BEING, THAT
from cgneg.logic.queries import is_call, is_closed, mentions, name_of, rewritten, tokens_of
from cgneg.logic.terms import App, Const, E, Lam, T, Term, Var, arrow, type_of
from cgneg.logic.token_sets import first_token
from cgneg.semantics.scope.dominance import scope_words
from cgneg.semantics.spine import is_layer, stacked, with_arguments


class Opacity(NamedTuple):
    """What a lexicon says of the verbs with such an object."""

    aims: Mapping[str, str]  # for each, what its subject is to do with the object; may be empty
    verbs: frozenset[str]  # the same, without a last word such as the naar of zoeken_naar
    future: frozenset[str]  # adverbs that date what is expected, and not the expecting
    operators: frozenset[str]  # the negation and the modals
    forecasts: frozenset[str]  # verbs after whose object a place is that of what is expected
    places: frozenset[str]  # the prepositions of such a place


@lru_cache(16)
def opacity_of(lexicon: Lexicon) -> Opacity:
    """Read the set `opaque`, and those that go with it, from a lexicon."""
    pairs = (pair.partition("+") for pair in lexicon.members("opaque"))
    aims = {verb: aim for verb, _, aim in pairs}
    verbs = frozenset(verb.rsplit("_", 1)[0] for verb in aims)
    sets, operators = lexicon.members, scope_words(lexicon).modal | {"¬"}
    return Opacity(
        aims, verbs, sets("future"), operators, sets("forecasting"), sets("place-marker")
    )


def with_opaque_objects(reading: Term, known: Opacity, is_likeliest: bool) -> Term:
    """The reading in which each indefinite object of such a verb is bound inside a `that`.

    A later reading that has it over a negation or a modal is about a particular one, and keeps it.
    """

    def change(call: App) -> Term:
        match call:
            case App(Const("∃"), (Lam(thing, App(Const("∧") as both, (noun, scope))),)):
                layers, predicate = _down_to_verb(scope)
                verb = _with_predicative(predicate)
                if not _is_only_object(thing, verb, known) or _is_used(thing, layers):
                    return call
                if not is_likeliest and any(name_of(each) in known.operators for each in layers):
                    return call
                assert isinstance(verb, App)
                aim = known.aims[name_of(verb)]
                lowered = [each for each in layers if not aim and name_of(each) in known.future]
                if name_of(verb) in known.forecasts:
                    lowered += [each for each in layers if _is_later_place(each, noun, known)]
                said = stacked(lowered, _content(verb, aim))
                bound = App(call.head, (Lam(thing, App(both, (noun, said))),))
                whole = with_arguments(verb, verb.args[0], App(THAT, (bound,)))
                rest = rewritten(scope, lambda x: x.args[-1] if _is_among(x, lowered) else x)
                return rewritten(rest, lambda x: whole if x == predicate else x)
        return call

    return rewritten(reading, change)


def _down_to_verb(scope: Term) -> tuple[list[App], Term]:
    """The adverbials and restrictors on the way to a clause's predicate, and that predicate."""
    layers = []
    while True:
        match scope:
            case App(Const("∃"), (Lam(_, App(Const("∧")) as layer),)):
                layers.append(layer)
            case App() as layer if is_layer(layer):
                layers.append(layer)
            case _:
                return layers, scope
        scope = layers[-1].args[-1]


def _with_predicative(predicate: Term) -> Term:
    """A verb and the adjective that it says of its object, as one constant: nodig_hebben."""
    match predicate:
        case App(Const() as verb, (subject, thing, Lam(_, App(Const() as adjective, (Var(),))))):
            name, tokens = f"{adjective.name}_{verb.name}", adjective.tokens | verb.tokens
            return App(Const(name, arrow(E, E, T), tokens), (subject, thing))
    return predicate


def _is_only_object(thing: Var, verb: Term, known: Opacity) -> bool:
    match verb:
        case App(Const(name), (subject, sought)) if name in known.aims:
            if mentions(subject, [thing]) or type_of(sought) != E:
                return False
            is_joined = is_call(sought, "and", "or") and thing in sought.args
            return sought == thing or is_joined or (_is_made(sought) and mentions(sought, [thing]))
    return False


def _is_made(sought: Term) -> bool:
    """Whether this is the `that` which was made for another conjunct of the same object."""
    if not is_call(sought, THAT.name):
        return False
    _, predicate = _down_to_verb(sought.args[0])
    return isinstance(predicate, App) and not tokens_of(predicate.head)


def _is_used(thing: Var, layers: list[App]) -> bool:
    return any(mentions(other, [thing]) for layer in layers for other in layer.args[:-1])


def _is_later_place(layer: App, noun: Term, known: Opacity) -> bool:
    """Whether it is a known place after the noun: *verwacht onweer in het zuiden*."""
    is_place = name_of(layer) in known.places and len(layer.args) == 2
    is_later = first_token(tokens_of(layer.head)) > first_token(tokens_of(noun))
    return is_place and is_later and is_closed(layer.args[0])


def _is_among(call: App, layers: list[App]) -> bool:
    return any(call.head == layer.head for layer in layers)


def _content(verb: App, aim: str) -> Term:
    subject, sought = verb.args
    if is_call(sought, THAT.name):
        return sought.args[0]
    if aim:
        return App(Const(aim, arrow(E, E, T)), (subject, sought))
    return App(BEING, (sought,))
