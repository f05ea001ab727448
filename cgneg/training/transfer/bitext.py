"""The English side of a parallel corpus as words, and a dictionary as counts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

from cgneg.files import read_lines
from cgneg.text.spelling import fold
from cgneg.transfer import dictionary
from cgneg.transfer.inflection import lemma
from cgneg.transfer.transfer_rules import TransferRules

_WORD = re.compile(r"\w+(?:['.,-]\w+)*|\S")
_ENTRY = re.compile(r"(.+?) \{(\w+)\} ?(.*?) ?:: (.+)")
_ASIDE = re.compile(r"\{.*?\}|\(.*?\)|\[.*?\]")
_CLASSES = {
    "n": dictionary.NOUN,
    "v": dictionary.VERB,
    "adj": dictionary.ADJECTIVE,
    "adv": dictionary.ADVERB,
    "prop": dictionary.NAME,
    **dict.fromkeys(("prep", "interj", "num", "pron", "conj", "determiner"), dictionary.ANY),
}
_NAMES = ("name", "bibl", "apostle", "prophet")  # people keep their names
LONGEST = 3  # words, of a translation


def english_words(text: str, rules: TransferRules | None = None) -> list[str]:
    """With rules, contractions are written out."""
    words = _WORD.findall(text.replace("’", "'"))
    if not rules:
        return words
    full = {short.lower(): pair for pair, short in rules.contractions.items()}
    full["cannot"] = "can not"
    return " ".join(full.get(word.lower(), word) for word in words).split()


def usual_cases(sentences: Iterable[Sequence[str]]) -> dict[str, str]:
    """How each word is written where it starts no sentence."""
    inside = (w for s in sentences for before, w in pairwise(s) if before.isalpha())
    counts = reversed(Counter(inside).most_common())
    return {w.lower(): w for w, n in counts if n > 2 or not lemma(w.lower(), "NOUN")}


def stem(word: str) -> str:
    return lemma(word.lower(), "VERB") or lemma(word.lower(), "NOUN") or word.lower()


def read_wiktionary(path: Path) -> dict[str, Counter[str]]:
    """Lines like `cycle {v} (a gloss) :: fietsen, rijden`. The first Dutch word counts most."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for match in filter(None, map(_ENTRY.fullmatch, read_lines(path))):
        english, part, gloss, dutch = match.groups()
        plain = len(english.split()) <= LONGEST and not re.search(
            r"one's|oneself|some(one|th)", english
        )
        if (
            part in _CLASSES
            and plain
            and not any(part == "prop" and name in gloss.lower() for name in _NAMES)
        ):
            for rank, word in enumerate(re.split("[,;]", _ASIDE.sub("", dutch)), 1):
                word = fold(word.strip().removeprefix("zich ").strip())
                named = [dictionary.NAME] * (english.istitle() and part != "prop")
                for kind in [_CLASSES[part], *named] if word and " " not in word else ():
                    found[f"{word} {kind}"][english] += max(3 - rank, 1)
    return found


def without_support(words: list[str]) -> list[str]:
    """The do of a negation or a question translates nothing."""

    def supports(k: int) -> bool:
        asks = words[-1] == "?" and k < min(3, len(words) - 2) and words[k - 1] != "to"
        return words[k].lower() in ("do", "does", "did") and (
            asks or words[k + 1 : k + 2] == ["not"]
        )

    return [word for k, word in enumerate(words) if not supports(k)]
