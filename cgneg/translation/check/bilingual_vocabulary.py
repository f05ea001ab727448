"""What a word may mean, whatever its sentence: its senses, and those that it is the opposite of.

A *sense* is the stem of an English word, so the words of both languages can be compared. Each has
a strength from 0 to 1. *Ongeldig* has the senses `invalid` and `void`, and is opposed to `valid`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from cgneg.lexicon.cues import SHORTEST_STEM, cue_words
from cgneg.parser import Parser
from cgneg.semantics.contexts.surface import names_absence
from cgneg.translation.check.classes import OPPOSABLE
from cgneg.translation.check.link_table import bundled_links
from cgneg.translation.check.opposites import both_ways, written_opposites
from cgneg.translation.check.wordings import bundled_wordings, with_wordings
from cgneg.translation.direction import ENGLISH

Opposites = frozenset[tuple[str, str]]  # pairs of words or phrases, each Dutch or English
Strengths = Mapping[str, float]

# The strength of a sense, by where it comes from.
GIVEN, CLOSE, DERIVED, COGNATE, LOOSE, REMOTE = 1.5, 1.0, 0.85, 0.75, 0.6, 0.5
COGNATE_LETTERS = 5  # two longer words that begin with so many like letters may be one
SHORTEST_PART, LONGEST_COMPOUND = 4, 40  # letters
_LIKE_LETTERS = str.maketrans("kzy", "csi")


class WordMeanings(NamedTuple):
    word: str = ""  # folded; nothing for a piece of code
    lemmas: frozenset[str] = frozenset()  # the word itself, and each word that it may be a form of
    same: Strengths = MappingProxyType({})
    opposite: Strengths = MappingProxyType({})
    stem: str = ""  # what is left without its negative affix, if it has one
    usual: frozenset[str] = frozenset()  # those of `same` that a rare translation did not give


class BilingualVocabulary:
    """The senses of one language's words. Words are given folded."""

    def __init__(self, parser: Parser, opposites: Opposites = frozenset()) -> None:
        self.lexicon = with_wordings(parser.language, parser.lexicon)
        self.is_english = parser.language == ENGLISH
        self.cues = cue_words(parser.lexicon)
        self.particles = self.lexicon.members("check-particle")
        by_letter = groupby(sorted(self.particles), key=lambda particle: particle[0])
        self._particles_by_letter = {letter: list(own) for letter, own in by_letter}
        self._function_words = self.lexicon.members("check-function-word")
        self.grammar_words = self._function_words - self.lexicon.members(OPPOSABLE)
        self._inflections = _pairs(self.lexicon.members("check-inflection"))
        self._respelled = dict(_pairs(self.lexicon.members("check-respelling")))
        self._table = bundled_links()[parser.language]
        self._affixes = parser.lookup.affixes
        self._written = written_opposites(self.lexicon)
        self._given = both_ways(opposites)
        self.given_phrases = [phrase.split() for phrase in self._given if " " in phrase]
        self.senses = lru_cache(1 << 16)(self._senses)
        self._lemmas = lru_cache(1 << 16)(self._possible_lemmas)
        self._parser = parser
        self._folded = lru_cache(1 << 16)(self._folded_tokens)

    def folded(self, text: str) -> list[str]:
        """A text's tokens, folded. What stands between two spaces is cut up only once."""
        return [token for run in text.split() for token in self._folded(run)]

    def _folded_tokens(self, run: str) -> Sequence[str]:
        return self._parser.words(self._parser.tokenise(run)).folded

    def with_particle(self, verb: str, particle: str) -> WordMeanings | None:
        """The senses of a verb with its particle, if the two make a word: *schakel uit*."""
        endings = tuple(self.lexicon.members("check-infinitive-ending")) or ""
        lemmas = sorted(lemma for lemma in self._lemmas(verb) if lemma.endswith(endings))
        joined = (self._joined(lemma, particle) for lemma in lemmas)
        return next((self.senses(word) for word in joined if self._is_word(word)), None)

    def _joined(self, verb: str, particle: str) -> str:
        return f"{verb} {particle}" if self.is_english else particle + verb

    def _is_word(self, word: str) -> bool:
        return word in self._table or word in self._written or word in self._given

    # ---- Forms

    def _possible_lemmas(self, word: str) -> frozenset[str]:
        """The known words that this may be a form of, and the word itself."""
        found = {word, *self._inflected(word)}
        if not self.is_english:  # opgeslagen is op and geslagen
            for particle in filter(word.startswith, self._particles_by_letter.get(word[:1], ())):
                verbs = self._table.entry(word.removeprefix(particle)).lemmas
                found.update(filter(self._is_word, (particle + verb for verb in verbs)))
        return frozenset(found)

    def _inflected(self, word: str) -> Iterator[str]:
        if word in self.cues or word in self._function_words:
            return
        if listed := self._table.entry(word).lemmas:
            yield from listed
            return
        guesses = [
            word.removesuffix(ending) + in_lemma
            for ending, in_lemma in self._inflections
            if word.endswith(ending) and len(word) > max(len(ending) + 1, SHORTEST_STEM)
        ]
        guesses += [
            guess[:-2] + self._respelled[guess[-2:]]
            for guess in guesses
            if guess[-2:] in self._respelled
        ]
        for guess in filter(self._is_word, guesses):
            if len(guess) >= SHORTEST_STEM:
                yield from (guess, *self._table.entry(guess).lemmas)

    def _is_known(self, word: str) -> bool:
        return word in self._table or any(map(self._is_word, self._lemmas(word)))

    def _stem(self, word: str) -> str:
        """A word without its negative affix or its reversing prefix; nothing if it has neither."""
        members = self.lexicon.members
        if names_absence(word, self.lexicon):
            ending = max(filter(word.endswith, members("denied.absent-ending")), key=len)
            return word.removesuffix(ending).rstrip("-")
        if (affixes := self._affixes(word)) and all(map(self._affixes, self._lemmas(word))):
            return max((affix.stem(word) for affix in affixes), key=self._is_known).strip("-")
        if self._is_known(word) or word in members("unaffixed"):  # device is no undone vice
            return ""
        prefixes = sorted(filter(word.startswith, members("check-reversing")))
        stems = (word.removeprefix(prefix).lstrip("-") for prefix in prefixes)
        return next((s for s in stems if len(s) > SHORTEST_STEM and self._is_known(s)), "")

    # ---- WordMeanings

    def _senses(self, word: str) -> WordMeanings:
        lemmas, stem = self._lemmas(word), self._stem(word)
        # A cue is linked only to its copy, or it would vouch for its own place.
        same = {word: CLOSE} if word in self.cues else self._translations(word)
        reversed_stem = self._translations(stem) if stem else {}
        # Harmless is spelled like harm, and a dictionary may have been misled by a negation.
        same = {sense: own for sense, own in same.items() if own > reversed_stem.get(sense, 0)}
        opposite = strongest(reversed_stem, *map(self._opposites, lemmas))
        usual = frozenset(sense for sense, strength in same.items() if strength >= COGNATE)
        return WordMeanings(word, lemmas, same, opposite, stem, usual)

    def _translations(self, word: str) -> Strengths:
        """A word's senses: from the table, from its parts, and by its spelling."""
        lemmas = self._lemmas(word)
        listed = strongest(*map(self._listed, lemmas))
        is_known = self._is_known(word)
        parts = [] if is_known else self._parts(word)
        from_parts = [weaker(self._listed(x), DERIVED) for p in parts for x in self._lemmas(p)]
        if is_known and len(word) > 2 * SHORTEST_PART and not self.is_english:
            halves = (x for half in self._compound(word) for x in self._lemmas(half))
            from_parts = [weaker(self._closest(half), LOOSE) for half in halves]
        spelled = LOOSE if listed and not self.is_english else CLOSE
        own = {english_stem(lemma): spelled for lemma in {*lemmas, *parts}}
        starts = (x[:COGNATE_LETTERS] for x in {*lemmas, *parts} if len(x) > COGNATE_LETTERS)
        cognates = {f"~{start.translate(_LIKE_LETTERS)}": COGNATE for start in starts}
        return strongest(listed, own, cognates, *from_parts)

    def _listed(self, lemma: str) -> Strengths:
        entry = self._table.entry(lemma)
        if self.is_english:
            return strongest(_stems([lemma], CLOSE), _stems(entry.loose, REMOTE))
        phrases = (phrase.split() for phrase in entry.close if " " in phrase)
        words = (word for phrase in phrases for word in phrase if len(word) > SHORTEST_STEM)
        return strongest(_stems(entry.close, CLOSE), _stems([*entry.loose, *words], LOOSE))

    def _opposites(self, lemma: str) -> Strengths:
        entry = self._table.entry(lemma)
        spared = self.lexicon.members("check-unopposed")
        antonyms = () if lemma in spared else set(entry.opposite) - spared
        found = [_stems(antonyms, CLOSE), _stems(entry.loosely_opposite, REMOTE)]
        found += [self._closest(other) for other in self._written.get(lemma, ())]
        found += [self._of_given(other) for other in self._given.get(lemma, ())]
        if not self.is_english:  # juist is opposed to all that onjuist means
            negated = (prefix + lemma for prefix in self.lexicon.members("check-negating"))
            found += [weaker(self._closest(x), DERIVED) for x in negated if self._affixes(x)]
        return strongest(*found)

    def _closest(self, lemma: str) -> Strengths:
        return {sense: own for sense, own in self._listed(lemma).items() if own >= CLOSE}

    def _of_given(self, phrase: str) -> Strengths:
        """The senses of a word from the user's list, which may be of either language."""
        translations = [
            own for table in bundled_links().values() for own in table.entry(phrase).close
        ]
        return _stems([phrase, *translations], GIVEN)

    def _parts(self, word: str) -> list[str]:
        """The words that an unknown one is made of: *bestands-naam*, *omkeer-baar*, *ge-upload*."""
        if names_absence(word, self.lexicon):  # autovrij means neither car nor open
            return []
        if "-" in word:
            return [part for part in word.split("-") if len(part) > 1]
        if len(word) > LONGEST_COMPOUND or not word.isalpha():
            return []
        for affix in sorted(self.lexicon.members("check-derivation")):
            prefix, _, suffix = affix.partition("-")
            if word.startswith(prefix) and word.endswith(suffix):
                base = word.removeprefix(prefix).removesuffix(suffix)
                if len(base) >= SHORTEST_PART and (prefix or self._is_known(base)):
                    return [base]
        cuts = range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)
        known_last = ([word[:cut], word[cut:]] for cut in cuts if word[cut:] in self._table)
        return self._compound(word) or next(known_last, [])

    def _compound(self, word: str) -> list[str]:
        """The two known words that make this one, with the longest last part; or none."""
        for cut in range(SHORTEST_STEM, min(len(word), LONGEST_COMPOUND) - SHORTEST_STEM + 1):
            first, last = word[:cut], word[cut:]
            if last in self._table and self._is_known(first):
                return [first, last]
        return []


@lru_cache(8)
def vocabulary_of(parser: Parser, opposites: Opposites = frozenset()) -> BilingualVocabulary:
    """The vocabulary of a parser's language, made once."""
    return BilingualVocabulary(parser, opposites)


def _pairs(members: Iterable[str]) -> list[tuple[str, str]]:
    """The members of a set as two words each; the second may be missing."""
    return [(first, second) for first, _, second in (own.partition(" ") for own in sorted(members))]


def strongest(*many: Strengths) -> Strengths:
    """All these senses, each with its greatest strength."""
    found: dict[str, float] = {}
    for strengths in many:
        for sense, strength in strengths.items():
            if strength > found.get(sense, 0):
                found[sense] = strength
    return found


def weaker(strengths: Strengths, factor: float) -> Strengths:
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
