"""A batch goes through each stage whole, whatever goes wrong with one of its items."""

import gc

import pytest

from cgneg.errors import LimitError
from cgneg.stages import Failure, collector_paused, stage, work_out
from cgneg.values import kept_property


def inverse(number):
    if number == 0:
        raise LimitError("zero")
    return 1 / number


def test_a_failure_keeps_its_place_and_skips_the_later_stages():
    first = stage(inverse, [2, 0, 4])
    assert first == [0.5, Failure("zero"), 0.25]
    assert stage(pow, first, [2, 2, 1]) == [0.25, Failure("zero"), 0.25]


def test_the_collector_runs_again_after_a_pause_that_ends_in_an_error():
    with pytest.raises(LimitError), collector_paused():
        assert not gc.isenabled()
        inverse(0)
    assert gc.isenabled()


class Number:
    def __init__(self, value):
        self.value, self.asked = value, 0

    @kept_property
    def inverse(self):
        self.asked += 1
        return inverse(self.value)


def test_a_property_is_worked_out_once_and_an_error_waits_for_its_reader():
    zero, two = Number(0), Number(2)
    work_out(["inverse"], [zero, two])
    assert (two.asked, two.inverse, two.asked) == (1, 0.5, 1)
    assert stage(lambda number: number.inverse, [zero]) == [Failure("zero")]
