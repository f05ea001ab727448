"""A sentence as both searches see it: words, and the pauses between them."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import compress, count, pairwise
from operator import attrgetter
from typing import NamedTuple

from cgneg.lexicon.entries import Entry, Lexicon
from cgneg.lexicon.lookup import Lookup
from cgneg.logic.token_sets import first_token, last_token, token_range
from cgneg.parsing.defaults import members_or_default
from cgneg.parsing.derivations import Leaf
from cgneg.text.escapes import unescaped
from cgneg.text.spelling import fold
from cgneg.text.token_kinds import is_placeholder
from cgneg.text.tokens import Token, is_word, tokenise
from cgneg.values import Frozen

NAME, PLURAL_NOUN, PARTICIPLE = "PROPN", "NOUN.pl", "VERB.part"  # tags
FINITE = ("VERB.pres", "VERB.past")  # what the tag of a finite verb starts with


class StandIn(NamedTuple):
    """A word that the tagger reads in place of a phrase."""

    tokens: range
    head: int
    text: str


class Words(Frozen, frozen=True):
    """The tokens that are words count from 0 in the chart. `places` leads back to the tokens."""

    tokens: tuple[Token, ...]
    places: list[int]  # each word's index among the tokens
    folded: list[str]  # for each token, in its standard spelling
    respelled: tuple[int, ...] = ()  # the tokens that are written otherwise
    names: tuple[StandIn, ...] = ()  # each is one word, whose place is its first token

    def texts(self) -> list[str]:
        """The tokens as the tagger reads them: in their standard spelling, with their capitals."""
        texts = [token.text for token in self.tokens]
        for i in self.respelled:
            texts[i] = self.folded[i].capitalize() if texts[i][0].isupper() else self.folded[i]
        return texts

    def final_stop(self) -> str:
        """The last token, or the question mark before an answer of one word: *Rookt u? Nee.*"""
        last = self.places[-1] if self.places else 0
        return "?" if last > 0 and self.folded[last - 1] == "?" else self.folded[-1]

    def pauses(self) -> list[bool]:
        """For each boundary, the two ends included, whether punctuation stands there."""
        edges = [-1, *self.places, len(self.tokens)]
        pauses = [after - before > 1 for before, after in pairwise(edges)]
        for name in self.names:
            following = self.places.index(name.head) + 1
            pauses[following] = edges[following + 1] > name.tokens.stop
        return pauses


def tokeniser(
    lexicon: Lexicon, may_negate: Callable[[Sequence[str]], bool] | None = None
) -> Callable[[str], tuple[Token, ...]]:
    """The function that cuts text into tokens for a lexicon. `may_negate` is that of its Lookup."""
    return partial(
        tokenise,
        abbreviations=lexicon.members("abbreviation"),
        contractions=lexicon.members("contraction"),
        apostrophes=members_or_default(lexicon, "apostrophe"),
        may_negate=may_negate,
    )


@lru_cache(1 << 15)
def spelled(text: str) -> str:
    """A token as it is looked up."""
    return fold(unescaped(text))


def words_of(tokens: tuple[Token, ...]) -> Words:
    """Tell the words among some tokens from the punctuation."""
    texts = [token.text for token in tokens]
    return Words(tokens, list(compress(count(), map(is_word, texts))), list(map(spelled, texts)))


def leaf(
    words: Words,
    start: int,
    head: int,
    entry: Entry,
    tag: str,
    lookup: Lookup,
    lemma_of: Callable[[str, str], str],
) -> Leaf:
    """The leaf for an entry that starts at word `start`, and whose head is word `head`.

    An entry with no term of its own gets one from a negative affix, if the word has one.
    """
    first = words.places[start]
    for name in words.names:
        if name.head == first:
            return _name_leaf(words, name.tokens, entry)
    word, written = words.folded[first], words.tokens[first].text
    is_name = tag == NAME or (not written.isalpha() and is_placeholder(written))
    may_have_affix = entry.term is None and not is_name and lookup.affixes(word)
    if may_have_affix and (affix := lookup.affix(word, entry.category)):
        entry, word = lookup.affixed(entry.category, affix), affix.stem(word)
    if len(entry.words) > 1:
        end, lemma = first + len(entry.words), entry.lemma or "_".join(entry.words)
    else:
        end, lemma = first + 1, entry.lemma or (written if is_name else lemma_of(word, tag))
    forms = tuple(words.folded[first:end]) if words.respelled else ()
    tokens = token_range(first, end)
    return Leaf(entry.category, words.places[head], tokens, entry, lemma, tag, forms)


def _name_leaf(words: Words, name: range, entry: Entry) -> Leaf:
    lemma = "_".join(words.tokens[i].text for i in name)
    return Leaf(entry.category, name.start, token_range(name.start, name.stop), entry, lemma, NAME)


def standard_forms(tokens: Sequence[Token], leaves: Iterable[Leaf | None]) -> list[str]:
    """The folded tokens of a parsed sentence, in their standard spelling."""
    forms = list(map(spelled, map(attrgetter("text"), tokens)))
    for word in leaves:
        if word and word.forms:
            forms[first_token(word.tokens) : last_token(word.tokens) + 1] = word.forms
    return forms
