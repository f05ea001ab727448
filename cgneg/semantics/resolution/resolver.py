"""The steps of resolution, in order. A step is taken only if the term has something for it."""

from functools import lru_cache

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import SOMEONE, THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import name_of, rewritten
from cgneg.logic.terms import AND, App, Const, E, Term
from cgneg.semantics.composition.composer import Composed
from cgneg.semantics.resolution import (
    anticipation,
    clefts,
    comparisons,
    contrasts,
    control,
    corrections,
    denied_reasons,
    ellipsis,
    exclamations,
    fixed_adverbials,
    free_relatives,
    infinitives,
    interjections,
    long_questions,
    moods,
    noun_lists,
    objects,
    opening_conditions,
    outscoping,
    particles,
    partitive_adjectives,
    prepositions,
    quotation,
    repeated_negations,
    shares,
    sources,
    time_amounts,
    verb_clusters,
    verb_phrases,
    verbless,
    voice,
    wholes,
)
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.emphasis import without_echoes
from cgneg.semantics.resolution.step_table import OPENING, StepTable
from cgneg.semantics.resolution.step_table import ResolutionStep as Step
from cgneg.text.spelling import fold

_CLAUSES = (op.REMNANT, op.ASIDE)
_TRANSPARENT = (op.NOUNS, op.STRANDED, op.ECHO)
_MARKERS = frozenset({op.BUT, op.NAMED, *_CLAUSES, *_TRANSPARENT})
_SOURCES = "<reporting> <showing-source> <reporting-stem>"
_LOOSE = "purpose while how"  # what the grammar joins a loose infinitive with

# What is left out, or stands apart from its place.
_COMPLETING = (
    Step(prepositions.with_gaps_filled, ("@gap",)),
    Step(prepositions.with_pronouns_as_adverbs, ("@pronoun",), prepositions.has_no_gap),
    Step(sources.with_attribution_outside, ("<attributing>",)),
    Step(noun_lists.with_lists_distributed, ("@nouns @no", "@nouns ∨")),
    Step(corrections.with_corrections_affirmed, ("@but @shared", "@not @not-so @not-this")),
    Step(
        repeated_negations.with_first_conjuncts_denied,
        ("@not @no", "∧"),
        repeated_negations.may_have_repetition,
    ),
    Step(clefts.with_clefts, ("<anticipating>", "@auxiliary"), clefts.has_relative),
    Step(corrections.without_one_sided_particle, ("@but", "<polarity-particle>")),
    Step(contrasts.with_contrasts_apart, ("@but", "@not @not-so @not-this @no")),
    Step(denied_reasons.with_reason_denied, ("@not", "<conjunction-over>", "@aside @but")),
    Step(denied_reasons.with_reason_corrected, ("@not", "<conjunction-over>", "@but")),
    Step(ellipsis.with_remnants_outside, ("@remnant",)),
    Step(corrections.with_reasons_corrected, ("@but", "@remnant", "<reason-word>")),
    Step(ellipsis.with_ellipses_filled, ("@remnant",)),
    Step(verb_phrases.with_verb_phrases_filled, ("@stranded",)),
)

# How clauses are joined, and whether they state, ask, command or exclaim.
_OF_CLAUSES = (
    Step(opening_conditions.with_opening_condition, ("@aside",)),
    Step(quotation.with_question_embedded, ("@aside", "@which")),
    Step(sources.with_source_outside, ("@aside @subject @shared", _SOURCES)),
    Step(quotation.with_quotations_embedded, ("@aside", "<reporting> <bearing-text>")),
    Step(
        moods.with_moods_apart, ("∧ @but", "_ ? <commanded> <causative>"), moods.may_have_two_moods
    ),
    Step(moods.with_opening_question, ("@aside @remnant _",), moods.has_inner_question),
    Step(moods.with_proposal, ("^<causative>",)),
    Step(moods.with_polite_command, ("<commanded>", ". !")),
    Step(moods.with_infinitive_as_command, ("!",)),
    Step(verbless.with_order, ("<requesting>", "mention by"), verbless.is_verbless),
    Step(verbless.with_prohibition, ("!", "^<opens-prohibition>"), verbless.is_verbless),
    Step(exclamations.with_absences_stated, ("@no", "mention")),
    Step(exclamations.with_exclamation, ("^<exclamative> ^<interjection>",)),
    Step(exclamations.with_question_exclaimed, ("@echo", "@which", "!")),
    Step(exclamations.with_judged_clauses, ("namely how",)),
    Step(
        free_relatives.with_relatives_as_questions,
        ("^<generic-pronoun> ^<free-relative-pronoun>", "<takes-question>"),
    ),
    Step(free_relatives.with_generic_relatives, ("<generic-pronoun>",)),
    Step(free_relatives.with_questions_as_things, ("whether", "<free-relative-pronoun>")),
    Step(long_questions.with_question_word_lowered, ("@which", "<bridging>")),
    Step(anticipation.with_contents_stated, ("so", "that")),
    Step(moods.with_reason_outside, ("<giving-reason>",)),
)

# Amounts, and other parts of a noun phrase.
_OF_NOUNS = (
    Step(partitive_adjectives.with_partitive_adjectives, ("<thing>",)),
    Step(time_amounts.with_durations, ("by during", "<after-duration>")),
    Step(time_amounts.with_amounts_of_time, ("during", "<measured-time>")),
    Step(comparisons.with_standards_placed, ("<than>", "<comparing> <equative>")),
    Step(shares.with_shares, ("@such",), shares.may_have_share),
    Step(wholes.with_fronted_whole, ("^<of>",)),
    Step(shares.with_rounded_counts, ("<rounding-adjective>",), shares.may_have_share),
    Step(shares.with_loose_rounding, ("<loose-rounding>",), shares.may_have_loose_rounding),
    Step(
        noun_lists.with_list_in_apposition, ("<small-number>", "∧"), noun_lists.may_have_apposition
    ),
)

# What gives a predicate its arguments.
_OF_ARGUMENTS = (
    Step(voice.with_fronted_verb_restored, (), voice.has_fronted_verb),
    Step(objects.with_recipients_placed, ("<thing-pronoun> <raising>",), objects.has_recipient),
    Step(objects.with_clauses_as_subjects, ("<affecting>", "that whether")),
    Step(objects.with_judges_as_subjects, ("<finding>", "that")),
    Step(objects.with_fronted_object, ("during", "^<asking-object>")),
    Step(objects.with_time_as_object, ("during", "<time-object> <thing>")),
    Step(voice.with_agents_added, ("@auxiliary",)),
    Step(objects.with_objects_of_adjectives, ("<transitive-adjective>",)),
    Step(objects.with_results, ("<resulting>",), objects.may_have_result),
    Step(control.with_controlling_objects, ("<object-control>",)),
    Step(control.with_promised_persons, ("<promising>", "<understood-object> <unaccusative>")),
    Step(control.with_adverbials_of_governors, ("<subject-control>", "<of-governor>")),
    Step(
        control.with_clauses_of_governors, ("<infinitive-marker> <causative>", "<of-main-clause>")
    ),
    Step(control.with_causatives, ("<causative>",)),
    Step(wholes.with_clauses_of_counted, ("<counting-noun>", "of")),
    Step(wholes.with_wholes_of_relatives, ("<relative-of>",)),
    Step(voice.with_recipient_passives, ("<recipient-passive>",)),
    Step(objects.with_partitives, ("<partitive-pronoun>", "@such")),
    Step(anticipation.with_contents_of_nouns, ("<content-noun>", "at")),
    Step(anticipation.with_contents_announced, ("<anticipating>", "=", "that")),
    Step(anticipation.with_clauses_of_hearers, ("<to-hearer>", "<reporting>", "=", "that")),
    Step(anticipation.with_announced_clauses, ("namely how <existential>", "namely how =")),
    Step(
        infinitives.with_infinitives_placed,
        (f"{_LOOSE} <anticipating>", f"{_LOOSE} <clausal-subject> <object-control>"),
        infinitives.may_have_infinitive,
    ),
    Step(infinitives.with_infinitives_of_nouns_announced, ("<anticipating>", "for")),
    Step(prepositions.with_prepositional_objects, (), prepositions.may_have_object),
    Step(prepositions.with_objects_of_nouns, (), prepositions.may_have_noun_with_object),
    Step(
        voice.with_modal_passives,
        ("<infinitive-marker>", "<modal-passive>"),
        voice.may_have_modal_passive,
    ),
    Step(voice.without_idle_agents, ("_", "<alternating>")),
)

# What a particle or an adverbial is said of.
_OF_ADVERBIALS = (
    Step(fixed_adverbials.with_utmost_degrees, ("<utmost-opening>", "<utmost>")),
    Step(particles.with_supply_ended, ("@no", "<further>")),
    Step(particles.without_correlatives, ("<not-only>",)),
    Step(particles.with_particles_lifted, ("@such", "being", "<clause-particle> <connecting>")),
    Step(particles.with_clauses_lifted, ("being", "@phrase", "<of-main-clause>")),
    Step(particles.with_restrictions_outside, ("<restricting-particle>",), particles.may_restrict),
    Step(particles.with_focused_clauses, ("<focusing>", "<focused-conjunction>")),
    Step(particles.with_degrees_outside, ("<degree-word>",), particles.may_have_degree),
    Step(outscoping.with_modals_distributed, ("∧ ∨ @but", "@not @not-so @no", "<modal-under>")),
    Step(
        verb_clusters.with_adverbials_under_modals,
        ("<cluster-modal>",),
        verb_clusters.may_have_adverbial,
    ),
    Step(
        outscoping.with_condition_outside,
        ("^<conditioning> <over-modal> <agent>", "<cluster-modal> <modal-under>"),
    ),
    Step(outscoping.with_advice_outside, ("<advising>", "<advising-modal>")),
    Step(outscoping.with_degrees_joined, ("<gradable>",)),
    Step(outscoping.with_joint_verbs, ("<simultaneous>",)),
    Step(outscoping.with_adverbials_outside, (), outscoping.may_have_adverbial_outside),
    Step(
        fixed_adverbials.with_fixed_adverbials,
        ("@some",),
        fixed_adverbials.may_have_fixed_adverbial,
    ),
    Step(fixed_adverbials.with_fixed_phrases, (), fixed_adverbials.may_have_fixed_phrase),
    Step(interjections.with_interjections_outside, (), interjections.may_have_interjection),
    Step(prepositions.with_double_prepositions, ("@named",)),
)


@lru_cache(16)
def _table_of(lexicon: Lexicon) -> StepTable:
    steps = (*_COMPLETING, *_OF_CLAUSES, *_OF_NOUNS, *_OF_ARGUMENTS, *_OF_ADVERBIALS)
    return StepTable(steps, lexicon)


def resolve(composed: Composed, clues: Clues, literally: bool = False) -> Term:
    """The term with nothing left open. If `literally`, a negation that echoes another counts."""
    (term, names), tokens = composed, clues.tokens
    if op.ECHO in names and not literally:
        term = without_echoes(term)
    # The names lack what a root or a coordination has put round the whole.
    further = (name_of(term), OPENING + fold(tokens[0].text), tokens[-1].text) if tokens else ()
    for step in _table_of(clues.lexicon).steps_for(names.union(further)):
        if step.test is None or step.test(names, clues):
            term = step.change(term, clues)
    return term if names.isdisjoint(_MARKERS) else rewritten(term, _unmarked, at=_MARKERS)


def may_elide(names: set[str]) -> bool:
    """Whether a term with these constants may have an ellipsis."""
    return op.REMNANT in names or op.STRANDED in names


def _unmarked(call: App) -> Term:
    """What a marker means where no step had a use for it."""
    head = call.head
    assert isinstance(head, Const)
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
