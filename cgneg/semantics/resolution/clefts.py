"""A cleft says its relative clause of the phrase that it singles out.

*Het was niet Jan die belde, maar Piet* is ¬bellen(Jan) ∧ bellen(Piet).
"""

from typing import NamedTuple

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, operator_call, replaced, rewritten
from cgneg.logic.terms import AND, EQUALS, IOTA, App, Const, E, Lam, Term
from cgneg.parsing.dependencies import FILLER
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.corrections import denied_entity


class _Cleft(NamedTuple):
    focus: Term  # the noun phrase, without its relative clause
    relative: Lam


def has_relative(_: set[str], clues: Clues) -> bool:
    """Whether the sentence has a relative clause, or a question that looks like one."""
    return FILLER in clues.tree.roles


def with_clefts(term: Term, clues: Clues) -> Term:
    """The term in which each *het is X die …* is the clause after *die*, said of X."""

    def change(call: App) -> Term:
        match call.args:
            case (Const(name) as pronoun, phrase) if name in clues.lexicon.members("anticipating"):
                if cleft := _cleft_of(phrase, False, clues):
                    said = replaced(cleft.relative.body, cleft.relative.var, cleft.focus)
                    return operator_call(op.EXPLETIVE, pronoun._replace(type=E), said)
        return call

    return rewritten(term, change, at=(EQUALS.name,))


def _cleft_of(phrase: Term, is_contrasted: bool, clues: Clues) -> _Cleft | None:
    """A name or a pronoun with a relative clause is a cleft, and so is a noun in a contrast.

    Without one, *het is de man die jij zag* may as well say who someone is.
    """
    match phrase:
        case App(Const(op.SUCH), (focus, Lam(variable, App(Const(op.CLAUSE), (said,))))):
            if isinstance(focus, Const) or is_contrasted or is_call(focus, op.BOTH, op.NOT_THIS):
                return _Cleft(focus, Lam(variable, said))
        case App(Const(IOTA.name), (Lam(variable, App(Const(AND.name), (noun, clause))),)):
            if is_contrasted and is_call(clause, op.CLAUSE):
                focus = App(phrase.head, (Lam(variable, noun),))
                return _Cleft(focus, Lam(variable, clause.args[0]))
        case App(Const(op.NOT_THIS), (denied,)):
            if cleft := _cleft_of(denied, is_contrasted, clues):
                return cleft._replace(focus=denied_entity(phrase.head, cleft.focus, clues))
        case App(Const(op.BOTH), (first, second)) if any(
            is_call(x, op.NOT_THIS) for x in phrase.args
        ):
            if cleft := _cleft_of(first, True, clues):
                return cleft._replace(focus=App(phrase.head, (cleft.focus, second)))
            if cleft := _cleft_of(second, True, clues):
                return cleft._replace(focus=App(phrase.head, (first, cleft.focus)))
    return None
