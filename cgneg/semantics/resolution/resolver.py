"""The steps of resolution, in order. A step is taken only if the term has something for it."""

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import BEING, RECIPIENT, SOMEONE, THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, rewritten
from cgneg.logic.terms import AND, App, Const, E, Term
from cgneg.semantics.composition.composer import Composed
from cgneg.semantics.resolution import objects, voice
from cgneg.semantics.resolution.anticipation import may_anticipate, with_announced_clauses
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.comparisons import with_standards_placed
from cgneg.semantics.resolution.control import (
    with_adverbials_of_governors,
    with_causatives,
    with_clauses_of_governors,
    with_controlling_objects,
)
from cgneg.semantics.resolution.corrections import with_corrections_affirmed
from cgneg.semantics.resolution.ellipsis import with_ellipses_filled, without_one_sided_particle
from cgneg.semantics.resolution.emphasis import without_echoes
from cgneg.semantics.resolution.exclamations import (
    may_exclaim,
    with_absences_stated,
    with_exclamation,
    with_judged_clauses,
)
from cgneg.semantics.resolution.fixed_adverbials import (
    may_have_fixed_adverbial,
    with_fixed_adverbials,
    with_measures_as_adverbs,
)
from cgneg.semantics.resolution.free_relatives import (
    with_generic_relatives,
    with_questions_as_things,
)
from cgneg.semantics.resolution.infinitives import (
    with_infinitives_of_nouns_announced,
    with_infinitives_placed,
)
from cgneg.semantics.resolution.interjections import (
    may_have_interjection,
    with_interjections_outside,
)
from cgneg.semantics.resolution.long_questions import with_question_word_lowered
from cgneg.semantics.resolution.moods import (
    with_infinitive_as_command,
    with_moods_apart,
    with_polite_command,
    with_proposal,
    with_reason_outside,
)
from cgneg.semantics.resolution.noun_lists import with_lists_distributed
from cgneg.semantics.resolution.opening_conditions import with_opening_condition
from cgneg.semantics.resolution.outscoping import (
    may_have_adverbial_outside,
    with_adverbials_outside,
    with_advice_outside,
    with_degrees_joined,
    with_joint_verbs,
    with_modals_distributed,
)
from cgneg.semantics.resolution.particles import (
    with_clauses_lifted,
    with_degrees_outside,
    with_focused_clauses,
    with_particles_lifted,
    with_restrictions_outside,
)
from cgneg.semantics.resolution.partitive_adjectives import (
    partitive_adjectives,
    with_partitive_adjective,
)
from cgneg.semantics.resolution.prepositions import (
    may_have_noun_with_object,
    may_have_object,
    with_double_prepositions,
    with_gaps_filled,
    with_objects_of_nouns,
    with_prepositional_objects,
)
from cgneg.semantics.resolution.quotation import (
    with_question_embedded,
    with_quotations_embedded,
)
from cgneg.semantics.resolution.shares import (
    with_clauses_of_counted,
    with_fronted_whole,
    with_rounded_counts,
    with_shares,
    with_wholes_of_relatives,
)
from cgneg.semantics.resolution.sources import with_source_outside
from cgneg.semantics.resolution.verb_clusters import with_adverbials_under_modals
from cgneg.semantics.spine import CONNECTIVES

_ADJUNCTS = ("purpose", "while", "how")  # what the grammar joins a loose infinitive with
_CLAUSES = (op.REMNANT, op.ASIDE)
_TRANSPARENT = (op.NOUNS, op.STRANDED, op.ECHO)
_MARKERS = frozenset({op.BUT, op.NAMED, *_CLAUSES, *_TRANSPARENT})


def resolve(composed: Composed, clues: Clues, literally: bool = False) -> Term:
    """The term with nothing left open. If `literally`, a negation that echoes another counts."""
    (term, names), lexicon = composed, clues.lexicon
    if op.ECHO in names and not literally:
        term = without_echoes(term)
    if op.PRONOUN in names or op.GAP in names:
        term = with_gaps_filled(term, clues)
    if op.NOUNS in names or {op.NO, "∨"} <= names:
        term = with_lists_distributed(term)
    if op.BUT in names and not names.isdisjoint((op.NOT, op.NOT_SO)):
        term = with_corrections_affirmed(term, clues)
    if op.BUT in names and not names.isdisjoint(lexicon.members("polarity-particle")):
        term = without_one_sided_particle(term, clues)
    if may_elide(names):
        term = with_ellipses_filled(term, clues)
    if op.ASIDE in names:
        term = with_opening_condition(term, clues)
    if op.ASIDE in names and op.WHICH in names:
        term = with_question_embedded(term, clues)
    if op.ASIDE in names or op.SUBJECT in names or is_call(term, op.SHARED):
        term = with_source_outside(term, clues)
    if op.ASIDE in names and not names.isdisjoint(lexicon.members("reporting")):
        term = with_quotations_embedded(term, clues)
    if op.ASIDE in names or is_call(term, "∧") or clues.tokens[-1].text in ("?", "!"):
        term = with_moods_apart(term, clues)
    if not names.isdisjoint(lexicon.members("causative")):
        term = with_proposal(term, clues)
    if clues.tree.roles[0] == "root" and clues.tokens[-1].text != "?":
        term = with_polite_command(term, clues)
    if clues.tokens[-1].text == "!":
        term = with_infinitive_as_command(term, clues)
    if not names.isdisjoint(lexicon.members("thing")):
        for word in partitive_adjectives(clues):
            term = with_partitive_adjective(term, word, clues)
    if op.NO in names and ("mention" in names or is_call(term, "mention")):
        term = with_absences_stated(term)
    if may_exclaim(clues):
        term = with_exclamation(term, clues)
    if "namely" in names or "how" in names:
        term = with_judged_clauses(term, clues)
    if not names.isdisjoint(lexicon.members("generic-pronoun")):
        term = with_generic_relatives(term, clues)
    if "whether" in names and op.WHICH in names:
        term = with_questions_as_things(term, clues)
    if op.WHICH in names and not names.isdisjoint(lexicon.members("bridging")):
        term = with_question_word_lowered(term, clues)
    if not names.isdisjoint(lexicon.members("than")):
        term = with_standards_placed(term, clues)
    if op.SUCH in names:
        term = with_shares(term, clues)
    if clues.is_form(0, "of"):
        term = with_fronted_whole(term, clues)
    if not names.isdisjoint(lexicon.members("rounding-adjective")):
        term = with_rounded_counts(term, clues)
    if not names.isdisjoint(lexicon.members("giving-reason")):
        term = with_reason_outside(term, clues)
    term = _with_arguments_placed(term, names, clues)
    if op.SUCH in names and BEING.name in names:
        term = with_particles_lifted(term, clues)
    if BEING.name in names and not names.isdisjoint(lexicon.members("of-main-clause")):
        term = with_clauses_lifted(term, clues)
    if not names.isdisjoint(lexicon.members("restricting-particle")):
        term = with_restrictions_outside(term, clues)
    if not (
        names.isdisjoint(lexicon.members("focused-conjunction"))
        or names.isdisjoint(lexicon.members("focusing"))
    ):
        term = with_focused_clauses(term, clues)
    if not names.isdisjoint(lexicon.members("degree-word")):
        term = with_degrees_outside(term, clues)
    if not (names.isdisjoint(CONNECTIVES) or names.isdisjoint(lexicon.members("modal-under"))):
        term = with_modals_distributed(term, clues)
    if not names.isdisjoint(lexicon.members("cluster-modal")):
        term = with_adverbials_under_modals(term, clues)
    if not names.isdisjoint(lexicon.members("advising")):
        term = with_advice_outside(term, clues)
    if not names.isdisjoint(lexicon.members("gradable")):
        term = with_degrees_joined(term, clues)
    if not names.isdisjoint(lexicon.members("simultaneous")):
        term = with_joint_verbs(term, clues)
    if may_have_adverbial_outside(names, lexicon):
        term = with_adverbials_outside(term, clues)
    if may_have_fixed_adverbial(names, lexicon):
        term = with_fixed_adverbials(term, clues)
    if "by" in names or "during" in names:
        term = with_measures_as_adverbs(term, clues)
    if may_have_interjection(clues):
        term = with_interjections_outside(term, clues)
    if op.NAMED in names:
        term = with_double_prepositions(term)
    return term if names.isdisjoint(_MARKERS) else rewritten(term, _unmarked)


def _with_arguments_placed(term: Term, names: set[str], clues: Clues) -> Term:
    """The steps that give a predicate its arguments."""
    lexicon = clues.lexicon
    sets = lexicon.members
    if voice.has_fronted_verb(clues):
        term = voice.with_fronted_verb_restored(term, clues)
    if RECIPIENT in clues.tree.roles:
        term = objects.with_recipients_placed(term, clues)
    if "during" in names and clues.is_form(0, "asking-object"):
        term = objects.with_fronted_object(term, clues)
    if "during" in names and not names.isdisjoint(sets("time-object")):
        term = objects.with_time_as_object(term, clues)
    if op.AUXILIARY in names and (passives := voice.passives_taken_for_actives(clues)):
        term = voice.with_agents_added(term, passives)
    if not names.isdisjoint(sets("transitive-adjective")):
        term = objects.with_objects_of_adjectives(term, clues)
    if not names.isdisjoint(sets("object-control")):
        term = with_controlling_objects(term, clues)
    if not (names.isdisjoint(sets("subject-control")) or names.isdisjoint(sets("of-governor"))):
        term = with_adverbials_of_governors(term, clues)
    has_infinitive = not names.isdisjoint(sets("infinitive-marker"))
    has_causative = not names.isdisjoint(sets("causative"))
    if (has_infinitive or has_causative) and not names.isdisjoint(sets("of-main-clause")):
        term = with_clauses_of_governors(term, clues)
    if has_causative:
        term = with_causatives(term, clues)
    if not names.isdisjoint(sets("counting-noun")):
        term = with_clauses_of_counted(term, clues)
    if not names.isdisjoint(sets("relative-of")):
        term = with_wholes_of_relatives(term, clues)
    if not names.isdisjoint(sets("recipient-passive")):
        term = voice.with_recipient_passives(term, clues)
    if op.NO in names and op.SUCH in names:
        term = objects.with_partitives(term, clues)
    if may_anticipate(names, lexicon):
        term = with_announced_clauses(term, clues)
    has_pronoun = not names.isdisjoint(sets("anticipating"))
    if not names.isdisjoint(_ADJUNCTS) or (has_pronoun and _may_have_infinitive(names, lexicon)):
        term = with_infinitives_placed(term, clues)
    if has_pronoun and "for" in names:
        term = with_infinitives_of_nouns_announced(term, clues)
    if may_have_object(names, lexicon):
        term = with_prepositional_objects(term, clues)
    if may_have_noun_with_object(names, lexicon):
        term = with_objects_of_nouns(term, clues)
    if has_infinitive and voice.may_have_modal_passive(clues):
        term = voice.with_modal_passives(term, clues)
    if SOMEONE.name in names and not names.isdisjoint(sets("alternating")):
        term = voice.without_idle_agents(term, clues)
    return term


def _may_have_infinitive(names: set[str], lexicon: Lexicon) -> bool:
    """Whether a verb is there whose infinitive *het* may announce."""
    sets = map(lexicon.members, ("clausal-subject", "object-control"))
    return not all(map(names.isdisjoint, sets))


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
        case App(Const("at"), (entity, Const(SOMEONE.name))):  # sinds wanneer
            return entity
    return App(THAT, (adverbial,))
