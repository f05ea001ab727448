"""Other forms of a word that the dictionary lacks: its Dutch lemma, or its English spelling."""

import re
from collections.abc import Iterator
from functools import cache

from cgneg.transfer.inflection import is_english
from cgneg.transfer.transfer_rules import TransferRules, Variants

SHORTEST_STEM, LONGEST_WORD = 3, 60  # letters
SHORTEST_COGNATE, LONGEST_COGNATE = 5, 20

_compiled = cache(re.compile)


def possible_lemmas(word: str, word_class: str, rules: TransferRules) -> Iterator[str]:
    """Yield the lemmas that a word may be a form of: *lawines* of *lawine*, *zond* of *zenden*.

    Most are no words. The dictionary shows which are.
    """
    if len(word) > LONGEST_WORD:
        return
    for stem in _rewritten(word, rules.endings.get(word_class, {})):
        yield stem
        for respelling in _rewritten(stem, rules.endings["stem"]):
            yield respelling
            yield from _rewritten(respelling, rules.endings["stem"])


def _rewritten(word: str, patterns: Variants) -> Iterator[str]:
    for pattern, replacements in patterns.items():
        if (expression := _compiled(pattern)).search(word):
            for replacement in replacements:
                if len(result := expression.sub(replacement, word)) >= SHORTEST_STEM:
                    yield result


def respelt(word: str, rules: TransferRules) -> Iterator[str]:
    """Yield the ways that English might spell a word that it shares: *fotografie*, photography."""
    spellings = [*_rewritten(word, rules.cognates["endings"]), word]
    for pattern, replacements in rules.cognates["letters"].items():
        if re.search(pattern, word):
            spellings += [
                re.sub(pattern, replacement, spelling, count=count)
                for spelling in spellings
                for replacement in replacements
                for count in (0, 1)  # everywhere, or only the first time
            ]
    return iter(dict.fromkeys(spellings))


def cognate(word: str, word_class: str, rules: TransferRules) -> str | None:
    """Return the English word of this class that is the same word in another spelling, if any."""
    if not SHORTEST_COGNATE <= len(word) <= LONGEST_COGNATE:
        return None
    return next((each for each in respelt(word, rules) if is_english(each, word_class)), None)
