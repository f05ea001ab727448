"""Rules that are meant for some head words only."""

from dataclasses import replace

import pytest

from cgneg import Parser
from cgneg.parsing.sentence_costs import WRONG_HEAD
from cgneg.parsing.words import words_of

GRAMMAR = r"""
%set time : monday -night
%rule mod {head time} : np => s$\s$ : λx p.during(x, p)
John, monday, midnight, cheese : np
sleeps : np\s
"""


@pytest.mark.parametrize(
    ("noun", "status"), [("monday", "full"), ("midnight", "full"), ("cheese", "fragments")]
)
def test_without_a_model_only_a_member_may_be_the_head(toy, noun, status):
    assert toy(GRAMMAR).parse(f"John sleeps {noun}").status == status


def test_with_a_model_another_head_costs_more(dutch):
    shifts = tuple(
        shift._replace(head_set="x" if shift.source.atom.name == "np" else "")
        for shift in dutch.lexicon.shifts
    )

    def cost(*members):
        sets = {**dutch.lexicon.sets, "x": frozenset(members)}
        parser = Parser("nl", [replace(dutch.lexicon, shifts=shifts, sets=sets)])
        (scored,) = parser.search.score([words_of(parser.tokenise("Hij slaapt elke avond."))])
        return parser.search.best(scored).cost

    assert cost("-vond") == cost("NOUN") < cost("dag") - 1 < cost("avond") + WRONG_HEAD
