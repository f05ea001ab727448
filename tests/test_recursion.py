"""The longest sentences work, and the process keeps its own recursion limit."""

import copy
import pickle
import sys
import threading

import pytest

import cgneg
from cgneg.parser import MAX_TOKENS
from cgneg.recursion import FRAMES, recursive, room_to_recurse

USUAL = 1000
DEEP = "Ik weet niet dat " + "hij zegt dat " * 131 + "zij slaapt."


@pytest.fixture(autouse=True)
def usual_limit():
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(USUAL)
    yield
    assert sys.getrecursionlimit() == USUAL
    sys.setrecursionlimit(before)


@pytest.fixture
def chain(toy):
    return toy("a : s/s : λp.waar(p)\nniet : s/s : λp.¬p\nb : s : b")


@pytest.fixture(params=["model", "lexicon"])
def deep(request, dutch, chain):
    if request.param == "model":
        return dutch.parse(DEEP)
    return chain.parse("niet " + "a " * (MAX_TOKENS - 2) + "b")


def test_making_a_parser_leaves_the_limit(dutch):
    cgneg.Parser("nl")
    assert sys.getrecursionlimit() == USUAL


def test_every_part_of_the_deepest_analysis_can_be_had(deep):
    assert (len(deep.tokens), deep.error) == (MAX_TOKENS, "")
    assert cgneg.show(deep.term) == deep.formula
    assert sorted(deep.order) == list(range(MAX_TOKENS))
    for name in "rivals", "unknown", "polarity_items", "licensors", "scope_graph", "reordered":
        assert getattr(deep, name) is not None
    assert "<svg" in deep._repr_html_()
    assert deep == pickle.loads(pickle.dumps(deep)) == copy.deepcopy(deep)


def test_the_readings_of_a_deep_sentence_can_be_had(deep):
    assert next(iter(deep.readings)) == deep.readings[0] == deep.formula
    assert len(deep.readings) == len(list(deep.readings.terms()))
    assert deep.readings.simplified


def test_the_deepest_sentence_in_english_and_from_a_worker(dutch):
    (analysis,) = dutch.parse_many([DEEP], jobs=2)
    assert analysis.english.count("he says") == 131
    assert next(analysis.variants()).text == analysis.english


def test_the_limit_is_the_usual_one_between_lazy_results(dutch):
    for results in dutch.parse_many(["Ja.", "Nee."]), dutch.parses("Hij komt niet."):
        assert {sys.getrecursionlimit() for _ in results} == {USUAL}


def test_the_limit_comes_back_after_an_error():
    with pytest.raises(ZeroDivisionError):
        recursive(lambda: 1 / 0)()
    assert sys.getrecursionlimit() == USUAL


def test_one_thread_does_not_take_away_the_room_of_another():
    with room_to_recurse:
        other = threading.Thread(target=recursive(lambda: None))
        other.start()
        other.join()
        assert sys.getrecursionlimit() == FRAMES
