"""Projection between the English and the Chinese of NegPar, over its word alignments.

Chinese is projected by word and scored by character, as in the Edinburgh dissertation.
"""

from collections.abc import Iterator
from itertools import groupby

from benchmarks.common import Rows, Setting, table
from cgneg.corpus.annotation.aligned import Pair
from cgneg.corpus.annotation.projection import Refined, refined_for, word_by_word
from cgneg.corpus.annotation.scoring import score
from cgneg.formats import sem
from cgneg.formats.pharaoh import Links

CHARACTER, SEGMENT, ENGLISH_BY_WORD = 3, 4, 6


def measure(setting: Setting) -> Rows:
    english = list(sem.read_file(setting.evaluation("negpar-dev-en.conll")))
    chinese, links, words = zip(*_chinese(setting), strict=True)
    pairs = [
        Pair(source, _bare(own), {(i, j) for j, word in enumerate(own) for i in linked[j]})
        for source, own, linked in zip(english, words, links, strict=True)
    ]
    for name, project in (
        ("word by word", word_by_word),
        ("refined, no cue list", Refined()),
        ("refined", refined_for("zh")),
    ):
        found = map(_by_character, project(pairs))
        yield from _figures(f"English to Chinese, {name}", chinese, found)

    back = [
        Pair(source, _bare(pair.source.words), _from_characters(pair))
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
    for way in "soft", "strict":
        shown = (f"{part} {ways[way].f1:.3f}" for part, ways in scores.items())
        yield f"{name}: {way} F1", ", ".join(shown)


def _chinese(setting: Setting) -> Iterator[tuple[sem.AnnotatedSentence, list[set[int]], list[str]]]:
    """Each sentence by character; then for each of its words the English ones, and the words."""
    rows = (row for row in table(setting.evaluation("negpar-dev-zh.tsv"))[1:] if row[0])
    for _, group in groupby(rows, lambda row: row[:2]):
        own = list(group)
        (sentence,) = sem.read("\t".join(row) for row in own)
        words = [list(word) for _, word in groupby(own, lambda row: row[SEGMENT])]
        yield (
            sentence,
            [{int(i) for i in word[0][ENGLISH_BY_WORD].split("~~~") if i} for word in words],
            ["".join(row[CHARACTER] for row in word) for word in words],
        )


def _bare(words: list[str]) -> sem.AnnotatedSentence:
    return sem.AnnotatedSentence(sem.rows_of(words))


def _places(words: list[str]) -> list[range]:
    ends = [sum(map(len, words[: i + 1])) for i in range(len(words))]
    return [range(end - len(word), end) for word, end in zip(words, ends, strict=True)]


def _from_characters(pair: Pair) -> Links:
    places = _places(pair.target.words)
    return {(k, i) for i, j in pair.links for k in places[j]}


def _by_character(sentence: sem.AnnotatedSentence) -> sem.AnnotatedSentence:
    text, places = "".join(sentence.words), _places(sentence.words)

    def spread(span: sem.Span) -> sem.Span:
        return {k: text[k] for i, part in span.items() for k in places[i] if text[k] in part}

    negations = (sem.Annotation(*map(spread, negation)) for negation in sentence.negations)
    return sem.AnnotatedSentence(sem.rows_of(text), tuple(negations))
