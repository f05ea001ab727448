"""Object control: in *Zij dwong de man te stoppen* the man is forced, and he stops.

The parser may take *de man* for the object of *stoppen*. A verb of the set `object-control` needs
someone to be told, so it takes that object back.
"""

from cgneg.logic import operators as op
from cgneg.logic.queries import head_of, is_call, replaced, rewritten, tokens_of
from cgneg.logic.terms import App, Const, Lam, Term
from cgneg.logic.token_sets import first_token
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.semantics.spine import is_predication, spine_of, with_arguments


def with_controlling_objects(term: Term, clues: Clues) -> Term:
    """The term in which each verb of `object-control` has its object, if its infinitive had it."""
    verbs = clues.lexicon.members("object-control")

    def change(call: App) -> Term:
        match call:
            case App(Const(name), (subject, Lam(_, clause) as infinitive)) if name in verbs:
                if is_call(clause, op.CLAUSE):
                    return _with_object(call, subject, infinitive, clause.args[0], clues)
        return call

    return rewritten(term, change)


def _with_object(call: App, subject: Term, infinitive: Lam, said: Term, clues: Clues) -> Term:
    core = spine_of(said).core
    if not is_predication(core) or len(core.args) < 2:
        return call
    own, person, *rest = core.args
    comes_first = first_token(tokens_of(person)) == first_token(tokens_of(said))
    is_bare = is_call(person, op.SOME) and not tokens_of(person.head)
    if head_of(person) is None or is_bare or not comes_first:
        return call
    if clues.sort(person) is not Sort.BEING:
        return call
    without = replaced(infinitive, core, with_arguments(core, own, *rest))
    return with_arguments(call, subject, person, without)
