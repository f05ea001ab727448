"""How the words of one language are built: their lemmas, their negative affixes and their parts."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from cgneg.lexicon.cues import SHORTEST_STEM, cue_words
from cgneg.lexicon.entries import Lexicon
from cgneg.parser import Parser
from cgneg.semantics.contexts.surface import names_absence
from cgneg.text.contractions import last_part
from cgneg.text.spelling import other_spellings
from cgneg.translation.check.link_table import bundled_links
from cgneg.translation.direction import ENGLISH

SHORTEST_PART, LONGEST_COMPOUND = 4, 40  # letters
_STRETCHED = re.compile(r"(.)\1\1")
_PLAIN_RUN = re.compile(r"([A-Za-z][a-z]+)([,.]?)")


class WordForms:
    """Takes words apart. They are given folded. `more` are words that the link table may lack."""

    def __init__(self, parser: Parser, lexicon: Lexicon, more: Container[str]) -> None:
        members = lexicon.members
        self.is_english = parser.language == ENGLISH
        self.table = bundled_links()[parser.language]
        self.affixes = parser.lookup.affixes
        self._parser, self._lexicon, self._more = parser, lexicon, more
        self._uninflected = cue_words(parser.lexicon) | members("check-function-word")
        self._inflections = _pairs(members("check-inflection"))
        self._irregular = dict(_pairs(members("check-irregular")))
        self._cognates = _pairs(members("check-cognate"))
        self._respelled = dict(_pairs(members("check-respelling")))
        self._particles = tuple(sorted(members("check-particle")))
        self._reversing = tuple(sorted(members("check-reversing")))
        self._absent = tuple(members("denied.absent-ending"))
        self._derivations = [own.partition("-") for own in sorted(members("check-derivation"))]
        self._misspelled = other_spellings(lexicon.sets)
        contractions = members("contraction")
        self._contracted = last_part(contractions) if contractions else None
        self.lemmas = lru_cache(1 << 16)(self._lemmas)
        self._tokens = lru_cache(1 << 16)(self._tokens_of)

    def folded(self, text: str) -> list[str]:
        """A text's tokens, folded. What stands between two spaces is cut up only once."""
        return list(chain.from_iterable(map(self._tokens, text.split())))

    def _tokens_of(self, run: str) -> Sequence[str]:
        if (plain := _PLAIN_RUN.fullmatch(run)) and self._is_standard(word := plain[1].lower()):
            return [word, plain[2]] if plain[2] else [word]
        return self._parser.words(self._parser.tokenise(run)).folded

    def _is_standard(self, word: str) -> bool:
        """Whether these letters are one word as they stand, unlike *dont*, *nie* and *nooo*."""
        is_contracted = self._contracted and self._contracted.search(word)
        return not (is_contracted or word in self._misspelled or _STRETCHED.search(word))

    def is_word(self, word: str) -> bool:
        """Whether the table or the lexicon has this very word or phrase."""
        return word in self.table or word in self._more

    def is_known(self, word: str) -> bool:
        """Whether this is a word, or a form of one."""
        return word in self.table or any(map(self.is_word, self.lemmas(word)))

    def _lemmas(self, word: str) -> frozenset[str]:
        """The known words that this may be a form of, and the word itself."""
        if word in self._uninflected:
            return frozenset([word])
        if word in self._irregular:
            return frozenset([word, self._irregular[word]])
        found = {word, *(self.table.entry(word).lemmas or self._guessed_lemmas(word))}
        if not self.is_english and word.startswith(self._particles):  # opgeslagen: op, geslagen
            for particle in filter(word.startswith, self._particles):
                verbs = self.table.entry(word.removeprefix(particle)).lemmas
                found.update(filter(self.is_word, [particle + verb for verb in verbs]))
        return frozenset(found)

    def _guessed_lemmas(self, word: str) -> Iterator[str]:
        for ending, in_lemma in self._inflections:
            if not word.endswith(ending) or len(word) <= max(len(ending) + 1, SHORTEST_STEM):
                continue
            guess = word.removesuffix(ending) + in_lemma
            for own in guess, guess[:-2] + self._respelled.get(guess[-2:], guess[-2:]):
                if len(own) >= SHORTEST_STEM and self.is_word(own):
                    yield from (own, *self.table.entry(own).lemmas)

    def stem(self, word: str) -> str:
        """A word without its negative affix or its reversing prefix; nothing if it has neither."""
        if word in self._lexicon.members("unaffixed"):
            return ""
        if self._names_absence(word):
            ending = max(filter(word.endswith, self._absent), key=len)
            return word.removesuffix(ending).rstrip("-")
        if (affixes := self.affixes(word)) and all(map(self.affixes, self.lemmas(word))):
            return max((affix.stem(word) for affix in affixes), key=self.is_known).strip("-")
        if not word.startswith(self._reversing) or self.is_known(word):  # device is no undone vice
            return ""
        prefixes = filter(word.startswith, self._reversing)
        stems = (word.removeprefix(prefix).lstrip("-") for prefix in prefixes)
        return next((s for s in stems if len(s) > SHORTEST_STEM and self.is_known(s)), "")

    def _names_absence(self, word: str) -> bool:
        return word.endswith(self._absent) and names_absence(word, self._lexicon)

    def parts(self, word: str) -> list[str]:
        """The words that an unknown one is made of: *bestands-naam*, *omkeer-baar*, *ge-upload*."""
        if self._names_absence(word):  # autovrij means neither car nor open
            return []
        if "-" in word or "/" in word:
            return [part for part in re.split("[-/]", word) if len(part) > 1]
        if len(word) > LONGEST_COMPOUND or not word.isalpha():
            return []
        cuts = range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)
        known_last = ([word[:cut], word[cut:]] for cut in cuts if word[cut:] in self.table)
        return self.base(word) or self.halves(word) or next(known_last, [])

    def base(self, word: str) -> list[str]:
        """The word that this is derived from, by an affix that leaves its sense alone; or none."""
        for prefix, _, suffix in self._derivations:
            if word.startswith(prefix) and word.endswith(suffix):
                base = word.removeprefix(prefix).removesuffix(suffix)
                if len(base) >= SHORTEST_PART and (prefix or self.is_known(base)):
                    return [base]
        return []

    def in_english(self, word: str) -> list[str]:
        """How English would spell a word with a borrowed ending, such as *incompatibel*."""
        return [
            word.removesuffix(own) + english
            for own, english in self._cognates
            if word.endswith(own)
        ]

    def halves(self, word: str) -> list[str]:
        """The two known words that make this one, with the longest last part; or none."""
        for cut in range(SHORTEST_STEM, min(len(word), LONGEST_COMPOUND) - SHORTEST_STEM + 1):
            if word[cut:] in self.table and self.is_known(word[:cut]):
                return [word[:cut], word[cut:]]
        return []


def _pairs(members: Iterable[str]) -> list[tuple[str, str]]:
    """The members of a set as two words each; the second may be missing."""
    return [(first, second) for first, _, second in (own.partition(" ") for own in sorted(members))]
