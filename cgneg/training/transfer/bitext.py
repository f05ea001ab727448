"""Reading a parallel corpus, and splitting its English side into words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.transfer.inflection import lemma
from cgneg.transfer.transfer_rules import TransferRules

_WORD = re.compile(r"\w+(?:['.,-]\w+)*|\S")
QUESTION_OPENING = 3  # the do of a question is among so many first words: what time do …
RARE = 2  # a noun that is seen no more often than this may have its capital by chance


class ParallelLine(NamedTuple):
    dutch: str
    english: str


def read_corpus(path: Path) -> Iterator[ParallelLine]:
    """Read lines with Dutch, a tab and English. Blank lines and further columns are skipped."""
    for number, line in enumerate(read_lines(path), 1):
        if not line.strip():
            continue
        if "\t" not in line:
            raise CgnegError(f"{path}, line {number}: no tab between the Dutch and the English")
        dutch, english, *further_columns = line.split("\t")
        if dutch.strip().isdecimal() and not english.strip().isdecimal() and further_columns:
            raise CgnegError(
                f"{path}, line {number}: the first column is a number, where the Dutch is due:"
                " keep only the columns with the Dutch and the English"
            )
        yield ParallelLine(dutch, english)


def english_words(text: str) -> list[str]:
    """Split English into words and marks. A contraction is one word."""
    return _WORD.findall(text.replace("’", "'"))


def uncontracted_words(text: str, rules: TransferRules) -> list[str]:
    """Split English into words, with contractions written out: *don't* gives *do*, *not*."""
    joined = rules.contractions.items() | rules.solid.items()
    full_forms = {short.lower(): full for full, short in joined}
    return " ".join(full_forms.get(word.lower(), word) for word in english_words(text)).split()


def without_do_support(words: list[str], rules: TransferRules) -> list[str]:
    """Drop the *do* of a negation or a question, which translates no Dutch word."""

    def is_support(k: int) -> bool:
        if words[k].lower() not in rules.sets["do-forms"]:
            return False
        if k + 1 < len(words) and words[k + 1] == "not":
            return True
        is_early = k < min(QUESTION_OPENING, len(words) - 2)
        return words[-1] == "?" and is_early and words[k - 1] != "to"

    return [word for k, word in enumerate(words) if not is_support(k)]


def usual_spellings(sentences: Iterable[Sequence[str]]) -> dict[str, str]:
    """Map each word in lower case to how it is mostly written inside a sentence: *i* to *I*."""
    inside = Counter(
        word for sentence in sentences for before, word in pairwise(sentence) if before.isalpha()
    )
    return {
        word.lower(): word  # the commonest spelling comes last, and stays
        for word, times in reversed(inside.most_common())
        if times > RARE or not lemma(word.lower(), "NOUN")
    }


def stem(word: str) -> str:
    """Reduce an English word to its lemma as a verb, or else as a noun, in lower case."""
    lower = word.lower()
    return lemma(lower, "VERB") or lemma(lower, "NOUN") or lower
