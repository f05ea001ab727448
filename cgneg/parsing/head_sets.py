"""Rules that are meant for some head words only: `%rule mod {head time-noun} : np => …`."""

from collections import defaultdict
from functools import cache, lru_cache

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
        self._of_tag = cache(self._sets_of_tag)

    def of(self, form: str, lemma: str, tag: str = "") -> frozenset[str]:
        """The names of the sets that have a word's folded form, its lemma, its tag or an ending.

        A tag counts whole and by its word class: `NOUN.pl` is in a set that has `NOUN`.
        """
        own = self._of_tag(tag).union(self._sets_of.get(form, ()), self._sets_of.get(lemma, ()))
        for word in (form, lemma):
            if word.endswith(self._endings):
                endings = filter(word.endswith, self._endings)
                own = own.union(*[self._sets_of[ENDING + ending] for ending in endings])
        return own

    def _sets_of_tag(self, tag: str) -> frozenset[str]:
        word_class = tag.partition(".")[0]
        names = tag, word_class, tag.lower(), word_class.lower()
        return frozenset().union(*[self._sets_of.get(name, ()) for name in names])


@lru_cache(16)
def head_sets_of(lexicon: Lexicon) -> HeadSets:
    """The head sets of a lexicon, indexed once."""
    return HeadSets(lexicon)
