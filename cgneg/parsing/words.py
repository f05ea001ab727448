"""A sentence as both searches see it: words, and the pauses between them."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cgneg.lexicon.entries import Entry
from cgneg.lexicon.lookup import Lookup, stem_of
from cgneg.parsing.derivations import Leaf
from cgneg.text.spelling import fold
from cgneg.text.tokens import Token, is_word, unescaped

NAME = "PROPN"


class Words(NamedTuple):
    tokens: tuple[Token, ...]
    places: list[int]  # each word's index among the tokens
    folded: list[str]  # for each token

    def pauses(self) -> list[bool]:
        """For each boundary, the two ends included, whether punctuation stands there."""
        edges = [-1, *self.places, len(self.tokens)]
        return [after - before > 1 for before, after in pairwise(edges)]


@lru_cache(1 << 15)
def spelled(text: str) -> str:
    """A token as it is looked up."""
    return fold(unescaped(text))


def words_of(tokens: tuple[Token, ...]) -> Words:
    places = [token.number for token in tokens if is_word(token.text)]
    return Words(tokens, places, [spelled(token.text) for token in tokens])


def leaf(
    words: Words,
    start: int,
    head: int,
    entry: Entry,
    tag: str,
    lookup: Lookup,
    lemma_of: Callable[[str, str], str],
) -> Leaf:
    """An entry with no term of its own gets one from a negative affix, if the word has one."""
    first, size = words.places[start], len(entry.words) or 1
    word = words.folded[first]
    is_open = entry.term is None and tag != NAME
    if is_open and lookup.affixes(word) and (affix := lookup.affix(word, entry.category)):
        entry, word = lookup.affixed(entry.category, affix), stem_of(word, affix)
    if entry.lemma or size > 1:
        lemma = entry.lemma or "_".join(entry.words)
    else:
        lemma = words.tokens[first].text if tag == NAME else lemma_of(word, tag)
    return Leaf(entry.category, words.places[head], (1 << size) - 1 << first, entry, lemma, tag)
