"""The prover against truth in small models."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from cgneg.lexicon.entries import Lexicon
from cgneg.semantics.entailment.drs import (
    Box,
    Fact,
    Kind,
    conjunction,
    equality,
    implication,
    negation,
)
from cgneg.semantics.entailment.knowledge import Knowledge
from cgneg.semantics.entailment.prover import refute

KNOWLEDGE = Knowledge((), Lexicon())
DOMAIN = ("a", "b")
PAIRS = list(product(DOMAIN, repeat=2))


def sees(first, second):
    return Fact("sees", Kind.ROLE, (first, second))


@st.composite
def boxes(draw, outer=DOMAIN, depth=3):
    own = (depth,) if draw(st.booleans()) and depth else ()
    referents = st.sampled_from((*outer, *own))
    facts = draw(st.lists(st.builds(sees, referents, referents), max_size=2))
    inner = draw(st.lists(boxes((*outer, *own), depth - 1), max_size=2)) if depth else []
    return Box(own, (*(equality(x, x) for x in own), *facts), tuple(inner))


def is_true(box, sights, values):
    def holds(values):
        seen = (tuple(values.get(x, x) for x in f.args) for f in box.facts if f.name == "sees")
        return all(pair in sights for pair in seen) and not any(
            is_true(inner, sights, values) for inner in box.negated
        )

    choices = product(DOMAIN, repeat=len(box.referents))
    return any(holds({**values, **dict(zip(box.referents, c, strict=True))}) for c in choices)


@settings(max_examples=100)
@given(boxes())
def test_what_is_refuted_has_no_model(box):
    if refute(conjunction(Box(facts=tuple(equality(x, x) for x in DOMAIN)), box), KNOWLEDGE):
        for kept in product((True, False), repeat=len(PAIRS)):
            sights = {pair for pair, is_kept in zip(PAIRS, kept, strict=True) if is_kept}
            assert not is_true(box, sights, {})


@given(boxes(depth=2))
def test_a_box_and_its_negation_are_refuted(box):
    things = Box(facts=tuple(equality(x, x) for x in DOMAIN))
    assert refute(conjunction(things, box, Box(negated=(box,))), KNOWLEDGE)


def test_a_rule_that_feeds_itself_comes_to_an_end():
    anyone, someone = Box((1,), (equality(1, 1),)), Box((2,), (equality(2, 2), sees(1, 2)))
    everyone_sees_someone = implication(anyone, someone)
    assert refute(everyone_sees_someone, KNOWLEDGE) is None
    assert refute(
        conjunction(everyone_sees_someone, negation(Box((3, 4), (sees(3, 4),)))), KNOWLEDGE
    )
