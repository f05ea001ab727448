"""Learning the dictionary: each word's translations, from the corpus and from the word lists."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from cgneg.training.transfer.trials import TranslatedSentence
from cgneg.training.transfer.weights import Observed, Priors, weights_of
from cgneg.training.transfer.word_lists import WordLists
from cgneg.transfer.choices import Chooser, Site, Weights
from cgneg.transfer.dictionary import (
    ABSORBS,
    ANY_CLASS,
    INFLECTED_CLASSES,
    NAME,
    NOUN,
    PLURAL_NOUN,
    VERB,
    english_of,
)
from cgneg.transfer.inflection import PLURAL_TAG, inflected, is_mass, is_uninflected, lemma
from cgneg.transfer.transfer_rules import TransferRules

PRIOR_COUNT = 2.0  # all that the word lists have for a word weighs as so many occurrences
MOST_LISTED = 6  # of a word's listed translations are kept
# How often the corpus must show a pair that the lists do not confirm: if they lack the word or
# have a synonym of the English, and if they translate the word otherwise.
FEWEST_UNLISTED, FEWEST_CONTRARY = 2, 3
LEAST_SHARE = 0.02  # of a word's occurrences, likewise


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
    observed: Sequence[Observed], lists: WordLists, usage: Counter[str], rules: TransferRules
) -> dict[str, Weights]:
    """Weigh the `observed` translations and the listed ones. `usage` counts English stems."""
    whole = [word._replace(best=[lists.completed(word.key, word.best[0])]) for word in observed]
    words = _credible(whole, lists, rules)
    priors = _listed_priors(lists, usage)
    return weights_of(words, {**priors, **_plural_priors(words, priors, rules)})


def _credible(
    observed: Sequence[Observed], lists: WordLists, rules: TransferRules
) -> list[Observed]:
    """Leave out the translations that may be slips of the aligner."""
    times_seen = Counter((word.key, word.best[0]) for word in observed)
    totals = Counter(word.key for word in observed)

    def is_credible(key: str, variant: str) -> bool:
        word, _, word_class = key.partition(" ")
        english, times = english_of(variant), times_seen[key, variant]
        if word_class == NAME:  # names are translated only as the lists have them
            return english in lists.wiktionary.get(key, ()) or english in lists.wordnet.get(key, ())
        if _is_malformed(english, word_class, rules):
            return False
        if ABSORBS in variant:  # an idiom is rare among the uses of its verb
            return times >= FEWEST_UNLISTED
        if lists.confirms(word, english):
            return True
        if times_seen[key, f"be {english}"] and lemma(english, "ADJ"):
            return False  # be right, with its first word unaligned
        with_particle = (f"{english} {particle}" for particle in rules.sets["particles"])
        if word_class == VERB and any(times_seen[key, whole] > times for whole in with_particle):
            return False  # give up, with its particle unaligned
        is_contrary = lists.translates(word) and not lists.has_synonym(word, english)
        if " " not in english and not lists.translates(word):
            is_contrary = True  # it may well be half of a compound
        if times < (FEWEST_CONTRARY if is_contrary else FEWEST_UNLISTED):
            return False
        is_function_word = not english or english in rules.sets["prepositions"]
        return is_function_word or times >= LEAST_SHARE * totals[key]

    kept = {pair for pair in times_seen if is_credible(*pair)}
    return [word for word in observed if (word.key, word.best[0]) in kept]


def _is_malformed(english: str, word_class: str, rules: TransferRules) -> bool:
    """Whether a translation is in the wrong form, or has an owner or a number from its sentence."""
    first, _, _ = english.partition(" ")
    if word_class == VERB:
        return first not in rules.modals and not is_uninflected(first)
    if degree_word := rules.degrees.get(INFLECTED_CLASSES.get(word_class, "")):
        has_ending = english.endswith(tuple(rules.sets["degree-endings"]))
        return not (has_ending or first == degree_word)
    if word_class == PLURAL_NOUN and inflected(english, PLURAL_TAG, rules) != english:
        return lemma(english, NOUN) == english and not is_mass(english)
    if not word_class.startswith(NOUN):
        return False
    return rules.spelling["english-genitive"] in english or any(map(str.isdigit, english))


def _listed_priors(lists: WordLists, usage: Counter[str]) -> Priors:
    """Turn the best of the listed translations into counts."""
    priors = {}
    for key in lists.keys:
        scores = lists.scores(key, usage)
        best = sorted(scores, key=scores.__getitem__, reverse=True)[:MOST_LISTED]
        if total := sum(scores[english] for english in best):
            priors[key] = {english: PRIOR_COUNT * scores[english] / total for english in best}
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
