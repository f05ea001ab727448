"""Quotation: *"Ik kom niet", zei ze* is zeggen(zij, that(¬komen(ik))), and asserts no absence."""

from cgneg.lexicon.shapes import SOMEONE, THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import (
    constant_names,
    is_call,
    name_of,
    operator_call,
    replaced,
    tokens_of,
)
from cgneg.logic.terms import App, Const, Lam, Term
from cgneg.logic.token_sets import first_token, last_token
from cgneg.semantics.resolution.clues import Clues, Sort, has_complement
from cgneg.semantics.spine import (
    CLAUSES,
    in_each_clause,
    is_predication,
    participants_of,
    spine_of,
    with_arguments,
)

_WHETHER = THAT._replace(name="whether")


def with_quotations_embedded(term: Term, clues: Clues) -> Term:
    """The term in which a verb of the set `reporting` takes the clause that is joined to it."""
    return in_each_clause(term, lambda clause: _embedded(clause, clues))


def with_question_embedded(term: Term, clues: Clues) -> Term:
    """*Hoeveel treinen uitvallen, weet niemand* asks nothing: the question is a complement."""
    spine = spine_of(term)
    joint = spine.core
    if not (is_call(joint, "∧") and is_call(joint.args[1], op.ASIDE)):
        return term
    question, aside = spine.around(joint.args[0]), joint.args[1].args[0]
    reporter = spine_of(aside)
    core = reporter.core
    if op.WHICH not in constant_names(question) or any(token.text == "?" for token in clues.tokens):
        return term
    if not is_predication(core) or has_complement(core):
        return term
    verb = clues.tree.leaves[first_token(tokens_of(aside))]
    if verb is None or not verb.category.atom.has("q"):
        return term
    complement = App(_WHETHER, (operator_call(op.CLAUSE, question),))
    return reporter.around(with_arguments(core, *core.args, complement))


def _embedded(clause: Term, clues: Clues) -> Term:
    """The layers of the clause belong to its host, since an aside may interrupt that anywhere."""
    spine = spine_of(clause)
    joint = spine.core
    if not is_call(joint, "∧"):
        return _interrupted(clause, clues)
    marked, host = sorted(joint.args, key=lambda side: not is_call(side, op.ASIDE))
    if not is_call(marked, op.ASIDE) or is_call(host, *CLAUSES):
        return clause
    (aside,) = marked.args
    whole = spine.around(host)
    if _lacks_complement(aside, clues):
        return _quoting(aside, _embedded(whole, clues))
    if _lacks_complement(whole, clues):
        return _quoting(whole, aside)
    inner = _embedded(whole, clues)
    if inner is whole:
        return clause
    return App(joint.head, tuple(side if side is marked else inner for side in joint.args))


def _interrupted(clause: Term, clues: Clues) -> Term:
    """In *The museum, he says, is closed* the parser may hang the report on the subject."""
    for phrase in participants_of(clause):
        match phrase:
            case App(Const(op.SUCH), (noun, Lam(_, App(Const(op.ASIDE), (aside,))))):
                if _lacks_complement(aside, clues):
                    return _quoting(aside, replaced(clause, phrase, noun))
    return clause


def _lacks_complement(clause: Term, clues: Clues) -> bool:
    """Whether it affirms a verb of speech or thought, with only a subject or also a hearer."""
    spine = spine_of(clause)
    core = spine.core
    if not isinstance(core, App):
        return False
    if name_of(core) in clues.lexicon.members("bearing-text"):  # op het bord stond: …
        return clues.is_form(last_token(tokens_of(clause)) + 1, "explaining-mark")
    if name_of(core) not in clues.lexicon.members("reporting"):
        return False
    if any(is_call(layer, op.NOT) for layer in spine.layers):
        return False
    subject, *others = core.args
    if has_complement(core):
        return False
    # In "…, vertelde hij de krant" the verb comes first, so its complement went before it.
    verb = first_token(tokens_of(core.head))
    is_first = all(verb < first_token(tokens_of(each)) for each in (subject, *others))
    follows_quotation = clues.is_form(first_token(tokens_of(clause)) - 1, "closing-quote")
    return is_first or follows_quotation or all(_is_being(each, clues) for each in others)


def _is_being(entity: Term, clues: Clues) -> bool:
    return name_of(entity) == SOMEONE.name or clues.sort(entity) is Sort.BEING


def _quoting(reporter: Term, quoted: Term) -> Term:
    spine = spine_of(reporter)
    assert isinstance(spine.core, App)
    complement = App(THAT, (operator_call(op.CLAUSE, quoted),))
    return spine.around(with_arguments(spine.core, *spine.core.args, complement))
