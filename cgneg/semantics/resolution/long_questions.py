"""A question word that opens its sentence and belongs to the clause after a verb of thought.

*Wat denk je dat het kost?* asks what it costs, and *Waar denk je dat hij is?* where he is.
"""

from cgneg.lexicon.shapes import THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, operator_call, replaced, rewritten, tokens_of
from cgneg.logic.terms import App, Const, Lam, Term
from cgneg.logic.token_sets import TokenSet, first_token, union
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.spine import is_predication, spine_of, stacked, with_arguments


def with_question_word_lowered(term: Term, clues: Clues) -> Term:
    """The term in which all that stands before such a verb is said of its complement.

    *Waarom zeg je dat …* asks for the reason of the saying, and stays as it is.
    """
    spine = spine_of(rewritten(term, lambda call: _with_complement(call, clues)))
    core = spine.core
    match core:
        case App(Const(name, _, verb), (subject, App(Const(THAT.name) as that, (clause,)))):
            fronted = [x for x in spine.layers if 0 <= first_token(_own(x)) < first_token(verb)]
            is_asked = any(is_call(layer.args[0], op.WHICH) for layer in fronted)
            is_open = name in clues.lexicon.members("bridging") and is_asked
            if is_open and is_call(clause, op.CLAUSE) and not clues.is_form(0, "commenting"):
                said = operator_call(op.CLAUSE, _filled(fronted, clause.args[0], clues))
                others = [layer for layer in spine.layers if layer not in fronted]
                return stacked(others, App(core.head, (subject, App(that, (said,)))))
    return spine.around(core)


def _own(layer: App) -> TokenSet:
    return union(map(tokens_of, (layer.head, *layer.args[:-1])))


def _with_complement(call: App, clues: Clues) -> Term:
    """The parser may take the clause for a relative one, which is said of the subject."""
    match call:
        case App(_, (App(Const(op.SUCH), (Const() as subject, Lam(gap, clause))), asked)):
            if name_of(call) in clues.lexicon.members("bridging") and is_call(asked, op.WHICH):
                return App(call.head, (subject, App(THAT, (replaced(clause, gap, asked),))))
    return call


def _filled(fronted: list[App], said: Term, clues: Clues) -> Term:
    """The clause with those adverbials. A *wat* that the parser made a measure is its object."""
    spine, first = spine_of(said), fronted[0]
    is_object = is_call(first, "during") and clues.is_form(0, "asking-object")
    if is_object and is_predication(spine.core):
        return spine.around(with_arguments(spine.core, *spine.core.args, first.args[0]))
    return stacked(fronted, said)
