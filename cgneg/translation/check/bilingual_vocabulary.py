"""What a word may mean, whatever its sentence: its senses, and those that it is the opposite of.

A *sense* is the stem of an English word, so the words of both languages can be compared. Each has
a strength from 0 to 1. *Ongeldig* has the senses `invalid` and `void`, and is opposed to `valid`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from types import MappingProxyType
from typing import NamedTuple

from cgneg.lexicon.cues import SHORTEST_STEM, cue_words
from cgneg.parser import Parser
from cgneg.translation.check.classes import OPPOSABLE
from cgneg.translation.check.link_table import bundled_links
from cgneg.translation.check.opposites import (
    both_ways,
    expressions,
    negative_words,
    written_opposites,
)
from cgneg.translation.check.word_forms import SHORTEST_PART, WordForms
from cgneg.translation.check.wordings import bundled_wordings, with_wordings
from cgneg.translation.direction import ENGLISH

Opposites = frozenset[tuple[str, str]]  # pairs of words or phrases, each Dutch or English
Strengths = Mapping[str, float]

# The strength of a sense, by where it comes from.
GIVEN, CLOSE, DERIVED, COGNATE, LOOSE, REMOTE = 1.5, 1.0, 0.85, 0.75, 0.6, 0.5
COGNATE_LETTERS = 5  # two longer words that begin with so many like letters may be one
NEGATIVE_SHARE = 0.3  # of a word's translations
_NO_SENSES: Strengths = MappingProxyType({})
_NUMBER = re.compile(r"\d[\d.,]*")
_LIKE_LETTERS = str.maketrans("kzy", "csi")


class WordMeanings(NamedTuple):
    """All that the vocabulary knows of a word."""

    word: str = ""  # folded; nothing for a piece of code
    lemmas: frozenset[str] = frozenset()  # the word itself, and each word that it may be a form of
    same: Strengths = _NO_SENSES
    opposite: Strengths = _NO_SENSES
    stem: str = ""  # what is left without its negative affix, if it has one
    is_negated: bool = False  # whether that affix is the usual negating prefix: *on-*, *un-*
    is_negative: bool = False  # whether it is defined as the negation of a word: *absent*
    is_known: bool = True  # if not, it has only the senses of its parts and of its spelling
    expression: str = ""  # the fixed expression that it is in here, if any: *no doubt*


class BilingualVocabulary:
    """The senses of one language's words. Words are given folded.

    With `usual_only` it leaves out rare translations and synonyms, which is quicker.
    """

    def __init__(self, parser: Parser, opposites: Opposites, usual_only: bool = False) -> None:
        self.lexicon = with_wordings(parser.language, parser.lexicon)
        self.parser_lexicon = parser.lexicon
        members = self.lexicon.members
        self.cues = cue_words(parser.lexicon)
        self.particles = members("check-particle")
        self.grammar_words = members("check-function-word") - members(OPPOSABLE)
        self.usual_only = usual_only
        self._vague, self._negating = members("check-unopposed"), tuple(members("check-negating"))
        self._written, self._given = written_opposites(self.lexicon), both_ways(opposites)
        self._expressions = expressions(self.lexicon)
        self._negative = negative_words(bundled_wordings(ENGLISH)) | negative_words(self.lexicon)
        self.forms = WordForms(parser, self.lexicon, {*self._written, *self._given})
        self.is_english = self.forms.is_english
        self.phrases = self._phrases_by_word()
        self._entry = self.forms.table.entry
        self.senses = lru_cache(1 << 16)(self._senses)
        self.with_particle = lru_cache(1 << 16)(self._with_particle)
        self._closest = lru_cache(1 << 16)(self._close_senses)

    def _phrases_by_word(self) -> dict[str, list[list[str]]]:
        """The written phrases, under their longest word. A verb with its particle is none."""
        written = (own for own in self._written if own.partition(" ")[-1] not in self.particles)
        found = defaultdict(list)
        for phrase in sorted({*written, *self._given, *self._expressions}):
            if " " in phrase:
                found[max(phrase.split(), key=len)].append(phrase.split())
        return dict(found)

    def _with_particle(self, verb: str, particle: str) -> WordMeanings | None:
        """The senses of a verb with its particle, if the two make a word: *schakel uit*."""
        endings = self.lexicon.members("check-infinitive-ending")
        if verb in endings or verb in self.grammar_words:  # uit makes no verb of en or een
            return None
        for lemma in sorted(self.forms.lemmas(verb)):
            if self.is_english or lemma.endswith(tuple(endings)):
                joined = f"{lemma} {particle}" if self.is_english else particle + lemma
                if self.forms.is_word(joined):
                    return self.senses(joined)
        return None

    def _senses(self, word: str) -> WordMeanings:
        if word in self._expressions:
            same = strongest(*map(self._closest, self._expressions[word]))
            return WordMeanings(word, same=same, expression=word)
        if _NUMBER.fullmatch(word):  # 104,500 is 104.500
            return WordMeanings(word, frozenset([word]), {re.sub("[.,]", "", word): CLOSE})
        lemmas, stem = self.forms.lemmas(word), self.forms.stem(word)
        # A cue is linked only to its copy, or it would vouch for its own place.
        same = {word: CLOSE} if word in self.cues else self._translations(word)
        opposite = strongest(*map(self._opposites, lemmas), *self._negated(word))
        if stem:
            of_stem = strongest(self._translations(stem), *self._of_base(stem))
            if "-" in stem:  # non-zero-length: the affix need not reverse each part
                of_stem = weaker(of_stem, LOOSE)
            # Harmless is spelled like harm, and a dictionary may have been misled by a negation.
            same = {sense: own for sense, own in same.items() if own > of_stem.get(sense, 0)}
            opposite = strongest(opposite, of_stem)
        is_negated = bool(stem) and word.startswith(self._negating)
        is_known = bool(stem) or self.forms.is_known(word)
        is_negative = not self.usual_only and self.is_negative(lemmas)
        return WordMeanings(word, lemmas, same, opposite, stem, is_negated, is_negative, is_known)

    def is_negative(self, lemmas: Iterable[str]) -> bool:
        """Whether a word is defined as a negation, or a good share of its translations are."""
        if not self._negative.isdisjoint(lemmas):
            return True
        translations = {own for lemma in lemmas for own in self._entry(lemma).close}
        negative = len(translations & self._negative)
        return negative > 0 and negative >= NEGATIVE_SHARE * len(translations)

    def _translations(self, word: str) -> Strengths:
        """A word's senses: from the table, from its parts, and by its spelling."""
        lemmas = self.forms.lemmas(word)
        listed = strongest(*map(self._listed, lemmas))
        if self.forms.is_known(word):
            spellings, from_parts = lemmas, self._of_halves(word)
        else:
            parts = self.forms.parts(word)
            spellings = lemmas.union(parts, self.forms.in_english(word))
            of_parts = (lemma for part in parts for lemma in self.forms.lemmas(part))
            from_parts = [weaker(self._listed(lemma), DERIVED) for lemma in of_parts]
        spelled = {}
        for own in spellings:
            if self.is_english or not listed:
                spelled[english_stem(own)] = CLOSE
            elif not self.usual_only:
                spelled[english_stem(own)] = LOOSE
            if len(own) > COGNATE_LETTERS:
                spelled["~" + own[:COGNATE_LETTERS].translate(_LIKE_LETTERS)] = COGNATE
        return strongest(listed, spelled, *from_parts)

    def _of_base(self, stem: str) -> list[Strengths]:
        """The senses of the verb that a stem is derived from: *herstel* of *onherstelbaar*."""
        lemmas = (lemma for base in self.forms.base(stem) for lemma in self.forms.lemmas(base))
        return [weaker(self._closest(lemma), DERIVED) for lemma in lemmas]

    def _of_halves(self, word: str) -> list[Strengths]:
        """The senses that a known Dutch compound may have from its two words."""
        if self.usual_only or self.is_english or len(word) <= 2 * SHORTEST_PART:
            return []
        halves = self.forms.halves(word)
        if not self.particles.isdisjoint(halves):  # uitschakelen is no kind of schakelen
            return []
        lemmas = (lemma for half in halves for lemma in self.forms.lemmas(half))
        return [weaker(self._closest(lemma), LOOSE) for lemma in lemmas]

    def _listed(self, lemma: str) -> Strengths:
        if self.usual_only:
            return self._closest(lemma)
        entry = self._entry(lemma)
        if self.is_english:
            return {**_stems(entry.loose, REMOTE), **self._closest(lemma)}
        phrases = (phrase.split() for phrase in set(entry.close) - self._negative if " " in phrase)
        words = (word for phrase in phrases for word in phrase if len(word) > SHORTEST_STEM)
        return {**_stems([*entry.loose, *words], LOOSE), **self._closest(lemma)}

    def _close_senses(self, lemma: str) -> Strengths:
        return _stems([lemma] if self.is_english else self._entry(lemma).close, CLOSE)

    def _opposites(self, lemma: str) -> Strengths:
        entry, found = self._entry(lemma), []
        is_cue = lemma in self.cues  # WordNet opposes no to all
        if entry.opposite and lemma not in self._vague and not is_cue:
            found.append(_stems(set(entry.opposite) - self._vague, DERIVED))
        if entry.loosely_opposite and not (self.usual_only or is_cue):
            found.append(_stems(entry.loosely_opposite, REMOTE))
        for other in self._written.get(lemma, ()):  # lack is not to have, but have says little
            is_vague = lemma in self._vague or other in self._vague
            found.append(weaker(self._closest(other), LOOSE if is_vague else CLOSE))
        if lemma in self._given:
            found += map(_given_senses, self._given[lemma])
        return strongest(*found) if found else _NO_SENSES

    def _negated(self, word: str) -> list[Strengths]:
        """What a Dutch word means with the negating prefix: *juist* is opposed to *wrong*."""
        if self.is_english:
            return []
        forms = {word.removesuffix("e"), *self.forms.lemmas(word)}
        negated = [prefix + own for prefix in self._negating for own in forms]
        listed = filter(self.forms.table.__contains__, negated)
        return [weaker(self._closest(own), DERIVED) for own in listed if self.forms.affixes(own)]


@lru_cache(16)
def vocabulary_of(
    parser: Parser, opposites: Opposites = frozenset(), usual_only: bool = False
) -> BilingualVocabulary:
    """The vocabulary of a parser's language, made once."""
    return BilingualVocabulary(parser, opposites, usual_only)


def _given_senses(phrase: str) -> Strengths:
    """The senses of a word from the user's list, which may be of either language."""
    translations = [own for table in bundled_links().values() for own in table.entry(phrase).close]
    return _stems([phrase, *translations], GIVEN)


def strongest(*many: Strengths) -> Strengths:
    """All these senses, each with its greatest strength."""
    first, *others = list(filter(None, many)) or [_NO_SENSES]
    if not others:
        return first
    found = dict(first)
    for strengths in others:
        for sense, strength in strengths.items():
            if sense not in found or strength > found[sense]:
                found[sense] = strength
    return found


def weaker(strengths: Strengths, factor: float) -> Strengths:
    """These senses, with their strengths multiplied."""
    return {sense: factor * strength for sense, strength in strengths.items()}


def _stems(words: Iterable[str], strength: float) -> Strengths:
    return dict.fromkeys(map(english_stem, words), strength)


@lru_cache(1 << 16)
def english_stem(word: str) -> str:
    """Cut the ending off an English word, so that *decide* and *decided* count as one."""
    return _english_ending().sub("", word)


@cache
def _english_ending() -> re.Pattern[str]:
    endings = "|".join(sorted(bundled_wordings(ENGLISH).members("check-ending")))
    return re.compile(rf"(?<=\w{{{SHORTEST_PART}}})(?:{endings})$")
