"""Finding the classes of denied.lex in a sentence: `denied.turn`, `denied.no-answer` and so on."""

from collections import defaultdict
from functools import lru_cache
from itertools import compress, count
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon, Pattern
from cgneg.lexicon.patterns import PatternIndex
from cgneg.logic.token_sets import TokenSet, members, single
from cgneg.semantics.tagged_sentence import TaggedSentence

PREFIX = "denied."
_ANSWER = "no-answer"


class ListedWords(NamedTuple):
    tokens: dict[str, set[int]]  # for each class, without its prefix: the tokens of its matches
    answers: list[TokenSet]  # the matches of `denied.no-answer`, each whole


def listed_words(sentence: TaggedSentence) -> ListedWords:
    """The words of a sentence that are in each class. A class without a match has an empty set."""
    return _classes_of(sentence.lexicon).find(sentence)


class _Classes:
    """Most patterns are one word. Those are looked up, which is far quicker than matching."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._by_name: dict[str, set[str]] = defaultdict(set)
        longer: list[tuple[str, Pattern]] = []
        own = [name for name in lexicon.classes if name.startswith(PREFIX)]
        for name in own:
            for pattern in lexicon.classes[name]:
                match pattern:
                    case ((place,),):
                        for choice in place.choices:
                            self._by_name[choice].add(name.removeprefix(PREFIX))
                    case _:
                        longer.append((name.removeprefix(PREFIX), pattern))
        self._owners = [name for name, _ in longer]
        self._index = PatternIndex(pattern for _, pattern in longer)
        self._of_word = lru_cache(1 << 13)(self._classes_of_word)

    def find(self, sentence: TaggedSentence) -> ListedWords:
        tokens: dict[str, set[int]] = defaultdict(set)
        by_token = list(map(self._of_word, sentence.names))
        for index in compress(count(), by_token):
            for name in by_token[index]:
                tokens[name].add(index)
        answers = [single(index) for index in tokens[_ANSWER]]
        for found in self._index.find(sentence.names, sentence.clause):
            tokens[self._owners[found.number]].update(members(found.tokens))
            if self._owners[found.number] == _ANSWER:
                answers.append(found.tokens)
        return ListedWords(tokens, answers)

    def _classes_of_word(self, names: frozenset[str]) -> set[str]:
        return {own for name in self._by_name.keys() & names for own in self._by_name[name]}


_classes_of = lru_cache(16)(_Classes)
