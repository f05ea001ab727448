"""Choosing a lemma that is a word, where the tag is wrong or the edit for an ending misfires."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping
from functools import cached_property
from os.path import commonprefix

from cgneg.parsing.tagger.features import Features
from cgneg.parsing.tagger.lemmas import Edit, LemmaSearch, edited, edits_for, lemma_of, word_class

VERB, NOUN, ADJECTIVE, PARTICIPLE = "VERB", "NOUN", "ADJ", "VERB.part"
# The inflections, as UniMorph names them, of a lemma of each part of speech.
_CITATION = {VERB: {"V;NFIN"}, NOUN: {"N;SG"}, ADJECTIVE: {"ADJ", "ADJ;INDF;NEUT;SG"}}
_UNINFLECTED = (NOUN, ADJECTIVE, "VERB.inf", "VERB.pres.pl")  # tags of words that are their lemma
USUAL = 3  # endings that an edit must have, to be tried on a word with another ending
SHORTEST_HEAD, SHORTEST_MODIFIER = 4, 2  # letters, in a compound
SHORT = 3  # letters. Nearly all words this short are known, so an unknown one is no word.
_REPEATED = re.compile(r"(.)(?=\1)")


class Lemmatiser:
    """Gives a folded word's lemma.

    `nouns` are lemmas that are known besides the model's words. `verb_forms` settle the lemma of
    some verbs, as `gebeten+bijten`. `singulars` are nouns that only look like a plural: *keten*.
    """

    def __init__(
        self,
        edits: Mapping[str, Edit],
        known: Features,
        nouns: Container[str],
        verb_forms: Iterable[str] = (),
        singulars: Iterable[str] = (),
    ) -> None:
        self._singulars = tuple(singulars)
        self._edits, self._known, self._nouns = edits, known, nouns
        self._verbs = dict(pair.split("+", 1) for pair in verb_forms if "+" in pair)

    def __call__(self, form: str, tag: str) -> str:
        """The first known word among the likely lemmas; or else the likeliest, unless in doubt."""
        if tag.startswith(VERB) and form in self._verbs:
            return self._verbs[form]
        if tag.startswith(NOUN) and form.endswith(self._singulars):
            return form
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
        others = list(self._others(form, likeliest, word_class(tag)))
        known = [lemma for lemma in others if self._is_lemma(lemma, part)]
        if part == VERB:
            known += [lemma for lemma in others if self._is_unlisted_verb(lemma, form)]
        if known:
            return known[0]
        is_doubtful = form in self._nouns or len(likeliest) <= SHORT
        return form if is_doubtful and not self._known.inflections(form) else likeliest

    def search_for(self, wanted: Collection[str]) -> Callable[[str], set[str]]:
        """A quick function that gives, of these lemmas, at least all that a word can get."""
        by_edit = LemmaSearch(wanted, self._edits.values())
        return lambda form: by_edit(form) | {self._verbs.get(form, form)}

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
        usual = (edited(form, edit) for edit in self._usual_edits.get(own_class, ()))
        # Most misfires double a letter or fail to: beziellen for bezielen.
        letters = _undoubled(likeliest)
        yield from (lemma for lemma in usual if _undoubled(lemma) == letters)
        yield from (edited(form, edit) for edit in edits_for(form, own_class, self._edits))
        if own_class.startswith(VERB):
            tenses = (name for name in self._usual_edits if name.startswith(VERB))
            yield from (lemma_of(form, name, self._edits) for name in tenses)

    @cached_property
    def _usual_edits(self) -> dict[str, list[Edit]]:
        """For each word class, the edits that many endings have, the commonest first."""
        counts: dict[str, Counter[Edit]] = defaultdict(Counter)
        for key, (old, new, dropped) in self._edits.items():
            counts[key.partition(" ")[0]][old, new, dropped] += 1
        return {
            name: [edit for edit, count in own.most_common() if count >= USUAL]
            for name, own in counts.items()
        }

    def _is_lemma(self, word: str, part: str) -> bool:
        if part == NOUN and word in self._nouns:
            return True
        return not _CITATION[part].isdisjoint(self._known.inflections(word))

    def _is_compound(self, word: str, part: str) -> bool:
        cuts = range(SHORTEST_MODIFIER, len(word) - SHORTEST_HEAD + 1)
        return any(self._is_lemma(word[cut:], part) for cut in cuts)


def _is_cut_inside(form: str, lemma: str) -> bool:
    """Whether a lemma lacks the joint of a compound, as the treebank's do: *basischool*."""
    shared = len(commonprefix([form, lemma]))
    rest = lemma[shared:]
    return len(rest) >= SHORTEST_HEAD and _undoubled(rest)[:-1] in _undoubled(form[shared:])


def _undoubled(word: str) -> str:
    return _REPEATED.sub("", word)
