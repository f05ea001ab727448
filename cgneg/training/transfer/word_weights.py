"""Learning the dictionary: each word's translations, from the corpus and from a word list."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import log

from cgneg.training.transfer.bitext import english_words, stem
from cgneg.training.transfer.trials import TranslatedSentence
from cgneg.training.transfer.weights import Observed, Priors, weights_of
from cgneg.training.transfer.wiktionary import ListedTranslations
from cgneg.transfer.choices import Chooser, Site, Weights
from cgneg.transfer.dictionary import ANY_CLASS, NAME, PLURAL_NOUN, VERB
from cgneg.transfer.inflection import PLURAL_TAG, inflected, lemma
from cgneg.transfer.transfer_rules import TransferRules

PRIOR_COUNT = 1.1  # all that the word list has for a word weighs as so many occurrences
BASE_USAGE = 3  # added to an English word's count, so that one that the corpus lacks still weighs


def observed_words(sentence: TranslatedSentence, settled: Mapping[Site, str]) -> Iterator[Observed]:
    """Yield each word's translation with its partners, given the variants that the rules took.

    Except for a verb or a name, it also counts for the bare word, in whatever class.
    """
    draft = sentence.draft(Chooser(settled))
    for i, key in draft.keys.items():
        if i in sentence.words:
            english = [sentence.words[i]]
            yield Observed(key, draft.partners(i), english)
            if not key.endswith((VERB, NAME)):
                yield Observed(f"{sentence.source.words[i]} {ANY_CLASS}", (), english)


def dictionary_weights(
    observed: Sequence[Observed],
    listed: ListedTranslations,
    sentences: Sequence[TranslatedSentence],
    rules: TransferRules,
) -> dict[str, Weights]:
    """Weigh the translations that were `observed` in the `sentences`, and those `listed`."""
    words = _credible(observed, listed)
    usage = Counter(stem(word) for s in sentences for word in english_words(s.reference))
    priors = _listed_priors(listed, usage, rules)
    return weights_of(words, {**priors, **_plural_priors(words, priors, rules)})


def _credible(observed: Sequence[Observed], listed: ListedTranslations) -> list[Observed]:
    """Leave out the translations that are probably slips of the aligner."""
    times_seen = Counter((word.key, word.best[0]) for word in observed)

    def is_credible(key: str, english: str) -> bool:
        in_list = listed.get(key, ())
        if english in in_list:
            return True
        if key.endswith(NAME):  # names are translated only as the word list has them
            return False
        if times_seen[key, f"be {english}"] and lemma(english, "ADJ"):
            return False  # be right, with its first word unaligned
        if times_seen[key, english] > 1:
            return True
        return not in_list and " " not in english  # one sighting is better than nothing

    return [word for word in observed if is_credible(word.key, word.best[0])]


def _listed_priors(listed: ListedTranslations, usage: Counter[str], rules: TransferRules) -> Priors:
    """Turn the word list into counts that favour short and common English without a negation."""
    priors = {}
    for key, translations in listed.items():
        scores = {
            english: times * log(BASE_USAGE + usage[english]) / len(english.split()) ** 2
            for english, times in translations.items()
            if rules.sets["negators"].isdisjoint(english.split())
        }
        if scores:
            total = sum(scores.values())
            priors[key] = {english: PRIOR_COUNT * x / total for english, x in scores.items()}
    return priors


def _plural_priors(words: Sequence[Observed], priors: Priors, rules: TransferRules) -> Priors:
    """Give each plural noun a start: the plural of its singular's commonest translation."""
    singulars = weights_of((word._replace(partners=()) for word in words), priors)
    plural_priors = {}
    for key in {word.key for word in words if word.key.endswith(f" {PLURAL_NOUN}")}:
        if singular := singulars.get(key.removesuffix(".pl")):
            commonest = next(iter(singular.own))
            plural_priors[key] = {inflected(commonest, PLURAL_TAG, rules): PRIOR_COUNT}
    return plural_priors
