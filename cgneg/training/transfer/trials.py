"""Finding out which variant of each rule a reference translation shows, by trying them all."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cgneg.training.transfer.bitext import english_words, uncontracted_words
from cgneg.training.transfer.weights import Observed
from cgneg.transfer.choices import Chooser, Site
from cgneg.transfer.draft import Draft
from cgneg.transfer.english import completed
from cgneg.transfer.orthography import text_of
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.word_order import Layout

NGRAM_SIZES = 1, 2, 3

Ngrams = Counter[tuple[str, ...]]


class TranslatedSentence(NamedTuple):
    """A Dutch sentence with a translation to learn from."""

    source: Source
    reference: str
    words: dict[int, str]  # each token's English, as far as the links show it

    def draft(self, chooser: Chooser) -> Draft:
        """Translate with the reference's own words, so that only the rules are left to choose."""
        return completed(Draft(Layout(self.source, chooser), self.words))


def best_variants(sentence: TranslatedSentence) -> tuple[list[Observed], dict[Site, str]]:
    """Return what the reference shows of each rule, and the best variant at each site.

    All else is settled first, with contractions written out on both sides. The contractions follow.
    """
    observed: list[Observed] = []
    settled: dict[Site, str] = {}
    for contract in (False, True):
        wanted = _ngrams(sentence.reference, sentence.source, contract)
        observed += _settle(partial(_closeness, sentence, wanted, contract), settled)
    return observed, settled


def _settle(closeness: Callable[[Chooser], float], settled: dict[Site, str]) -> Iterator[Observed]:
    """Settle the open choices one by one, each on its best variant, and add them to `settled`.

    A choice is yielded unless all its variants do equally well.
    """
    chooser = Chooser(settled, record=True)
    best_score = closeness(chooser)
    while site := next((site for site in chooser.choices if site not in settled), None):
        choice = chooser.choices[site]
        choosers, scores = {choice.chosen: chooser}, {choice.chosen: best_score}
        for variant in choice.shares:
            if variant != choice.chosen:
                choosers[variant] = Chooser({**settled, site: variant}, record=True)
                scores[variant] = closeness(choosers[variant])
        best_score = max(scores.values())
        best = [variant for variant, score in scores.items() if score == best_score]
        if len(best) < len(scores):
            yield Observed(choice.key, list(choice.partners()), best)
        settled[site], chooser = best[0], choosers[best[0]]


def _closeness(
    sentence: TranslatedSentence, wanted: Ngrams, contract: bool, chooser: Chooser
) -> float:
    """Translate with a chooser's variants, and measure the share of n-grams that are wanted."""
    found = _ngrams(text_of(sentence.draft(chooser), contract), sentence.source, contract)
    return (found & wanted).total() / (found.total() + wanted.total())


def _ngrams(text: str, source: Source, keep_contractions: bool) -> Ngrams:
    split = english_words(text) if keep_contractions else uncontracted_words(text, source.rules)
    words = ["", *(word.lower() for word in split)]  # the empty word marks the start
    return Counter(
        tuple(words[start : start + size])
        for size in NGRAM_SIZES
        for start in range(len(words) - size + 1)
    )
