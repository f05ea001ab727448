"""Reading Wiktionary's English–Dutch word pairs, as counts under cgneg's dictionary keys."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.text.spelling import fold
from cgneg.transfer.dictionary import ADJECTIVE, ADVERB, ANY_CLASS, NAME, NOUN, VERB
from cgneg.transfer.transfer_rules import TransferRules

LONGEST_TRANSLATION = 3  # words
FIRST_WORD_COUNT = 2  # the first Dutch word of an entry counts so many times, the others once

ListedTranslations = Mapping[str, Counter[str]]  # for each key, how often each English is listed

_ENTRY = re.compile(r"(?P<english>.+?) \{(?P<label>\w+)\} ?(?P<gloss>.*?) ?:: (?P<dutch>.+)")
_ASIDE = re.compile(r"\{.*?\}|\(.*?\)|\[.*?\]")
_INFLECTED_FORM = re.compile(r"\b(participle|past|tense|plural|singular|form) of\b")
_CLASS_OF_LABEL = {
    "n": NOUN,
    "v": VERB,
    "adj": ADJECTIVE,
    "adv": ADVERB,
    "prop": NAME,
    **dict.fromkeys(("prep", "interj", "num", "pron", "conj", "determiner"), ANY_CLASS),
}
_GLOSS_OF_PERSON = re.compile(
    r"given name|surname|first name|bibl|apostle|prophet|testament"
    r"|\b(son|daughter|father|mother|wife|husband|brother|sister"
    r"|saint|character|angel|archangel|disciple|patriarch|figure|male|female)\b"
)


def read_wiktionary(path: Path, rules: TransferRules) -> ListedTranslations:
    """Read lines such as `cycle {v} (to ride a bike) :: fietsen, rijden`."""
    listed: dict[str, Counter[str]] = defaultdict(Counter)
    entries = list(filter(None, map(_ENTRY.fullmatch, read_lines(path))))
    # People keep their own names, also one that is a tribe's or a town's too.
    people = {
        (entry["english"], word)
        for entry in entries
        if entry["label"] == "prop" and _GLOSS_OF_PERSON.search(entry["gloss"].lower())
        for word, _ in _dutch_words(entry["dutch"], rules)
    }
    for entry in entries:
        if not _is_usable(entry, rules):
            continue
        english = entry["english"]
        word_classes = [_CLASS_OF_LABEL[entry["label"]]]
        if english.istitle() and NAME not in word_classes:  # the tagger may take Frans for a name
            word_classes.append(NAME)
        for word, times in _dutch_words(entry["dutch"], rules):
            if (english, word) in people:
                continue
            for word_class in word_classes:
                listed[f"{word} {word_class}"][english] += times
    if not listed:
        raise CgnegError(f"{path} has no line such as: cycle {{v}} (to ride a bike) :: fietsen")
    return listed


def _is_usable(entry: re.Match[str], rules: TransferRules) -> bool:
    """Whether an entry gives a short, plain translation."""
    english, label, gloss = entry["english"], entry["label"], entry["gloss"].lower()
    if label not in _CLASS_OF_LABEL or len(english.split()) > LONGEST_TRANSLATION:
        return False
    if any(placeholder in english for placeholder in rules.sets["placeholders"]):
        return False
    return not _INFLECTED_FORM.search(gloss)


def _dutch_words(text: str, rules: TransferRules) -> Iterator[tuple[str, int]]:
    """Yield the single words among an entry's Dutch translations, with how much each counts."""
    for rank, written in enumerate(re.split("[,;]", _ASIDE.sub("", text))):
        word = written.strip()
        for marker in rules.sets["reflexive-markers"]:
            word = word.removeprefix(f"{marker} ")
        word = fold(word.strip())
        if word and " " not in word:
            yield word, FIRST_WORD_COUNT if rank == 0 else 1
