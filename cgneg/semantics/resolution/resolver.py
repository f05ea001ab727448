"""The steps of resolution, in order. A step is taken only if the term has something for it."""

from cgneg.lexicon.shapes import THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import rewritten
from cgneg.logic.terms import AND, App, Const, E, Term
from cgneg.semantics.composition.composer import Composed
from cgneg.semantics.resolution.anticipation import may_anticipate, with_announced_clauses
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.control import with_controlling_objects
from cgneg.semantics.resolution.ellipsis import with_ellipses_filled
from cgneg.semantics.resolution.emphasis import without_echoes
from cgneg.semantics.resolution.noun_lists import with_lists_distributed
from cgneg.semantics.resolution.prepositions import (
    may_have_object,
    with_gaps_filled,
    with_prepositional_objects,
)
from cgneg.semantics.resolution.quotation import with_quotations_embedded

_CLAUSES = (op.REMNANT, op.ASIDE)
_TRANSPARENT = (op.NOUNS, op.STRANDED, op.ECHO)
_MARKERS = frozenset({op.BUT, op.NAMED, *_CLAUSES, *_TRANSPARENT})


def resolve(composed: Composed, clues: Clues, literally: bool = False) -> Term:
    """The term with nothing left open. If `literally`, a negation that echoes another counts."""
    (term, names), lexicon = composed, clues.lexicon
    if op.ECHO in names and not literally:
        term = without_echoes(term)
    if op.PRONOUN in names or op.GAP in names:
        term = with_gaps_filled(term)
    if op.NOUNS in names or {op.NO, "∨"} <= names:
        term = with_lists_distributed(term)
    if may_elide(names):
        term = with_ellipses_filled(term, clues)
    if op.ASIDE in names and not names.isdisjoint(lexicon.members("reporting")):
        term = with_quotations_embedded(term, clues)
    if not names.isdisjoint(lexicon.members("object-control")):
        term = with_controlling_objects(term, clues)
    if may_anticipate(names, lexicon):
        term = with_announced_clauses(term, lexicon)
    if may_have_object(names, lexicon):
        term = with_prepositional_objects(term, clues)
    return term if names.isdisjoint(_MARKERS) else rewritten(term, _unmarked)


def may_elide(names: set[str]) -> bool:
    """Whether a term with these constants may have an ellipsis."""
    return op.REMNANT in names or op.STRANDED in names


def _unmarked(call: App) -> Term:
    """What a marker means where no step had a use for it."""
    head = call.head
    if not isinstance(head, Const) or head.name not in _MARKERS:
        return call
    if head.name == op.NAMED:
        return _as_entity(call.args[0])
    if head.name in _TRANSPARENT:
        return call.args[0]
    return App(head._replace(name=AND.name if head.name == op.BUT else op.CLAUSE), call.args)


def _as_entity(adverbial: Term) -> Term:
    """*Hier* in *van hier* is a place. A longer adverbial is a circumstance: that(in(Gent, _))."""
    match adverbial:
        case App(Const() as adverb, (Const(),)):
            return adverb._replace(type=E)
    return App(THAT, (adverbial,))
