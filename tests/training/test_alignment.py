import random

import pytest

from cgneg.training.transfer.alignment import align

pytest.importorskip("eflomal")


def test_links_are_source_first_in_both_directions():
    draw = random.Random(0)
    numbers = [draw.sample(range(12), 3) for _ in range(300)]
    sources = [[f"s {a}", f"s{b}", f"s{c}"] for a, b, c in numbers] + [[]]
    targets = [[f"t{b}", f"t{c}", f"t{a}"] for a, b, c in numbers] + [["t0"]]
    *found, empty = align(sources, targets)
    for links in zip(*found, strict=True):
        assert links.count({(0, 2), (1, 0), (2, 1)}) > 250
    assert empty == (set(), set())
    assert align([], []) == []
