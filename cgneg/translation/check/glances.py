"""What can be seen of a text without a parse: its words, their senses and its passages."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache

from cgneg.formats.markup import untagged
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.patterns import Names, matcher_of
from cgneg.logic.token_sets import members
from cgneg.translation.check import classes
from cgneg.translation.check.bilingual_vocabulary import BilingualVocabulary
from cgneg.translation.check.phrase_senses import senses_in
from cgneg.translation.check.segments import PASSAGE_ENDS
from cgneg.translation.check.telltales import Needs, telltales
from cgneg.translation.check.wordings import classes_named
from cgneg.values import kept_property

_SENTENCE_ENDS = frozenset(".!?")


class Glance:
    """One text, by its words alone. A word is given by its number among the tokens."""

    def __init__(self, text: str, vocabulary: BilingualVocabulary) -> None:
        self.vocabulary = vocabulary
        self.forms = vocabulary.forms.folded(untagged(text) if "<" in text else text)
        self.senses = senses_in(self.forms, vocabulary)
        self.meant = set[str]().union(*[word.same for word in self.senses])

    @kept_property
    def cues(self) -> list[int]:
        """Its negation words."""
        cues = self.vocabulary.cues
        return [at for at, form in enumerate(self.forms) if form in cues]

    def unrendered(self, other: "Glance") -> list[int]:
        """Its words that share no sense with the other text, and those with a negative affix."""
        grammar_words, is_missing = self.vocabulary.grammar_words, other.meant.isdisjoint
        return [
            at
            for at, word in enumerate(self.senses)
            if word.stem or is_missing(word.same)
            if word.word not in grammar_words and word.word[0].isalpha()
        ]

    def passage(self, at: int) -> range:
        """The run of words round this one, between punctuation and conjunctions."""
        return self._between(at, _passage_ends(self.vocabulary.lexicon))

    def content(self, words: Iterable[int]) -> list[int]:
        """Those of these words that are no grammar words, and say more than *be* or *can*."""
        slight = _slight_words(self.vocabulary)
        return [
            at
            for at in words
            if slight.isdisjoint(self.senses[at].lemmas) and self.forms[at][0].isalnum()
        ]

    def sentence(self, at: int) -> range:
        """The run of words round this one, between full stops."""
        return self._between(at, _SENTENCE_ENDS)

    def _between(self, at: int, ends: Container[str]) -> range:
        start = next((i for i in range(at, 0, -1) if self.forms[i] in ends), 0)
        later = range(at + 1, len(self.forms))
        return range(start, next((i for i in later if self.forms[i] in ends), later.stop))

    def having(
        self, names: tuple[str, ...], words: Iterable[int], lexicon: Lexicon | None = None
    ) -> list[int]:
        """Those of these words that may be in a phrase of these classes.

        The classes are those that the check reads, unless another `lexicon` is given.
        """
        table = telltales(lexicon or self.vocabulary.lexicon, names)
        is_plain = table.keys().isdisjoint
        return [
            at
            for at in words
            if not is_plain(self.senses[at].lemmas)
            if any(self._has(needs) for x in self.senses[at].lemmas for needs in table.get(x, ()))
        ]

    def _has(self, needs: Needs) -> bool:
        return not any(map(self._lemmas.isdisjoint, needs))

    @kept_property
    def _lemmas(self) -> set[str]:
        return set[str]().union(*[word.lemmas for word in self.senses])

    def classes(self, names: tuple[str, ...], words: range) -> list[set[str]]:
        """For each of these words, the classes that it matches, as far as no tag is needed."""
        matcher = matcher_of(self.vocabulary.lexicon)
        own = self.senses[words.start : words.stop]
        named = [_names(self.vocabulary, word.word, word.lemmas) for word in own]
        found: list[set[str]] = [set() for _ in words]
        for name, tokens in matcher.in_classes(
            classes_named(self.vocabulary.lexicon, names), named
        ):
            for at in members(tokens):
                found[at].add(classes.class_name(name))
        return found

    def is_negative(self, at: int) -> bool:
        """Whether a word is defined as the negation of another, or may deny."""
        is_defined = self.vocabulary.is_negative(self.senses[at].lemmas)
        return is_defined or bool(self.having(classes.HINTING, [at]))

    def renders(self, at: int, other: "Glance", words: Sequence[int]) -> bool:
        """Whether this word shares a sense with one of those words of the other text."""
        senses = self.senses[at].same.keys()
        return any(not senses.isdisjoint(other.senses[i].same) for i in words)


@lru_cache(1 << 16)
def _names(vocabulary: BilingualVocabulary, form: str, lemmas: frozenset[str]) -> Names:
    matcher = matcher_of(vocabulary.lexicon)
    names = matcher.names(form) | matcher.with_sets(lemmas)
    return names | {"NUM"} if form[0].isdigit() else names


@lru_cache(16)
def _passage_ends(lexicon: Lexicon) -> frozenset[str]:
    return PASSAGE_ENDS.union(telltales(lexicon, (classes.CONNECTIVE,)))


@lru_cache(16)
def _slight_words(vocabulary: BilingualVocabulary) -> frozenset[str]:
    light = telltales(vocabulary.lexicon, (classes.LIGHT_WORD, classes.CONNECTIVE))
    prepositions = vocabulary.lexicon.members("check-preposition") | vocabulary.particles
    return prepositions.union(light, vocabulary.grammar_words, vocabulary.cues)
