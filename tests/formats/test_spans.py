from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from cgneg.formats.spans import CLOSE, OPEN, Span, nested


@given(st.lists(st.tuples(st.integers(0, 11), st.integers(1, 9)), max_size=6))
def test_crossing_spans_are_cut_until_they_nest(drawn):
    spans = [Span(start, min(start + size, 12), "", i) for i, (start, size) in enumerate(drawn)]
    around, pieces = [], []
    for event, span in nested(spans, 12):
        if event == OPEN:
            around.append(span.negation)
        elif event == CLOSE:
            assert around.pop() == span.negation
        else:
            pieces.append(span)
            for at in range(span.start, span.end):
                assert sorted(around) == [s.negation for s in spans if s.start <= at < s.end]
    assert (pieces[0].start, pieces[-1].end) == (0, 12)
    assert all(one.end == other.start for one, other in pairwise(pieces))
