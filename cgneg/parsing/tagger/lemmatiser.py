"""Choosing a lemma that is a word, where the tag is wrong or the edit for an ending misfires."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain
from math import inf
from os.path import commonprefix
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.parsing.tagger.features import Features
from cgneg.parsing.tagger.lemmas import Edit, LemmaSearch, edited, edits_for, lemma_of, word_class

VERB, NOUN, ADJECTIVE, PARTICIPLE = "VERB", "NOUN", "ADJ", "VERB.part"
# The inflections, as UniMorph names them, of a lemma of each part of speech.
_CITATION = {VERB: {"V;NFIN"}, NOUN: {"N;SG"}, ADJECTIVE: {"ADJ", "ADJ;INDF;NEUT;SG"}}
_UNINFLECTED = (NOUN, ADJECTIVE, "VERB.inf", "VERB.pres.pl")  # tags of words that are their lemma
PLURAL, PRESENT, PAST, INFINITIVE = "NOUN.pl", "VERB.pres", "VERB.past", "VERB.inf"
USUAL = 3  # endings that an edit must have, to be tried on a word with another ending
SHORTEST_HEAD, SHORTEST_MODIFIER = 4, 2  # letters, in a compound
SHORT = 3  # letters. Nearly all words this short are known, so an unknown one is no word.
_REPEATED = re.compile(r"(.)(?=\1)")


class LemmaSets(NamedTuple):
    """What a lexicon says about lemmas. docs/preferences.md describes its sets."""

    animate: frozenset[str] = frozenset()
    inanimate: frozenset[str] = frozenset()
    others: frozenset[str] = frozenset()  # nouns too
    whole_nouns: frozenset[str] = frozenset()  # they only look inflected: keten
    irregular_plurals: frozenset[str] = frozenset()  # each with its lemma: steden+stad
    plural_endings: frozenset[str] = frozenset()  # each with what the lemma has: elen+eel
    diminutive_endings: frozenset[str] = frozenset()
    verbs: frozenset[str] = frozenset()
    auxiliaries: frozenset[str] = frozenset()
    verb_forms: frozenset[str] = frozenset()  # each with its lemma: gebeten+bijten

    @classmethod
    def of(cls, lexicon: Lexicon) -> "LemmaSets":
        nouns = "animate", "inanimate", "noun", "singular-noun", "noun-form"
        endings = "plural-edit", "diminutive-edit"
        verbs = "listed-verb", "raising", "verb-form"
        return cls(*map(lexicon.members, (*nouns, *endings, *verbs)))

    def has_noun(self, word: str) -> bool:
        return word in self.inanimate or word in self.animate or word in self.others


NO_WORDS = LemmaSets()


def tails(word: str) -> list[str]:
    """What may be the last part of a compound, the longest first."""
    return [word[cut:] for cut in range(SHORTEST_MODIFIER, len(word) - SHORTEST_HEAD + 1)]


class _Endings:
    """Endings, each with what the lemma has in its place. They are given as `elen+eel`."""

    def __init__(self, pairs: Iterable[str]) -> None:
        self.edits = [(old, new, "") for old, _, new in (x.partition("+") for x in sorted(pairs))]
        self._new: dict[str, list[str]] = defaultdict(list)
        for old, new, _ in self.edits:
            self._new[old].append(new)
        self._last_letters = tuple({old[-1:] for old in self._new})
        self._sizes = sorted(set(map(len, self._new)), reverse=True)

    def lemmas(self, form: str) -> list[str]:
        """What a word's endings make of it, by the longest ending first."""
        if not form.endswith(self._last_letters):
            return []
        sizes = [size for size in self._sizes if size <= len(form) and form[-size:] in self._new]
        return [form[:-size] + new for size in sizes for new in self._new[form[-size:]]]


class Lemmatiser:
    """Gives a folded word's lemma."""

    def __init__(self, edits: Mapping[str, Edit], known: Features, words: LemmaSets) -> None:
        self._edits, self._known, self._words = edits, known, words
        self._whole_nouns = tuple(words.whole_nouns)
        self._verbs = dict(pair.split("+", 1) for pair in words.verb_forms if "+" in pair)
        self._irregular = _Endings(words.irregular_plurals)
        self._plurals = _Endings(words.plural_endings)
        self._diminutives = _Endings(words.diminutive_endings)

    def __call__(self, form: str, tag: str) -> str:
        """The lemma that the model's edits give, unless the lexicon knows better."""
        if tag.startswith(VERB):
            return self._of_verb(form, tag)
        return self._of_noun(form, tag) if tag.startswith(NOUN) else self._by_edits(form, tag)

    def _of_verb(self, form: str, tag: str) -> str:
        """A verb that is not listed may be a past form, a plural, or a compound: *doodbeet*."""
        lemma, listed = self._of_simple_verb(form, tag), self._words.verbs
        if lemma in listed or lemma in self._words.auxiliaries or not listed:
            return lemma
        if tag.startswith(PRESENT) and (past := self._of_simple_verb(form, PAST)) in listed:
            return past
        if tag == INFINITIVE and (noun := self._of_noun(form, PLURAL)) in self._words.animate:
            return noun
        if self._known.knows(lemma):
            return lemma
        for tail in tails(form):
            start = form.removesuffix(tail)
            is_word = len(start) >= SHORT and start in self._known.rows
            if is_word and (own := self._of_simple_verb(tail, tag)) in listed:
                return start + own
        return lemma

    def _of_simple_verb(self, form: str, tag: str) -> str:
        return self._verbs.get(form) or self._by_edits(form, tag)

    def _of_noun(self, form: str, tag: str) -> str:
        """The model's lemma; or, if that is no noun, the best known one that the ending allows."""
        if form.endswith(self._whole_nouns):
            return form
        if tag == PLURAL and (irregular := self._irregular.lemmas(form)):
            return irregular[0]
        likeliest = self._by_edits(form, tag)
        if likeliest == form and tag == NOUN:
            return self._of_supposed_singular(form)
        if self._words.has_noun(likeliest) and likeliest != form:
            return likeliest
        allowed = (self._plurals if tag == PLURAL else self._diminutives).lemmas(form)
        is_common = len(likeliest) > SHORTEST_HEAD and likeliest in self._known.rows
        if likeliest in allowed and (is_common or self._ends_in_noun(likeliest)):
            return likeliest
        known = [lemma for lemma in allowed if self._ends_in_noun(lemma)]
        if known:
            return min(known, key=self._unknown_start)
        # The edit for a plural makes no word of a verb: het eten, de gedwongen.
        is_verb = form in self._words.verbs or self._of_verb(form, PARTICIPLE) in self._words.verbs
        return form if is_verb else likeliest

    def _of_supposed_singular(self, form: str) -> str:
        """A word that is no known noun may be the plural of one, whatever its tag: *platforms*."""
        if form in self._words.verbs or self._words.has_noun(form):
            return form
        lemmas = filter(self._words.has_noun, self._plurals.lemmas(form))
        return next((lemma for lemma in lemmas if len(lemma) > SHORTEST_HEAD), form)

    def _ends_in_noun(self, word: str) -> bool:
        """Whether a word is a known noun, or a compound of one."""
        return self._unknown_start(word) < inf

    def _unknown_start(self, noun: str) -> float:
        """How many letters of a noun come before a known one."""
        known = filter(self._words.has_noun, [noun, *tails(noun)])
        return next((len(noun) - len(tail) for tail in known), inf)

    def _by_edits(self, form: str, tag: str) -> str:
        """The first known word among the likely lemmas; or else the likeliest, unless in doubt."""
        likeliest, part = lemma_of(form, tag, self._edits), tag.partition(".")[0]
        if part in (NOUN, ADJECTIVE) and _is_cut_inside(form, likeliest):
            shorter = (edited(form, edit) for edit in edits_for(form, word_class(tag), self._edits))
            likeliest = next((each for each in shorter if not _is_cut_inside(form, each)), form)
        is_plain = likeliest == form and tag in _UNINFLECTED
        if part not in _CITATION or is_plain or not form.isalpha():
            return likeliest
        if self._is_lemma(likeliest, part) or self._is_attested(likeliest, form, part):
            return likeliest
        if self._is_lemma(form, part) or self._is_own_participle(form, likeliest, tag):
            return form
        if likeliest != form and self._is_compound(likeliest, part):
            return likeliest
        others = []
        for lemma in self._others(form, likeliest, word_class(tag)):
            if self._is_lemma(lemma, part):
                return lemma
            others.append(lemma)
        if part == VERB and (verbs := [x for x in others if self._is_unlisted_verb(x, form)]):
            return verbs[0]
        is_doubtful = self._words.has_noun(form) or len(likeliest) <= SHORT
        return form if is_doubtful and not self._known.inflections(form) else likeliest

    def search_for(self, wanted: Collection[str]) -> Callable[[str], set[str]]:
        """A quick function that gives, of these lemmas, at least all that a word can get."""
        forms = ((form, lemma, "") for form, lemma in self._verbs.items())
        nouns = chain(self._irregular.edits, self._plurals.edits, self._diminutives.edits)
        return LemmaSearch(wanted, chain(self._edits.values(), nouns, forms))

    def _is_own_participle(self, form: str, likeliest: str, tag: str) -> bool:
        """Whether a common participle is spelt as its infinitive, as *vergeten* is."""
        if tag != PARTICIPLE or likeliest != form or form not in self._known.rows:
            return False
        return not self._known.inflections(form)

    def _is_attested(self, lemma: str, form: str, part: str) -> bool:
        """Whether a lemma is a common word, as *komen* is, though no list of forms has it."""
        return lemma in self._known.rows and (lemma != form or part == NOUN)

    def _is_unlisted_verb(self, lemma: str, form: str) -> bool:
        return self._is_attested(lemma, form, VERB) and not self._known.inflections(lemma)

    def _others(self, form: str, likeliest: str, own_class: str) -> Iterator[str]:
        """Other lemmas to try: by a like edit, by a shorter ending, and by a verb's other tags."""
        usual = dict.fromkeys([edited(form, edit) for edit in self._usual_edits.get(own_class, ())])
        # Most misfires double a letter or fail to: beziellen for bezielen.
        letters = set(likeliest)
        alike = (lemma for lemma in usual if set(lemma) == letters)
        yield from (lemma for lemma in alike if _undoubled(lemma) == _undoubled(likeliest))
        yield from (edited(form, edit) for edit in edits_for(form, own_class, self._edits))
        if own_class.startswith(VERB):
            tenses = (name for name in self._usual_edits if name.startswith(VERB))
            yield from (lemma_of(form, name, self._edits) for name in tenses)

    @cached_property
    def _usual_edits(self) -> dict[str, list[Edit]]:
        """For each word class, the edits that many endings have, the commonest first."""
        classes = [key.partition(" ")[0] for key in self._edits]
        counts = Counter(zip(classes, map(tuple, self._edits.values()), strict=True))
        usual: dict[str, list[Edit]] = {name: [] for name in classes}
        for (name, (old, new, dropped)), count in counts.most_common():
            if count >= USUAL:
                usual[name].append((old, new, dropped))
        return usual

    def _is_lemma(self, word: str, part: str) -> bool:
        if part == NOUN and self._words.has_noun(word):
            return True
        return not _CITATION[part].isdisjoint(self._known.inflections(word))

    def _is_compound(self, word: str, part: str) -> bool:
        return any(self._is_lemma(tail, part) for tail in tails(word))


def _is_cut_inside(form: str, lemma: str) -> bool:
    """Whether a lemma lacks the joint of a compound, as the treebank's do: *basischool*."""
    if len(lemma) < SHORTEST_HEAD or form.startswith(lemma[: 1 - SHORTEST_HEAD]):
        return False  # as for most words, whose lemma differs only at the end
    shared = len(commonprefix([form, lemma]))
    rest = lemma[shared:]
    return _undoubled(rest)[:-1] in _undoubled(form[shared:])


def _undoubled(word: str) -> str:
    return _REPEATED.sub("", word)
