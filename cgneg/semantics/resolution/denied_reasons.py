"""A negation that is about the reason, as the next clause shows.

In *Hij kwam niet omdat hij honger had; hij kwam voor de muziek* he did come.
"""

from cgneg.logic import operators as op
from cgneg.logic.queries import constant_names, is_call, name_of, replaced, rewritten
from cgneg.logic.terms import App, Const, Term
from cgneg.logic.token_sets import first_token
from cgneg.parsing.words import FINITE
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.polar_words import is_negation
from cgneg.semantics.spine import spine_of


def with_reason_denied(term: Term, clues: Clues) -> Term:
    """The term in which *niet* stays over *omdat*, if another reason follows."""
    if not (is_call(term, "∧", op.BUT) and is_call(term.args[1], op.ASIDE, op.CLAUSE)):
        return term
    first, (second,) = term.args[0], term.args[1].args
    denied = spine_of(first.args[0] if is_call(first, op.CLAUSE) else first)
    for layer in denied.layers:
        match layer:
            case App(Const(op.NOT) as cue, (App(Const(name)) as reasoned,)):
                is_reason = name in clues.lexicon.members("conjunction-over")
                if is_reason and _gives_another_reason(second, name_of(denied.core), clues):
                    return replaced(term, layer, App(cue._replace(name=op.NOT_SO), (reasoned,)))
    return term


def _gives_another_reason(clause: Term, verb: str, clues: Clues) -> bool:
    """Whether a clause affirms the verb after all, or speaks of *the reason*."""
    spine = spine_of(clause)
    if any(map(is_negation, spine.layers)):
        return False
    names_reason = not clues.lexicon.members("reason-noun").isdisjoint(constant_names(clause))
    return names_reason or name_of(spine.core) == verb


def with_reason_corrected(term: Term, clues: Clues) -> Term:
    """The term in which *niet* stays over *omdat* in *niet omdat …, maar van opluchting*."""
    reasons = clues.lexicon.members("conjunction-over")

    def change(call: App) -> Term:
        match call:
            case App(Const(name) as because, (reason, App(Const(op.NOT) as cue, (said,)))):
                if name in reasons and _is_corrected(cue, because, clues):
                    return App(cue._replace(name=op.NOT_SO), (App(because, (reason, said)),))
        return call

    return rewritten(term, change, at=reasons)


def _is_corrected(cue: Const, because: Const, clues: Clues) -> bool:
    """Whether the reason follows the cue, and only *maar* with another reason follows that."""
    start, end = first_token(because.tokens), len(clues.tokens)
    buts = (i for i in range(start + 1, end - 1) if clues.is_form(i, "contrasting"))
    but = next(buts, None)
    if but is None or not 0 <= first_token(cue.tokens) < start:
        return False
    verbs = sum(clues.tag(i).startswith(FINITE) for i in range(but, end))
    if clues.is_form(but + 1, "conjunction-over"):
        return verbs == 1
    return clues.tag(but + 1) == "ADP" and verbs == 0
