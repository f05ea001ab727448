"""How much of a sentence is commanded, where a statement follows the command."""

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, operator_call, tokens_of
from cgneg.logic.terms import NOT, App, Const, Term
from cgneg.logic.token_sets import contains, first_token
from cgneg.semantics.resolution.clues import Clues

_COMMAND = Const("command", NOT.type)


def with_opening_command(term: Term, clues: Clues) -> Term:
    """*Kom binnen, dan zet ik koffie* commands the first clause, and says what follows on it."""
    verb = next(filter(None, clues.tree.leaves))
    if not (is_call(term, "∧") and verb.category.atom.has("imp")) or verb.only_states:
        return term
    order, rest = term.args
    if not (is_call(order, op.ASIDE) and contains(tokens_of(order), verb.head)):
        return term
    if not clues.is_form(first_token(tokens_of(rest)), "consequence"):
        return term
    command = App(_COMMAND, (operator_call(op.CLAUSE, order.args[0]),))
    return App(term.head, (App(order.head, (command,)), rest))


def with_reason_outside(term: Term, clues: Clues) -> Term:
    """*Blijf binnen, want het regent* states its reason, and a question with *want* does too."""
    match term:
        case App(Const("command" | "question") as mood, (App(Const(op.CLAUSE), (said,)),)):
            if isinstance(said, App) and name_of(said) in clues.lexicon.members("giving-reason"):
                *reason, host = said.args
                clause = host if is_call(host, op.CLAUSE) else operator_call(op.CLAUSE, host)
                return App(said.head, (*reason, App(mood, (clause,))))
    return term
