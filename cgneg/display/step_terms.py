"""The term of each step of a derivation or a proof, as text."""

from cgneg.logic.categories import SCHEMA
from cgneg.logic.evaluation import program, reify
from cgneg.logic.lambek.deductions import Deduction
from cgneg.logic.printing import show
from cgneg.parsing.derivations import Node
from cgneg.semantics.composition.composer import Composer
from cgneg.semantics.composition.joins import NO_WORD
from cgneg.semantics.composition.proof_values import term_of_step, without_idle_domains


def step_term(step: Node | Deduction, composer: Composer, shifts: tuple[int, ...] = ()) -> str:
    """The term of a phrase after these `%rule`s. A rule over X has none until it meets its host."""
    if isinstance(step, Deduction):
        return show(term_of_step(step, composer), capitals=True)
    rules = [composer.lexicon.shifts[number] for number in shifts]
    if any(rule.source.atom.name == SCHEMA for rule in rules):
        return ""
    term = composer.phrase(step)
    if rules:
        value = composer.joins.shifted(program(term)(NO_WORD), shifts)
        term = reify(value, composer.joins.type_of(rules[-1].target))
    return show(without_idle_domains(term), capitals=True)
