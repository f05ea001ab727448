"""Quotation: *"Ik kom niet", zei ze* is zeggen(zij, that(¬komen(ik))), and asserts no absence."""

from collections.abc import Container

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, operator_call, rewritten
from cgneg.logic.terms import App, Lam, Term
from cgneg.semantics.spine import CLAUSES, spine_of, with_arguments


def with_quotations_embedded(term: Term, lexicon: Lexicon) -> Term:
    """The term in which a verb of the set `reporting` takes the clause that is joined to it."""
    reporting = lexicon.members("reporting")

    def in_clause(call: App) -> Term:
        if is_call(call, *CLAUSES):
            return App(call.head, (_embedded(call.args[0], reporting),))
        return call

    return _embedded(rewritten(term, in_clause), reporting)


def _embedded(clause: Term, reporting: Container[str]) -> Term:
    """The layers of the clause belong to its host, since an aside may interrupt that anywhere."""
    spine = spine_of(clause)
    joint = spine.core
    if not is_call(joint, "∧"):
        return clause
    marked, host = sorted(joint.args, key=lambda side: not is_call(side, op.ASIDE))
    if not is_call(marked, op.ASIDE) or is_call(host, *CLAUSES):
        return clause
    (aside,) = marked.args
    whole = spine.around(host)
    if _lacks_complement(aside, reporting):
        return _quoting(aside, _embedded(whole, reporting))
    if _lacks_complement(whole, reporting):
        return _quoting(whole, aside)
    inner = _embedded(whole, reporting)
    if inner is whole:
        return clause
    return App(joint.head, tuple(side if side is marked else inner for side in joint.args))


def _lacks_complement(clause: Term, reporting: Container[str]) -> bool:
    """Whether its verb reports speech or thought, and has only a subject or also a hearer."""
    core = spine_of(clause).core
    if not isinstance(core, App) or name_of(core) not in reporting:
        return False
    return not any(isinstance(each, Lam) or is_call(each, "that", "whether") for each in core.args)


def _quoting(reporter: Term, quoted: Term) -> Term:
    spine = spine_of(reporter)
    assert isinstance(spine.core, App)
    complement = App(THAT, (operator_call(op.CLAUSE, quoted),))
    return spine.around(with_arguments(spine.core, *spine.core.args, complement))
