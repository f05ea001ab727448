"""Whether one sentence entails or contradicts another, and why."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product
from typing import TYPE_CHECKING, NamedTuple

from cgneg.errors import LimitError
from cgneg.semantics.entailment.drs import OBJECT, THING, Box, Drawn, Fact, Referent, nested
from cgneg.semantics.entailment.knowledge import Knowledge, knowledge_of
from cgneg.semantics.entailment.prover import (
    MAX_DEPTH,
    MAX_STEPS,
    OutOfSteps,
    Prover,
    Refutation,
    State,
)
from cgneg.semantics.entailment.to_drs import draw

if TYPE_CHECKING:
    from cgneg.analysis import Analysis

ENTAILMENT, CONTRADICTION, NEUTRAL = "entailment", "contradiction", "neutral"
READINGS = 3  # of each sentence, for the reason; the label is that of the likeliest


class Verdict(NamedTuple):
    label: str
    reason: str


def entails(premise: "Analysis", hypothesis: "Analysis") -> Verdict:
    """The verdict on the likeliest readings of two sentences about one situation."""
    for name, analysis in (("premise", premise), ("hypothesis", hypothesis)):
        if not analysis.readings:
            return Verdict(
                NEUTRAL, f"the {name} has no term: {analysis.error or 'it has no words'}"
            )
    if premise.formula == hypothesis.formula and _shape(premise) == _shape(hypothesis):
        return Verdict(ENTAILMENT, "the two sentences have the same term")
    knowledge = knowledge_of(premise.parser.lexicon)
    try:
        pairs = product(*(enumerate(drawings(a), 1) for a in (premise, hypothesis)))
    except LimitError as error:
        return Verdict(NEUTRAL, str(error))
    verdicts = ((i, j, judge(first, second, knowledge)) for (i, first), (j, second) in pairs)
    *_, verdict = next(verdicts)
    for i, j, (label, _) in verdicts:
        if label != verdict.label:
            other = f"on reading {i} of the premise and {j} of the hypothesis it is {label}"
            return verdict._replace(reason=f"{verdict.reason}; {other}")
    return verdict


def _shape(analysis: "Analysis") -> list[str]:
    """Tense and degree, which the term leaves out, are in the tags."""
    return sorted(leaf.tag for leaf in analysis.derivation.leaves)


def drawings(analysis: "Analysis") -> list[Drawn]:
    """Of the likeliest reading, and of the next ones where a negation's scope is in doubt."""
    readings = islice(
        analysis.readings.with_clauses(), READINGS if analysis.ambiguous_negations else 1
    )
    return [draw(analysis.sentence, reading) for reading in readings]


def judge(premise: Drawn, hypothesis: Drawn, knowledge: Knowledge) -> Verdict:
    attempts = (
        (entailment, Prover(knowledge), ENTAILMENT, _support),
        (contradiction, Prover(knowledge), CONTRADICTION, _denial),
        (opposition, Prover(knowledge, 1, knowledge.excludes), CONTRADICTION, _exclusion),
    )
    gave_up = ""
    for attempt, prover, label, explained in attempts:
        try:
            if proof := attempt(premise, hypothesis, prover):
                if fault := _degenerate(premise, hypothesis, Prover(knowledge)):
                    return Verdict(NEUTRAL, fault)
                return Verdict(label, explained(proof, premise) + _links(proof))
        except OutOfSteps:
            gave_up = f"no proof was found within {MAX_STEPS:,} steps"
    return Verdict(NEUTRAL, gave_up or _gap(premise, hypothesis, knowledge))


def _degenerate(premise: Drawn, hypothesis: Drawn, prover: Prover) -> str:
    """Anything follows from a contradiction, but that is mostly one of a bad parse's making."""
    with suppress(OutOfSteps):
        for name, drawn in (("premise", premise), ("hypothesis", hypothesis)):
            if prover.refute(_state(prover, drawn.given, drawn.box)):
                return f"the {name}, as parsed, contradicts itself"
        if entailment(Drawn(Box(), Box(), set()), hypothesis, prover):
            return "the hypothesis, as parsed, says nothing"
    return ""


def _state(prover: Prover, *assumed: Box) -> State:
    state = State()
    for box in assumed:
        state = prover.assume(state, box, {})
    return state


def entailment(premise: Drawn, hypothesis: Drawn, prover: Prover) -> Refutation | None:
    names = Box(facts=[f for f in hypothesis.given.facts if isinstance(f.args[0], str)])
    denied = Box(negated=[hypothesis.box])
    return prover.refute(_state(prover, premise.given, names, premise.box, denied))


def contradiction(premise: Drawn, hypothesis: Drawn, prover: Prover) -> Refutation | None:
    if not any(box.negated for box in nested(premise.box, hypothesis.box)):
        return None
    both = _state(prover, premise.given, hypothesis.given, premise.box, hypothesis.box)
    if proof := prover.refute(both):
        return proof
    for one, other in ((premise, hypothesis), (hypothesis, premise)):
        state = _state(prover, one.given, other.given, one.box)
        for denied, goal in _affirmations(other):
            if proof := prover.prove(state, goal, {}, MAX_DEPTH, Refutation(used=(denied,))):
                return proof
    return None


def opposition(premise: Drawn, hypothesis: Drawn, prover: Prover) -> Refutation | None:
    """One sentence says all that the other does, but for one word that excludes the other's."""
    for one, other in ((premise, hypothesis), (hypothesis, premise)):
        if other.box.negated or other.box.contents or other.partial:
            continue
        state = _state(prover, one.given, other.given, one.box)
        proof = prover.prove(state, other.box, {}, 0, Refutation())
        if proof and proof.assumed:
            return proof
    return None


def _affirmations(drawn: Drawn) -> Iterator[tuple[Box, Box]]:
    """Een man slaapt niet is of some man. If he is the other sentence's, that must deny it too."""
    top = drawn.box
    for denied in top.negated:
        about = set(_referents(denied)).intersection(top.referents)
        if not about or about & drawn.partial:
            continue
        while more := {x for f in top.facts if about.intersection(f.args) for x in f.args} - about:
            about |= more
        facts = [fact for fact in top.facts if about.intersection(fact.args)]
        referents = top.referents + denied.referents
        yield denied, Box("", referents, facts + denied.facts, denied.negated, denied.contents)


def _referents(box: Box) -> Iterator[Referent]:
    return (x for inner in nested(box) for fact in inner.facts for x in fact.args)


def _is_word(fact: Fact) -> bool:
    return bool(fact.word) and fact.name not in (THING, OBJECT)


def _links(proof: Refutation) -> str:
    pairs = ((a.word, b.word) for a, b in proof.links if _is_word(a) and _is_word(b))
    return "".join(
        f"; “{a}” gives “{b}”" for a, b in dict.fromkeys(pairs) if a.lower() != b.lower()
    )


def _support(proof: Refutation, premise: Drawn) -> str:
    cues = [box.cue for box in proof.used if box.cue and box in nested(premise.box)]
    if not cues:
        return "the premise says all that the hypothesis says"
    return f"“{cues[0]}” in the premise covers the case of the hypothesis"


def _denial(proof: Refutation, premise: Drawn) -> str:
    box = next((box for box in proof.used if not box.negated), proof.used[-1])
    one, other = ("premise", "hypothesis")[:: 1 if box in nested(premise.box) else -1]
    return f"“{box.cue}” in the {one} rules out what the {other} says"


def _exclusion(proof: Refutation, premise: Drawn) -> str:
    ((first, second),) = proof.assumed
    return f"“{first.word}” and “{second.word}” exclude each other, and are said of the same thing"


def _gap(premise: Drawn, hypothesis: Drawn, knowledge: Knowledge) -> str:
    known = [f for side in premise[:2] for box in nested(side) for f in box.facts]
    missing = [
        f"“{goal.word}”"
        for goal in hypothesis.box.facts
        if _is_word(goal) and not any(knowledge.gives(fact, goal) for fact in known)
    ]
    if missing:
        return f"nothing in the premise gives {', '.join(dict.fromkeys(missing))}"
    if premise.box.negated or hypothesis.box.negated:
        return "what is denied or quantified over in one sentence does not settle the other"
    return "the premise has these words, but does not assert them of the same things"
