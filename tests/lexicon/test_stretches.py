"""The one pass for many stretches finds what trying each of them at each token does."""

from hypothesis import given
from hypothesis import strategies as st

from cgneg.lexicon.entries import Place
from cgneg.lexicon.stretches import StretchFinder

NAMES = st.frozensets(st.sampled_from("abc"), max_size=2)
PLACES = st.builds(Place, NAMES, absent=st.booleans())
STRETCHES = st.lists(st.lists(PLACES, min_size=1, max_size=3).map(tuple), max_size=5)


def fits(stretch, words):
    return all(
        p.choices.isdisjoint(word) == p.absent for p, word in zip(stretch, words, strict=True)
    )


@given(STRETCHES, st.lists(NAMES, max_size=8))
def test_each_stretch_ends_just_where_it_fits(stretches, words):
    finder = StretchFinder(stretches)
    ends = finder.ends(words)
    for stretch in stretches:
        size = len(stretch)
        fitting = [
            end for end in range(size, len(words) + 1) if fits(stretch, words[end - size : end])
        ]
        assert [at + 1 for at in ends if ends[at] & finder.last_place[stretch]] == fitting
