"""Drawing a whole reading, and its connectives."""

from cgneg.errors import LimitError
from cgneg.logic import operators
from cgneg.logic.terms import App, Const, Lam, Term
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, first_token, last_token
from cgneg.semantics.entailment.drs import (
    TRUE,
    Box,
    Meaning,
    conjunction,
    disjunction,
    negation,
)
from cgneg.semantics.entailment.to_drs import exclusives, floating, noun_phrases
from cgneg.semantics.entailment.to_drs.deeming import with_deeming_as_belief
from cgneg.semantics.entailment.to_drs.descriptions import Descriptions
from cgneg.semantics.entailment.to_drs.known_lemmas import with_known_lemmas
from cgneg.semantics.entailment.to_drs.lists import with_choices_spelt_out
from cgneg.semantics.entailment.to_drs.modal_nouns import with_nouns_as_modals
from cgneg.semantics.entailment.to_drs.modifiers import predication
from cgneg.semantics.entailment.to_drs.predicates import contrary_predicate
from cgneg.semantics.entailment.to_drs.replacements import with_replacements_spelt_out
from cgneg.semantics.entailment.to_drs.sites import Sheet, Site
from cgneg.semantics.entailment.to_drs.term_parts import BINDERS
from cgneg.semantics.entailment.to_drs.vocabulary import Vocabulary
from cgneg.semantics.entailment.to_drs.worlds import conditional
from cgneg.semantics.scope.opaque_objects import opacity_of, with_opaque_objects
from cgneg.semantics.tagged_sentence import TaggedSentence

MAX_PARTS = 2_000


def meaning_of(
    sentence: TaggedSentence,
    reading: Term,
    same_situation: bool,
    left_out: TokenSet = NO_TOKENS,
    is_goal: bool = True,
) -> Meaning:
    """The boxes of one reading, which has its `@clause` marks and lacks the words `left_out`.

    A premise is never to be proved. Without `is_goal`, its claim stands in for its goal.
    """
    sentence, reading = with_known_lemmas(sentence, reading)
    reading = with_opaque_objects(reading, opacity_of(sentence.lexicon), is_likeliest=True)
    reading = with_choices_spelt_out(reading) if sentence.marked("CCONJ") else reading
    words = Vocabulary(sentence, reading, left_out)
    reading = with_nouns_as_modals(with_replacements_spelt_out(reading, words), words)
    reading = with_deeming_as_belief(reading, words)
    described = Descriptions(words).of
    sheet = Sheet(_formula, described, same_situation, is_claim=True)
    claim = goal = _whole(reading, words, sheet)
    if is_goal and sheet.has_implications:
        goal = _whole(reading, words, Sheet(_formula, described, same_situation, is_claim=False))
    given, names = conjunction(*sheet.given), conjunction(*sheet.names.values())
    return Meaning(goal, claim, given, names, tuple(sheet.mentions))


def _whole(reading: Term, words: Vocabulary, sheet: Sheet) -> Box:
    asserted = Site(sheet, words).draw(reading)
    return conjunction(asserted, *sheet.projected)


def _formula(term: Term, at: Site) -> Box:
    at.sheet.size += 1
    if at.sheet.size > MAX_PARTS:
        raise LimitError(f"a sentence has more than {MAX_PARTS:,} parts, its cases spelt out")
    if at.words.floating and (box := floating.floated(term, at)) is not None:
        return box
    head, args = (term.head, term.args) if isinstance(term, App) else (term, ())
    if not isinstance(head, Const):
        return TRUE
    match head.name, args:
        case operators.CLAUSE, (body,):
            return at.draw(body)
        case "¬", (body,):
            return _negated(head, body, at)
        case "∧", _:
            return conjunction(*map(_in_shared_tense(args, at).draw, args))
        case "∨", _:
            cases = map(_in_shared_tense(args, at).embedded().draw, args)
            return disjunction(*cases, cue=at.words.spelt(head.tokens))
        case "→", (condition, consequence):
            return conditional(head, condition, consequence, at)
        case name, (Lam() as scope,) if name in BINDERS:
            return noun_phrases.bound_phrase(head, scope, at)
        case _, (_,) if isinstance(term, App):
            if (box := noun_phrases.over_modal(term, at)) is not None:
                return box
    return predication(head, args, at)


def _negated(cue: Const, body: Term, at: Site) -> Box:
    if at.words.is_idle(cue) or cue.tokens & at.settled:  # the not of *not many*
        return at.draw(body)
    match body:  # in *may not have left*, it is the staying that is possible
        case App(Const() as modal, (clause,)) if at.words.in_class(modal, "may-be"):
            if last_token(modal.tokens) + 1 == first_token(cue.tokens):
                return at.draw(App(modal, (App(cue, (clause,)),)))
    if (box := contrary_predicate(cue, body, at)) is not None:
        return box
    if (box := exclusives.none_except(cue, body, at)) is not None:
        return box
    return negation(at.negated().draw(body), at.words.spelt(cue.tokens))


def _in_shared_tense(parts: tuple[Term, ...], at: Site) -> Site:
    """A conjunct with no finite verb, as in *zonder te betalen*, has the tense of the other."""
    if at.description is None and (finite := next(filter(at.words.verbs.is_finite, parts), None)):
        return at._replace(tense=at.words.verbs.tense(at.words.verbs.of(finite), at.tense))
    return at
