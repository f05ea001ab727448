"""Projection between the English and the Chinese of NegPar, over its word alignments.

Chinese is projected by word and scored by character, as in the Edinburgh dissertation.
"""

from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from benchmarks.common import Rows, Setting, table
from cgneg.corpus.annotation.aligned import AlignedPair
from cgneg.corpus.annotation.projection_methods import Refined, refined_for, word_by_word
from cgneg.corpus.annotation.scoring import score
from cgneg.formats import sem
from cgneg.formats.pharaoh import Links

CHARACTER, SEGMENT, ENGLISH_BY_WORD = 3, 4, 6  # columns of the Chinese file


class ChineseSentence(NamedTuple):
    by_character: sem.AnnotatedSentence
    words: list[str]
    links: Links  # from English words to Chinese words


def measure(setting: Setting) -> Rows:
    english = list(sem.read_file(setting.evaluation("negpar-dev-en.conll")))
    translations = list(_chinese(setting))
    chinese = [translation.by_character for translation in translations]
    pairs = [
        AlignedPair(source, _bare(translation.words), translation.links)
        for source, translation in zip(english, translations, strict=True)
    ]
    for name, project in (
        ("word by word", word_by_word),
        ("refined, no cue list", Refined()),
        ("refined", refined_for("zh")),
    ):
        found = map(_by_character, project(pairs))
        yield from _figures(f"English to Chinese, {name}", chinese, found)

    back = [
        AlignedPair(source, _bare(pair.source.words), _from_characters(pair))
        for source, pair in zip(chinese, pairs, strict=True)
    ]
    for name, project in (
        ("word by word", word_by_word),
        ("refined, no parser", Refined()),
        ("refined", refined_for("en")),
    ):
        yield from _figures(f"Chinese to English, {name}", english, project(back))


def _figures(name: str, gold, found) -> Rows:
    scores = score(zip(gold, found, strict=True))
    for match in "soft", "strict":
        shown = (f"{part} {by_match[match].f1:.3f}" for part, by_match in scores.items())
        yield f"{name}: {match} F1", ", ".join(shown)


def _chinese(setting: Setting) -> Iterator[ChineseSentence]:
    _header, *rows = table(setting.evaluation("negpar-dev-zh.tsv"))
    rows = [row for row in rows if row[0]]
    for _, group in groupby(rows, lambda row: row[:2]):
        own = list(group)
        (sentence,) = sem.read("\t".join(row) for row in own)
        words = [list(word) for _, word in groupby(own, lambda row: row[SEGMENT])]
        links = {
            (int(english), j)
            for j, (first_row, *_) in enumerate(words)
            for english in first_row[ENGLISH_BY_WORD].split("~~~")
            if english
        }
        spelled = ["".join(row[CHARACTER] for row in word) for word in words]
        yield ChineseSentence(sentence, spelled, links)


def _bare(words: list[str]) -> sem.AnnotatedSentence:
    return sem.AnnotatedSentence(sem.rows_of(words))


def _places(words: list[str]) -> list[range]:
    """Return the indices of each word's characters."""
    ends = accumulate(map(len, words))
    return [range(end - len(word), end) for word, end in zip(words, ends, strict=True)]


def _from_characters(pair: AlignedPair) -> Links:
    """Turn links from English to Chinese words into links from Chinese characters to English."""
    places = _places(pair.target.words)
    return {(k, i) for i, j in pair.links for k in places[j]}


def _by_character(sentence: sem.AnnotatedSentence) -> sem.AnnotatedSentence:
    """Give each character a row, with the marks of its word."""
    text, places = "".join(sentence.words), _places(sentence.words)

    def spread(span: sem.Span) -> sem.Span:
        return {k: text[k] for i, part in span.items() for k in places[i] if text[k] in part}

    negations = (sem.Annotation(*map(spread, negation)) for negation in sentence.negations)
    return sem.AnnotatedSentence(sem.rows_of(text), tuple(negations))
