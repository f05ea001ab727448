"""Carrying negation annotation from a sentence to its translation, across word alignments."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.corpus.annotation.aligned import MAX_WORDS, Pair
from cgneg.corpus.annotation.cue_lists import CueList, bundled, read_cues
from cgneg.corpus.annotation.scoring import best_pairs
from cgneg.formats.columns import Block, located
from cgneg.formats.sem import AnnotatedSentence, Annotation, Span, annotation_of, rows_of
from cgneg.logic.token_sets import members
from cgneg.parser import Parser, Unit
from cgneg.parsing.derivations import nodes
from cgneg.text.tokens import is_word

REACH = 4  # how many words a target cue may stand from the nearest word of its projection
# A phrase joins the scope if its words are worth more than it costs.
INSIDE, UNALIGNED, OUTSIDE, PHRASE_COST = 4, 1, -2, 3

Range = tuple[int, int]


def word_by_word(batch: list[Pair]) -> list[AnnotatedSentence]:
    """Each target word gets the marks of the source words that it is aligned to."""
    return [pair.target._replace(negations=tuple(filter(any, _images(pair)))) for pair in batch]


def _images(pair: Pair) -> list[Annotation]:
    words, links = pair.target.words, sorted(pair.links, key=lambda link: link[1])
    return [
        Annotation(*({j: words[j] for i, j in links if i in span} for span in negation))
        for negation in pair.source.negations
    ]


class Refined(NamedTuple):
    """No punctuation; cues that the list or the parser knows; whole phrases."""

    parser: Parser | None = None
    cues: CueList | None = None

    def __call__(self, batch: list[Pair]) -> list[AnnotatedSentence]:
        negated = [_unit(pair.target) for pair in batch if pair.source.negations]
        analyses = iter(self.parser.parse_batch(negated) if self.parser else ())
        return [
            pair.target._replace(
                negations=self._negations(pair, next(analyses, None))
                if pair.source.negations
                else ()
            )
            for pair in batch
        ]

    def _negations(self, pair: Pair, analysis: Analysis | None) -> tuple[Annotation, ...]:
        words = pair.target.words
        pair = pair._replace(links={(i, j) for i, j in pair.links if is_word(words[j])})
        images, aligned = _images(pair), {j for _, j in pair.links}
        parsed = analysis if analysis and not analysis.error else None
        if self.cues:
            cues = _matched(images, self.cues.find(words))
        elif parsed:
            cues = _matched(images, [annotation_of(n).cue for n in parsed.negations])
        else:
            cues = [image.cue for image in images]
        phrases = set(_constituents(parsed) if parsed else _stretches(words))
        found = (
            _refined(image, cue, words, aligned, phrases)
            for image, cue in zip(images, cues, strict=True)
            if cue
        )
        return tuple(sorted(found, key=lambda negation: min(negation.cue)))


def refined_for(language: str | None, cues: Path | None = None) -> Refined:
    """A language with a bundled list of cues has no parser."""
    listed = bundled(language) if language else None
    parser, path = Parser(language) if language and not listed else None, cues or listed
    return Refined(parser, read_cues(path) if path else None)


def _unit(sentence: AnnotatedSentence) -> Unit:
    return located(Block((), tuple(map(list, rows_of(sentence.words))), 0))


def _matched(images: Sequence[Annotation], candidates: Sequence[Span]) -> list[Span]:
    """For each projected negation a cue of its own in the target, if one is near."""
    weights = {
        (i, j): weight
        for i, image in enumerate(images)
        for j, cue in enumerate(candidates)
        # The cue's own link says most, but aligners often put it one word off or lose it.
        if (weight := sum(w * _nearness(cue, s) for w, s in zip((3, 1, 1), image, strict=True)))
    }
    chosen = dict(best_pairs(weights))
    return [candidates[chosen[i]] if i in chosen else {} for i in range(len(images))]


def _distance(first: Iterable[int], second: Collection[int]) -> int:
    return min((abs(i - j) for i in first for j in second), default=MAX_WORDS)


def _nearness(cue: Span, span: Span) -> int:
    return max(REACH + 1 - _distance(cue, span), 0)


def _refined(
    image: Annotation, cue: Span, words: Sequence[str], aligned: set[int], phrases: set[Range]
) -> Annotation:
    """What an affix leaves of its word is in the scope, and is the event if there is one."""
    stems = {i: stem for i, part in cue.items() if (stem := _without(words[i], part))}
    inside = {*cue, *image.cue, *image.scope, *image.event}
    worth = [
        (INSIDE if i in inside else OUTSIDE if i in aligned else UNALIGNED) * is_word(word)
        for i, word in enumerate(words)
    ]
    covered = _best_cover(worth, phrases) if image.scope else ()
    scope = {i: words[i] for i in covered if i not in cue and is_word(words[i])} | stems
    nearest = min(
        _runs(i for i in image.event if i in scope), key=lambda r: _distance(r, cue), default=[]
    )
    event = stems if stems and image.event else {i: scope[i] for i in nearest}
    return Annotation(cue, scope, event)


def _without(word: str, part: str) -> str:
    before, found, after = word.partition(part)
    return (before + after).strip("-") if found else ""


def _runs(places: Iterable[int]) -> list[list[int]]:
    together = groupby(enumerate(sorted(places)), lambda pair: pair[1] - pair[0])
    return [[place for _, place in run] for _, run in together]


def _best_cover(worth: Sequence[int], phrases: set[Range]) -> tuple[int, ...]:
    """The words of the phrases that do not overlap and together are worth most."""
    sums = [0, *accumulate(worth)]
    starts: list[list[int]] = [[] for _ in sums]
    for start, end in sorted(phrases):
        starts[end].append(start)
    best = [(0, 0)]  # up to each boundary: the worth, and the words as a bit set
    for end in range(1, len(sums)):
        taken = (
            (best[s][0] + sums[end] - sums[s] - PHRASE_COST, best[s][1] | (1 << end) - (1 << s))
            for s in starts[end]
        )
        best.append(max([best[-1], *taken], key=lambda option: option[0]))
    return members(best[-1][1])


def _constituents(analysis: Analysis) -> Iterator[Range]:
    for piece in analysis.derivation.pieces:
        for node in nodes(piece):
            yield (node.tokens & -node.tokens).bit_length() - 1, node.tokens.bit_length()


def _stretches(words: Sequence[str]) -> Iterator[Range]:
    """Without a parser, a phrase is a stretch between two punctuation marks, or an end of one."""
    for run in _runs(i for i, word in enumerate(words) if is_word(word)):
        for i in run:
            yield from ((run[0], i + 1), (i, run[-1] + 1))
