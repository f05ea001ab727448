"""What Wiktionary and WordNet say of a word: which translations they confirm, and prefer.

Both list rare senses and rare words beside ordinary ones. So a translation weighs more if both
have it, if it is common English, and if it is spelt like the Dutch word.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from functools import cached_property
from math import log

from cgneg.text.spelling import fold
from cgneg.training.transfer.bitext import stem
from cgneg.training.transfer.wiktionary import LONGEST_TRANSLATION, ListedTranslations
from cgneg.training.wordnet_tables import Synset
from cgneg.transfer.cognates import cognate, respelt
from cgneg.transfer.dictionary import ADJECTIVE, ADVERB, NAME, NOUN, VERB
from cgneg.transfer.transfer_rules import TransferRules

BASE_USAGE = 2  # added to an English word's count, so that one that the corpus lacks still weighs
AGREEMENT_BONUS = 2  # for a pair that both lists have
COGNATE_BONUS = 3
UNLISTED_COGNATE = 0.3  # the weight of a shared word that neither list has; Wiktionary's is 1
ALIKE = 0.75  # the share of letters that two spellings of one word have in common
SHORTEST_COGNATE = 4  # letters
PLACE_FIELD = "noun.location"
_CLASSES = {"n": NOUN, "v": VERB, "a": ADJECTIVE, "s": ADJECTIVE, "r": ADVERB}


class WordLists:
    """Wiktionary's pairs and WordNet's synsets. Either may be empty."""

    def __init__(
        self, wiktionary: ListedTranslations, synsets: Iterable[Synset], rules: TransferRules
    ) -> None:
        self.wiktionary, self.rules = wiktionary, rules
        self.wordnet: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self.senses: Counter[str] = Counter()  # how many each English word has
        self._synonyms: dict[str, set[str]] = defaultdict(set)  # in a word's first sense
        for synset in synsets:
            self._add(synset)

    def _add(self, synset: Synset) -> None:
        self.senses.update(synset.ranks.keys())
        dutch_words = [word for word in synset.words if " " not in word]
        for english, rank in synset.ranks.items():
            if rank == 1:
                self._synonyms[english].update(synset.ranks)
            if len(english.split()) > LONGEST_TRANSLATION:
                continue
            for word in dutch_words:
                if word_class := _class_of_pair(word, english, synset):
                    # A long list of Dutch words has many that are only near the sense.
                    weight = 1 / (rank * len(dutch_words) * len(synset.ranks)) ** 0.5
                    self.wordnet[f"{fold(word)} {word_class}"][english] += weight

    @cached_property
    def keys(self) -> set[str]:
        """Each lemma with its class that a list translates."""
        return {*self.wiktionary, *self.wordnet}

    @cached_property
    def _by_word(self) -> Mapping[str, set[str]]:
        """The stems of all that the lists give for a word, in whatever class."""
        found: dict[str, set[str]] = defaultdict(set)
        for table in (self.wiktionary, self.wordnet):
            for key, translations in table.items():
                word, _, _ = key.partition(" ")
                found[word].update(map(_stems, translations))
        return found

    def translates(self, word: str) -> bool:
        return word in self._by_word

    def confirms(self, word: str, english: str) -> bool:
        """Whether a pair is listed in some class, or is one word in two spellings."""
        listed = self._by_word.get(word, set())
        if _stems(english) in listed or english.removesuffix("ly") in listed:
            return True
        return self._is_cognate(word, english)

    def completed(self, key: str, english: str) -> str:
        """Return the listed phrase of which the aligner found only the end: *for example*."""
        listed = [*self.wiktionary.get(key, ()), *self.wordnet.get(key, ())]
        if not english or english in listed or key.endswith(VERB):
            return english
        return next((phrase for phrase in listed if phrase.endswith(f" {english}")), english)

    def has_synonym(self, word: str, english: str) -> bool:
        """Whether a word is listed with another English word of the same sense."""
        return not self._synonyms.get(_stems(english), set()).isdisjoint(
            self._by_word.get(word, ())
        )

    def scores(self, key: str, usage: Counter[str]) -> dict[str, float]:
        """Weigh the listed translations under a key. `usage` counts English stems in a corpus."""
        word, _, word_class = key.partition(" ")
        in_wiktionary: Mapping[str, float] = self.wiktionary.get(key, {})
        in_wordnet = self.wordnet.get(key, {})
        scores = {}
        shared = cognate(word, word_class, self.rules) if word_class in _CLASSES.values() else None
        for english in sorted({*in_wiktionary, *in_wordnet, *filter(None, [shared])}):
            parts = english.split()
            if not self.rules.sets["negators"].isdisjoint(parts):
                continue
            is_known = all(usage[stem(part)] or self.senses[part] for part in parts)
            is_cognate = self._is_cognate(word, english)
            if self.senses and not (is_known or is_cognate or word_class == NAME):
                continue  # slang or jargon, which neither the corpus nor WordNet has
            score = in_wiktionary.get(english, 0) ** 0.5 + in_wordnet.get(english, 0)
            score = score or UNLISTED_COGNATE
            if english in in_wiktionary and english in in_wordnet:
                score *= AGREEMENT_BONUS
            if is_cognate:
                score *= COGNATE_BONUS
            commonness = log(BASE_USAGE + usage[english.lower()] + self.senses[english] / 2)
            scores[english] = score * commonness / len(parts)
        return scores

    def _is_cognate(self, word: str, english: str) -> bool:
        if len(word) < SHORTEST_COGNATE or " " in english:
            return False
        matcher = SequenceMatcher(b=english.lower())
        for spelling in (word, *respelt(word, self.rules)):
            matcher.set_seq1(spelling)
            if matcher.quick_ratio() >= ALIKE and matcher.ratio() >= ALIKE:
                return True
        return False


def _class_of_pair(word: str, english: str, synset: Synset) -> str | None:
    """Return the class under which a pair goes. Of WordNet's names, only places are taken."""
    word_class = _CLASSES.get(synset.name[-1])
    if word_class != NOUN or (word.islower() and english.islower()):
        return word_class
    return NAME if synset.field == PLACE_FIELD and word.istitle() and english.istitle() else None


def _stems(english: str) -> str:
    return " ".join(map(stem, english.split()))
