"""The reason for a verdict, in words."""

from collections.abc import Iterable

from cgneg.semantics.entailment.drs import Fact, Kind, Meaning, nested
from cgneg.semantics.entailment.prover import Refutation


def why_entailed(proof: Refutation, premise: Meaning) -> str:
    if proof.clash and proof.clash.known.kind is not Kind.LOGICAL:
        return _exclusion(proof)
    own = list(nested(premise.claim))
    cue = next((box.cue for box in proof.used if box.cue and box in own), "")
    if cue:
        return f"“{cue}” in the premise covers the case of the hypothesis{_links(proof)}"
    return f"the premise says all that the hypothesis says{_links(proof)}"


def why_contradicted(proof: Refutation, premise: Meaning) -> str:
    cued = [box for box in proof.used if box.cue]
    if not cued:
        return _exclusion(proof) if proof.clash else "the two sentences cannot both be true"
    box = next((box for box in cued if not box.negated), cued[-1])
    if box in nested(premise.claim):
        return f"“{box.cue}” in the premise rules out what the hypothesis says{_links(proof)}"
    return f"“{box.cue}” in the hypothesis rules out what the premise says{_links(proof)}"


def why_neutral(premise: Meaning, hypothesis: Meaning, unsupported: list[Fact]) -> str:
    if unsupported:
        words = dict.fromkeys(f"“{goal.word}”" for goal in unsupported)
        return f"nothing in the premise gives {', '.join(words)}"
    if premise.claim.negated or hypothesis.claim.negated:
        return "what is denied or quantified over in one sentence does not settle the other"
    return "the premise has these words, but does not assert them of the same things"


def why_unrelated(predicates: Iterable[str]) -> str:
    words = ", ".join(dict.fromkeys(f"“{word}”" for word in predicates))
    return f"nothing in the premise bears on {words or 'the hypothesis'}"


def _exclusion(proof: Refutation) -> str:
    assert proof.clash
    first, second = proof.clash
    return f"“{first.word}” and “{second.word}” exclude each other{_links(proof)}"


def _links(proof: Refutation) -> str:
    """The steps from one word to another, as in `; “hond” gives “dier”`."""
    steps = (_step(*link) for link in proof.links)
    return "".join(dict.fromkeys(steps))


def _step(fact: Fact, goal: Fact) -> str:
    if not fact.word or not goal.word or fact.word.lower() == goal.word.lower():
        return ""
    relation = "is not" if goal.kind is Kind.UNLIKE else "gives"
    return f"; “{fact.word}” {relation} “{goal.word}”"
