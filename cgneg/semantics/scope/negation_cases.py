"""What the walk of discharge does with a negation."""

from collections.abc import Sequence

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, tokens_of
from cgneg.logic.terms import (
    App,
    Const,
    Term,
)
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, first_token
from cgneg.semantics.scope import storage
from cgneg.semantics.scope.concord import absorbed
from cgneg.semantics.scope.domains import (
    CLAUSAL,
    CONSTITUENT,
    QUANTIFIER,
    Domain,
    Reach,
)
from cgneg.semantics.scope.storage import ADJUNCT
from cgneg.semantics.scope.walk import Walk


def stored_negation(walk: Walk, head: Const, args: Sequence[Term], domain: Domain) -> Term:
    """Store a negation. What it singles out is its focus."""
    (negated,) = args
    start = len(domain.operators)
    domain.negations.append(head.tokens)
    walked, focus = walk.measured(negated, domain)
    kind = CONSTITUENT
    if head.name == op.NOT:
        kind, focus = CLAUSAL, NO_TOKENS
    elif head.name == op.NOT_SO and isinstance(negated, App):
        focus = tokens_of(negated) & ~tokens_of(negated.args[-1])
        _lower_adjuncts(walk, focus, start, domain)
    elif any(each.tokens & focus and each.kind == op.EVERY for each in domain.operators):
        kind = QUANTIFIER
    domain.reaches.append(Reach(head.tokens, kind, focus))
    negation = storage.negation(head.tokens)
    if head.name == op.NOT_THIS and focus:
        # In noch A noch B the second noch negates, and its phrase starts before it.
        start_of_focus = first_token(focus) - storage.JUST_BEFORE
        negation = negation._replace(position=min(negation.position, start_of_focus))
    domain.operators.append(negation)
    return walked


def _lower_adjuncts(walk: Walk, focus: TokenSet, start: int, domain: Domain) -> None:
    """In *niet omdat het moet* the adjunct is the focus, and so stands under the negation."""
    for i, operator in enumerate(domain.operators[start:], start):
        if operator.kind == ADJUNCT and operator.tokens & focus:
            domain.operators[i] = operator._replace(position=first_token(focus))
            domain.tokens |= focus
            domain.beside &= ~focus


def negation_in_place(walk: Walk, head: Const, args: Sequence[Term], domain: Domain) -> Term:
    """A plain ¬ takes effect where it stands, so what it stands over is a domain."""
    (term,), cue = args, head.tokens
    if is_call(term, op.CONJUNCT):
        negated = walk.enclose(op.CONJUNCT, term.args[0], domain, Reach(cue, CONSTITUENT))
    elif is_call(term, op.CLAUSE):
        negated = walk.enclose(op.PHRASE, term.args[0], domain, Reach(cue, CLAUSAL))
    elif isinstance(term, App) and isinstance(term.head, Const) and term.head.tokens == cue:
        # In a word's own ¬P(x), as of ongelukkig, x still belongs to the clause.
        subject = walk.over(term.args[0], domain)
        walk.shared[id(subject)] = subject, NO_TOKENS
        said = App(term.head, (subject, *term.args[1:]))
        negated = walk.enclose(op.PHRASE, said, domain, Reach(cue, CLAUSAL))
        walk.shared.pop(id(subject), None)
    else:
        negated = walk.enclose(op.PHRASE, term, domain, Reach(cue, CLAUSAL))
    return App(head, (negated,))


def concord(walk: Walk, head: Const, args: Sequence[Term], domain: Domain) -> Term:
    """Walk a clause whose negative words count as one."""
    return walk.over(absorbed(args[0]), domain)
