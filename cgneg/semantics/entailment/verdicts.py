"""Whether one sentence entails or contradicts another, and why."""

from collections.abc import Iterator
from itertools import combinations, islice, product
from typing import TYPE_CHECKING, NamedTuple

from cgneg.errors import LimitError
from cgneg.logic.terms import Term
from cgneg.semantics.entailment import prover, reasons
from cgneg.semantics.entailment.anaphora import resolved
from cgneg.semantics.entailment.coreference import identities
from cgneg.semantics.entailment.doubts import doubt_about, doubt_about_pair
from cgneg.semantics.entailment.drs import Box, Fact, Meaning, all_facts, conjunction, is_equation
from cgneg.semantics.entailment.guided_parse import parsed_alike
from cgneg.semantics.entailment.knowledge import Knowledge, knowledge_of
from cgneg.semantics.entailment.phrases import phrase_facts
from cgneg.semantics.entailment.prover import OutOfSteps, Refutation, refute
from cgneg.semantics.entailment.pruning import SharedReading
from cgneg.semantics.entailment.relevance import keywords_of, may_bear
from cgneg.semantics.entailment.shared_parse import in_agreement
from cgneg.semantics.entailment.to_drs.formulas import meaning_of
from cgneg.text.spelling import fold

if TYPE_CHECKING:
    from cgneg.analysis import Analysis

ENTAILMENT, CONTRADICTION, NEUTRAL = "entailment", "contradiction", "neutral"
READINGS = 3  # of each sentence, for the reason; the label is that of the likeliest


class Verdict(NamedTuple):
    label: str  # entailment, contradiction or neutral
    reason: str


def entails(premise: "Analysis", hypothesis: "Analysis", same_situation: bool = False) -> Verdict:
    """Whether the hypothesis follows from the premise, contradicts it, or neither.

    The label is that of the likeliest readings. With `same_situation`, both sentences are taken to
    be about the same individuals, so that *a man sleeps* contradicts *a man does not sleep*.
    """
    for name, analysis in (("premise", premise), ("hypothesis", hypothesis)):
        if not analysis.readings:
            why = analysis.error or "it has no words"
            return Verdict(NEUTRAL, f"the {name} has no term: {why}")
    if _wording(premise) == _wording(hypothesis):
        return Verdict(ENTAILMENT, "the two sentences have the same words")
    knowledge = knowledge_of(premise.grammar.lexicon)
    one, other = (keywords_of(x.sentence, _likeliest(x)) for x in (premise, hypothesis))
    if not may_bear(one, other, knowledge):
        return Verdict(NEUTRAL, reasons.why_unrelated(other.written))
    verdict = _trusted_verdict(premise, hypothesis, same_situation, knowledge)
    if verdict.label != NEUTRAL:
        return verdict
    pairs = parsed_alike(premise, hypothesis)
    others = (_trusted_verdict(*pair, same_situation, knowledge) for pair in pairs)
    return next((found for found in others if found.label != NEUTRAL), verdict)


def _trusted_verdict(
    premise: "Analysis", hypothesis: "Analysis", same_situation: bool, knowledge: Knowledge
) -> Verdict:
    verdict = _verdict(premise, hypothesis, same_situation, knowledge)
    if verdict.label == NEUTRAL:
        return verdict
    doubt = doubt_about_pair(_shared(premise), _shared(hypothesis)) or _doubt(premise, hypothesis)
    return Verdict(NEUTRAL, doubt) if doubt else verdict


def _have_one_term(one: "Analysis", other: "Analysis") -> bool:
    """Whether two statements have one term, so that any fault of the one is that of the other."""
    if any("?" in _wording(x) or x.sentence.in_class("ambiguous") for x in (one, other)):
        return False
    return one.status == other.status and one.formula == other.formula


def _likeliest(analysis: "Analysis") -> Term:
    return next(analysis.readings.with_clauses())


def _shared(analysis: "Analysis") -> SharedReading:
    return SharedReading(analysis.sentence, _likeliest(analysis))


def _doubt(premise: "Analysis", hypothesis: "Analysis") -> str | None:
    """Why no proof may rest on the terms of these sentences, if there is a reason."""
    if _have_one_term(premise, hypothesis):
        return None
    for name, analysis in (("premise", premise), ("hypothesis", hypothesis)):
        if doubt := doubt_about(analysis.sentence, analysis.derivation, _likeliest(analysis)):
            return f"the {name} {doubt}"
    return None


def _verdict(
    premise: "Analysis", hypothesis: "Analysis", same_situation: bool, knowledge: Knowledge
) -> Verdict:
    """The verdict on the sentences as parsed or, if that is neutral, as parsed in agreement."""
    try:
        first = list(meanings(premise, same_situation, is_goal=False))
        second = list(meanings(hypothesis, same_situation))
        verdict = _judge_readings(first, second, knowledge)
        if verdict.label != NEUTRAL or _has_new_word(first[0], second[0], premise, knowledge):
            return verdict
        one = _alternatives(premise, hypothesis, same_situation, is_goal=False)
        other = _alternatives(hypothesis, premise, same_situation)
    except LimitError as error:
        return Verdict(NEUTRAL, str(error))
    pairs = product((first[0], *one), (second[0], *other))
    agreed = (judge(*pair, knowledge) for pair in islice(pairs, 1, None))
    return next((found for found in agreed if found.label != NEUTRAL), verdict)


def _has_new_word(
    premise: Meaning, hypothesis: Meaning, analysis: "Analysis", knowledge: Knowledge
) -> bool:
    """Whether nothing can clash, and no parse of the premise gives some word of the other."""
    if _may_clash(conjunction(premise.claim, hypothesis.claim), knowledge):
        return False
    words = set(map(fold, _wording(analysis)))
    needed = (fold(goal.word).split() for goal in _unsupported(premise, hypothesis, knowledge))
    return any(words.isdisjoint(word) for word in needed)


def _alternatives(
    analysis: "Analysis", other: "Analysis", same_situation: bool, is_goal: bool = True
) -> list[Meaning]:
    """A sentence with its shared words parsed as in another, and with its anaphors resolved."""
    own, model = _shared(analysis), _shared(other)
    readings = filter(None, (in_agreement(own, model), resolved(own, model)))
    return [meaning_of(x.sentence, x.term, same_situation, x.left_out, is_goal) for x in readings]


def _wording(analysis: "Analysis") -> list[str]:
    return [token.text for token in analysis.tokens]


def meanings(analysis: "Analysis", same_situation: bool, is_goal: bool = True) -> Iterator[Meaning]:
    """The likeliest reading as boxes, and the next ones if a negation's scope is in doubt."""
    wanted = READINGS if analysis.ambiguous_negations else 1
    for reading in islice(analysis.readings.with_clauses(), wanted):
        yield meaning_of(analysis.sentence, reading, same_situation, is_goal=is_goal)


def _judge_readings(
    premises: list[Meaning], hypotheses: list[Meaning], knowledge: Knowledge
) -> Verdict:
    """The verdict on the first readings. Its reason names a pair of readings that differs."""
    verdict = judge(premises[0], hypotheses[0], knowledge)
    pairs = product(enumerate(premises, 1), enumerate(hypotheses, 1))
    for (i, premise), (j, hypothesis) in islice(pairs, 1, None):
        label = judge(premise, hypothesis, knowledge).label
        if label != verdict.label:
            other = f"on reading {i} of the premise and {j} of the hypothesis it is {label}"
            return Verdict(verdict.label, f"{verdict.reason}; {other}")
    return verdict


def judge(premise: Meaning, hypothesis: Meaning, knowledge: Knowledge) -> Verdict:
    """The verdict on one reading of each sentence.

    WordNet's synonyms are loose enough to make *not cake but biscuits* contradict itself. A
    sentence that is absurd or trivial is therefore tried once more, with the words as written.
    """
    why = ""
    for known in (knowledge, knowledge.as_written):
        try:
            return _proved(premise, hypothesis, known)
        except _Degenerate as fault:
            why = str(fault)
        except OutOfSteps:
            return Verdict(NEUTRAL, f"no proof was found within {prover.MAX_STEPS:,} steps")
    return Verdict(NEUTRAL, why)


class _Degenerate(Exception):
    """A sentence is false or true whatever the other says. A bad parse is the usual cause."""


def _proved(premise: Meaning, hypothesis: Meaning, knowledge: Knowledge) -> Verdict:
    may_clash = _may_clash(conjunction(premise.claim, hypothesis.claim), knowledge)
    if may_clash and (proof := _contradiction(premise, hypothesis, knowledge)):
        return Verdict(CONTRADICTION, reasons.why_contradicted(proof, premise))
    unsupported = _unsupported(premise, hypothesis, knowledge)
    if not unsupported and (proof := _entailment(premise, hypothesis, knowledge)):
        return Verdict(ENTAILMENT, reasons.why_entailed(proof, premise))
    return Verdict(NEUTRAL, reasons.why_neutral(premise, hypothesis, unsupported))


def _may_clash(box: Box, knowledge: Knowledge) -> bool:
    """Whether the box denies or equates something, or has two words that exclude each other."""
    if box.negated or any(map(is_equation, box.facts)):
        return True
    said = [fact for fact in box.facts if fact.setting is not None]
    return any(knowledge.excludes(one, other) for one, other in combinations(said, 2))


def _unsupported(premise: Meaning, hypothesis: Meaning, knowledge: Knowledge) -> list[Fact]:
    """The words that the hypothesis asserts and that nothing could give. They rule out a proof."""
    known = list(all_facts(conjunction(_asserted(premise), hypothesis.names, hypothesis.given)))
    known += phrase_facts(known, knowledge)
    said = {(fact.name, fact.kind) for fact in known if not fact.standard}
    return [
        goal
        for goal in hypothesis.goal.facts
        if goal.word and (goal.name, goal.kind) not in said and not knowledge.giving(known, goal)
    ]


def _asserted(meaning: Meaning) -> Box:
    return conjunction(meaning.names, meaning.given, meaning.claim)


def _contradiction(premise: Meaning, hypothesis: Meaning, known: Knowledge) -> Refutation | None:
    """A proof that the two sentences cannot both be true, though each can."""
    same = identities(premise, hypothesis, known)
    proof = refute(conjunction(_asserted(premise), _asserted(hypothesis), same), known)
    if proof:
        for name, meaning in (("premise", premise), ("hypothesis", hypothesis)):
            if refute(_asserted(meaning), known):
                raise _Degenerate(f"the {name}, as parsed, contradicts itself")
    return proof


def _entailment(premise: Meaning, hypothesis: Meaning, known: Knowledge) -> Refutation | None:
    """A proof of the hypothesis that needs the premise.

    What the hypothesis takes for granted is granted, unless that alone would prove it.
    """
    denied = Box(negated=(hypothesis.goal,))
    for granted in (conjunction(hypothesis.names, hypothesis.given), hypothesis.names):
        proof = refute(conjunction(_asserted(premise), granted, denied), known)
        if not proof or not refute(conjunction(granted, denied), known):
            return proof
    raise _Degenerate("the hypothesis, as parsed, says nothing")
