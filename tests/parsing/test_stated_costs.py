"""Costs that a lexicon states for its entries and rules."""

from dataclasses import replace

import pytest

from cgneg import CgnegError, Parser, read_category
from cgneg.lexicon.reading import lexicon_from_text
from cgneg.parsing.chart import SOURCE
from cgneg.parsing.rules import Rules
from cgneg.parsing.words import words_of


def best(parser, text):
    (scored,) = parser.search.score([words_of(parser.tokenise(text))])
    derivation, cost, _ = parser.search.best(scored)
    return derivation, cost


def with_senses(tmp_path, first, second):
    path = tmp_path / "senses.lex"
    path.write_text(
        f"geen bal {{cost {first}}} : np[neg] : @no(λx.eerste(x))\n"
        f"geen bal {{cost {second}}} : np[neg] : @no(λx.tweede(x))\n",
        encoding="utf-8",
    )
    return Parser("nl", [path])


@pytest.mark.parametrize(
    ("first", "second", "winner"), [(0, 1, "eerste"), (1, 0, "tweede"), (-20, -30, "tweede")]
)
def test_the_cheaper_entry_wins(tmp_path, first, second, winner):
    analysis = with_senses(tmp_path, first, second).parse("Hij ziet geen bal.")
    assert analysis.status == "full"
    assert winner in analysis.formula


def test_a_rule_adds_its_cost_to_steps_and_to_the_root(dutch):
    shifts = tuple(shift._replace(cost=shift.cost + 0.25) for shift in dutch.lexicon.shifts)
    dearer = Parser("nl", [replace(dutch.lexicon, shifts=shifts)])
    for text in ("Vandaag slaapt Jan.", "De kat."):
        (_, usual), (derivation, cost) = best(dutch, text), best(dearer, text)
        (tree,) = derivation.pieces
        used = tree.step.functor_shifts + tree.step.argument_shifts + derivation.root_shifts
        assert used
        assert cost - usual == pytest.approx(0.25 * len(used), abs=1e-3)


@pytest.mark.parametrize(("first", "second", "chosen"), [(0, 0, 0), (2, 1, 1)])
def test_of_two_rules_that_do_the_same_the_cheaper_is_used(first, second, chosen):
    rules = Rules(
        lexicon_from_text(
            f"%rule one {{cost {first}}} : n => np : λn.@some(n)\n"
            f"%rule two {{cost {second}}} : n => np : λn.@every(n)\n"
        )
    )
    ((_, step),) = rules.combine(read_category("s/np"), read_category("n"))
    assert step.argument_shifts == (chosen,)


def test_a_rule_may_not_have_a_negative_cost():
    with pytest.raises(CgnegError, match="negative"):
        Rules(lexicon_from_text("%rule bare {cost -1} : n => np : λn.@some(n)"))


@pytest.mark.parametrize("stated", [0, 1.5])
def test_an_untrained_entry_costs_just_what_it_states(dutch, tmp_path, stated):
    (path := tmp_path / "new.lex").write_text(f"slaapt {{untrained, cost {stated}}} : n\n")

    def leaf_costs(parser):
        (scored,) = parser.search.score([words_of(parser.tokenise("Jan slaapt."))])
        sources = scored.leaves[:, SOURCE].tolist()
        is_new = [source >= 0 and scored.matches[source][1].untrained for source in sources]
        found = list(zip(is_new, scored.leaf_costs.tolist(), strict=True))
        return [cost for new, cost in found if new], [cost for new, cost in found if not new]

    _, usual = leaf_costs(dutch)
    assert leaf_costs(Parser("nl", [path])) == ([stated], usual)


def test_a_search_in_which_a_word_has_no_affordable_leaf_finds_nothing(dutch):
    (scored,) = dutch.search.score([dutch.words(dutch.tokenise("Hij komt niet."))])
    unaffordable = scored._replace(leaf_costs=scored.leaf_costs + 50)
    found = dutch.search.without(unaffordable, dependent=0, heads=[2], ceiling=5.0)
    assert found.derivation.pieces == ()
