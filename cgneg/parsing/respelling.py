"""Reading other spellings as the standard word: Flemish *ni* and stretched *niiiet* as *niet*."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import islice, product

from cgneg.lexicon.cues import cue_words
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.patterns import matcher_of
from cgneg.logic.token_sets import contains, union
from cgneg.parsing.words import Words, words_of
from cgneg.text.capitals import is_capitalised, is_opening
from cgneg.text.spelling import has_lexical_accent, other_spellings
from cgneg.text.tokens import Token

AS_WRITTEN = "as-written"  # the class of places where such a spelling is a word of its own
LONGEST_ACRONYM = 2  # letters: NI and WA are acronyms, but NIE is shouted
MOST_TRIES = 16  # ways to shorten the stretched letters of one word
_NO_WORD = re.compile(r"(.)\1+|[clxvi]+")  # www, and Roman numerals
_STRETCH = re.compile(r"([a-z])\1{2,}")


class Respeller:
    """Finds the words of a sentence, in their standard spelling. `is_known` says what is a word."""

    def __init__(self, lexicon: Lexicon, is_known: Callable[[str], bool]) -> None:
        self._lexicon, self._is_known = lexicon, is_known
        self._listed = other_spellings(lexicon.sets)
        self._standard = lru_cache(1 << 15)(self._standard_of)

    def __call__(self, tokens: tuple[Token, ...]) -> Words:
        words = words_of(tokens)
        standard = list(map(self._standard, words.folded))
        if standard == words.folded:
            return words
        matcher = matcher_of(self._lexicon)
        kept = union(matcher.in_class(AS_WRITTEN, list(map(matcher.names, words.folded))))
        respelled = []
        for i, written in enumerate(words.folded):
            if standard[i] == written:
                continue
            is_name = _is_name(tokens, i, negates=standard[i] in cue_words(self._lexicon))
            if is_name or contains(kept, i) or has_lexical_accent(tokens[i].text):
                standard[i] = written
            else:
                respelled.append(i)
        return words._replace(folded=standard, respelled=tuple(respelled))

    def _standard_of(self, word: str) -> str:
        """The word that a folded spelling stands for. Most stand for themselves."""
        if word in self._listed:
            return self._listed[word]
        if not _STRETCH.search(word) or self._is_word(word) or _NO_WORD.fullmatch(word):
            return word
        for shorter in _shortened(word):
            if shorter in self._listed or self._is_known(shorter):
                return self._listed.get(shorter, shorter)
        return word

    def _is_word(self, stretched: str) -> bool:
        """Whether the lexicon has this very spelling. A model may have met *nooo* as it stands."""
        return any(entry.pinned or entry.term for entry in self._lexicon.in_force(stretched))


def _shortened(word: str) -> list[str]:
    """A word with each stretched letter twice or once, longest first: *geeen* is *geen*."""
    parts = _STRETCH.split(word)  # the odd ones are the stretched letters
    choices = [(part * 2, part) if i % 2 else (part,) for i, part in enumerate(parts)]
    return ["".join(choice) for choice in islice(product(*choices), MOST_TRIES)]


def _is_name(tokens: tuple[Token, ...], i: int, negates: bool) -> bool:
    """Whether capitals show a word to be a name or an acronym: *Ni Hao*, *Leonardo da Vinci*."""
    text = tokens[i].text
    if text.isupper() and len(text) > 1:
        is_shouted = negates and len(text) > LONGEST_ACRONYM
        return not is_shouted and any(token.text.islower() for token in tokens)
    before_name = i + 1 < len(tokens) and is_capitalised(tokens[i + 1].text)
    if text[0].isupper():
        return before_name or not is_opening(tokens, i)
    follows_name = i > 0 and is_capitalised(tokens[i - 1].text)
    return before_name and follows_name
