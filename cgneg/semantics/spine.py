"""The spine of a clause: its main predicate, under the adverbs, auxiliaries and negations.

In `@not(gisteren(in(Gent, zien(ik, jij))))` the layers are the calls of `@not`, `gisteren` and
`in`, and the core is `zien(ik, jij)`.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import takewhile
from typing import NamedTuple, TypeGuard

from cgneg.lexicon.shapes import SOMEONE
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, rewritten
from cgneg.logic.terms import AND, App, Const, E, T, Term, Type, arrow, type_of, unfold

CLAUSES = (op.CLAUSE, op.REMNANT, op.ASIDE)
CONNECTIVES = ("∧", "∨", op.BUT)
_NO_WORDS = ("mention", "being")


class Spine(NamedTuple):
    layers: tuple[App, ...]  # outermost first; the last argument of each is what it modifies
    core: Term

    def around(self, core: Term) -> Term:
        """The same layers over another core."""
        return stacked(self.layers, core)


def spine_of(term: Term) -> Spine:
    """Take a clause apart. A coordination, or a clause inside it, is a core."""
    layers = []
    while is_layer(term):
        layers.append(term)
        term = term.args[-1]
    return Spine(tuple(layers), term)


def stacked(layers: Iterable[App], core: Term) -> Term:
    """Put layers, the outermost first, over a core."""
    for layer in reversed(tuple(layers)):
        core = App(layer.head, (*layer.args[:-1], core))
    return core


def in_each_clause(term: Term, change: Callable[[Term], Term]) -> Term:
    """The term with `change` made to each clause in it, the innermost first, and to the whole."""

    def in_clause(call: App) -> Term:
        said = change(call.args[0])
        return call if said is call.args[0] else App(call.head, (said,))

    return change(rewritten(term, in_clause, at=CLAUSES))


def is_layer(term: Term) -> TypeGuard[App]:
    """Whether the term modifies the sentence that is its last argument."""
    if not (isinstance(term, App) and isinstance(term.head, Const)):
        return False
    if term.head.type == AND.type:
        return is_call(term.args[0], *CLAUSES) and not is_call(term, *CONNECTIVES)
    return modifies_sentence(term.head.type) and term.head.name not in CLAUSES


@cache
def modifies_sentence(type_: Type) -> bool:
    """Whether a constant of this type takes a sentence last, and gives a sentence."""
    arguments, result = unfold(type_)
    return result == T and arguments[-1:] == (T,)


def participants_of(clause: Term) -> list[Term]:
    """The entities that the main predicate is said of; in a coordination, the first one's."""
    core = spine_of(clause).core
    if is_call(core, *CONNECTIVES, op.CLAUSE):
        return participants_of(core.args[0])
    if not isinstance(core, App):
        return []
    return list(takewhile(lambda argument: type_of(argument) == E, core.args))


def subject_of(clause: Term) -> Term | None:
    """The first participant that is said. That of a passive is its predicate's second argument."""
    return next((each for each in participants_of(clause) if name_of(each) != SOMEONE.name), None)


def with_arguments(core: App, *args: Term) -> App:
    """The same predicate, of other arguments."""
    assert isinstance(core.head, Const)
    return App(core.head._replace(type=arrow(*map(type_of, args), T)), args)


def is_predication(core: Term) -> TypeGuard[App]:
    """Whether a core is a word with its arguments, and no operator, equation or coordination."""
    return isinstance(core, App) and name_of(core)[:1].isalpha() and name_of(core) not in _NO_WORDS
