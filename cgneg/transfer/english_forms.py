"""The English forms that LemmInflect lists, read from its data files.

The library itself is not imported. It would import spaCy and torch wherever they are installed,
which takes up to two seconds, and it decodes all of its tables before it gives the first word.
"""

import gzip
from bisect import bisect_left
from functools import cache
from importlib.util import find_spec
from pathlib import Path

# For each Penn Treebank tag: the word classes that have that form, and its column on their lines.
_COLUMNS = {
    "NNS": [("noun", 0)],
    "JJR": [("adj", 0), ("adv", 0)],
    "JJS": [("adj", 1), ("adv", 1)],
    "VBD": [("verb", 0), ("verb", 1)],
    "VBN": [("verb", 1), ("verb", 0)],  # a participle is listed only if it differs from the past
    "VBG": [("verb", 2)],
    "VBZ": [("verb", 3)],
}


def listed_forms(lemma: str, tag: str) -> list[str]:
    """Return the spellings of a lemma's form, the usual one first: *go*, VBD gives *went*."""
    word = lemma.lower()
    if corrected := _fields("infl_overrides.csv", word, tag):
        return [in_case_of(lemma, corrected[0])]
    for word_class, column in _COLUMNS[tag]:
        fields = _fields("infl_lu.csv.gz", word, word_class)
        if column < len(fields) and fields[column]:
            return [in_case_of(lemma, form) for form in fields[column].split("/")]
    return []


def listed_lemmas(form: str, word_class: str) -> list[str]:
    """Return the lemmas that a word has as a NOUN, VERB, ADJ or ADV, the usual one first."""
    word = form.lower()
    fields = _fields("lemma_overrides.csv", word, word_class)
    fields = fields or _fields("lemma_lu.csv.gz", word, word_class.lower())
    return [in_case_of(form, lemma) for field in fields for lemma in field.split("/")]


def in_case_of(model: str, word: str) -> str:
    """Give a word the capitals that another has: all, the first or none."""
    if model.isupper():
        return word.upper()
    return word.capitalize() if model[:1].isupper() else word.lower()


def _fields(file_name: str, word: str, kind: str) -> list[str]:
    """Return the other fields of the line that starts with a word and its class or tag, if any."""
    lines, start = _sorted_lines(file_name), f"{word},{kind},"
    at = bisect_left(lines, start)
    if at == len(lines) or not lines[at].startswith(start):
        return []
    return lines[at].removeprefix(start).split(",")


@cache
def _sorted_lines(file_name: str) -> list[str]:
    package = find_spec("lemminflect")
    if not (package and package.origin):
        raise ModuleNotFoundError("No module named 'lemminflect'", name="lemminflect")
    path = Path(package.origin).with_name("resources") / file_name
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return sorted(content.decode("utf-8").splitlines())
