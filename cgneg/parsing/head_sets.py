"""Rules that are meant for some head words only: `%rule mod {head time-noun} : np => …`."""

from collections import defaultdict
from functools import lru_cache

from cgneg.lexicon.entries import Lexicon

ENDING = "-"  # a member that starts with this stands for the words that end in the rest


class HeadSets:
    """The sets that the rules of one lexicon ask of their heads. Get it from `head_sets_of`."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._sets_of: dict[str, set[str]] = defaultdict(set)
        for name in {shift.head_set for shift in lexicon.shifts if shift.head_set}:
            for member in lexicon.members(name):
                self._sets_of[member].add(name)
        endings = (member for member in self._sets_of if member.startswith(ENDING))
        self._endings = tuple(member.removeprefix(ENDING) for member in endings)

    def of(self, form: str, lemma: str, tag: str = "") -> frozenset[str]:
        """The names of the sets that have a word's folded form, its lemma, its tag or an ending.

        A tag counts whole and by its word class: `NOUN.pl` is in a set that has `NOUN`.
        """
        word_class = tag.partition(".")[0]
        own = {form, lemma, tag, word_class, tag.lower(), word_class.lower()}
        for word in (form, lemma):
            if word.endswith(self._endings):
                own |= {ENDING + ending for ending in self._endings if word.endswith(ending)}
        return frozenset().union(*[self._sets_of[name] for name in own & self._sets_of.keys()])


@lru_cache(16)
def head_sets_of(lexicon: Lexicon) -> HeadSets:
    """The head sets of a lexicon, indexed once."""
    return HeadSets(lexicon)
