"""The two ways to carry a sentence's negations over to its translation.

The *image* of a span is the target words that are linked to its words. `word_by_word` gives the
images as they are. `Refined` mends them with what it knows of the target language.
"""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.corpus.annotation.aligned import MAX_WORDS, AlignedPair
from cgneg.corpus.annotation.cue_lists import CueList, bundled_list, read_cues
from cgneg.corpus.annotation.pairing import best_pairs
from cgneg.corpus.annotation.whole_phrases import (
    PhraseRange,
    constituents,
    covered_by_phrases,
    stretches,
    unbroken_runs,
)
from cgneg.formats.sem import AnnotatedSentence, Annotation, Span, annotation_of
from cgneg.parser import Parser, Unit
from cgneg.text.tokens import Token, is_word

REACH = 4  # how many words a target cue may stand from the nearest word of a negation's image
# The cue's own link counts this many times as much as the scope's or the event's. It cannot
# decide alone, since aligners often put it one word off or lose it.
CUE_LINK_WEIGHT = 3


def word_by_word(batch: list[AlignedPair]) -> list[AnnotatedSentence]:
    """Give each target word the marks of the source words that it is linked to."""
    return [
        pair.target._replace(negations=tuple(image for image in _images(pair) if any(image)))
        for pair in batch
    ]


def _images(pair: AlignedPair) -> list[Annotation]:
    """Return the image of each negation's cue, scope and event."""
    words = pair.target.words
    in_target_order = sorted((target, source) for source, target in pair.links)

    def image_of(span: Span) -> Span:
        return {target: words[target] for target, source in in_target_order if source in span}

    return [
        Annotation(image_of(negation.cue), image_of(negation.scope), image_of(negation.event))
        for negation in pair.source.negations
    ]


class Refined(NamedTuple):
    """Projection that marks no punctuation, only known cues, and whole phrases as scopes.

    The cues are the list's, or else the parser's. The phrases are the parser's.
    """

    parser: Parser | None = None
    cues: CueList | None = None

    def __call__(self, batch: list[AlignedPair]) -> list[AnnotatedSentence]:
        negated = [_with_tokens(pair.target.words) for pair in batch if pair.source.negations]
        analyses = iter(self.parser.parse_batch(negated) if self.parser else ())
        projected = []
        for pair in batch:
            negations = self._negations(pair, next(analyses, None)) if pair.source.negations else ()
            projected.append(pair.target._replace(negations=negations))
        return projected

    def _negations(self, pair: AlignedPair, analysis: Analysis | None) -> tuple[Annotation, ...]:
        """Project the negations of one sentence. One that finds no cue is dropped."""
        if analysis and analysis.error:
            analysis = None
        words = pair.target.words
        links = {(source, target) for source, target in pair.links if is_word(words[target])}
        images = _images(pair._replace(links=links))
        linked = {target for _, target in links}
        phrases = set(constituents(analysis) if analysis else stretches(words))
        negations = [
            _refined(image, cue, words, linked, phrases)
            for image, cue in zip(images, self._cues(images, words, analysis), strict=True)
            if cue
        ]
        return tuple(sorted(negations, key=lambda negation: min(negation.cue)))

    def _cues(
        self, images: Sequence[Annotation], words: Sequence[str], analysis: Analysis | None
    ) -> list[Span]:
        """Return the target's cue for each negation, or an empty span."""
        if self.cues:
            return _nearest_cues(images, self.cues.find(words))
        if analysis:
            return _nearest_cues(images, [annotation_of(n).cue for n in analysis.negations])
        return [image.cue for image in images]


def refined_for(language: str | None, cues: Path | None = None) -> Refined:
    """Set up refined projection into a language: with its parser, or its bundled list of cues."""
    bundled = bundled_list(language) if language else None
    parser = Parser(language) if language and not bundled else None
    path = cues or bundled
    return Refined(parser, read_cues(path) if path else None)


def _with_tokens(words: Sequence[str]) -> Unit:
    """Make a sentence for the parser that keeps the given tokens."""
    tokens, start = [], 0
    for number, word in enumerate(words):
        tokens.append(Token(word, start, start + len(word), number))
        start += len(word) + 1
    return " ".join(words), tuple(tokens)


def _nearest_cues(images: Sequence[Annotation], candidates: Sequence[Span]) -> list[Span]:
    """Give each negation a candidate cue of its own, or an empty span if none is within reach."""
    weights = {
        (i, j): weight
        for i, image in enumerate(images)
        for j, cue in enumerate(candidates)
        if (weight := _fit(cue, image))
    }
    chosen = dict(best_pairs(weights))
    return [candidates[chosen[i]] if i in chosen else {} for i in range(len(images))]


def _fit(cue: Span, image: Annotation) -> int:
    """Score how near a cue stands to a negation's image; 0 is out of reach."""

    def nearness(span: Span) -> int:
        return max(REACH + 1 - _distance(cue, span), 0)

    return CUE_LINK_WEIGHT * nearness(image.cue) + nearness(image.scope) + nearness(image.event)


def _distance(first: Iterable[int], second: Collection[int]) -> int:
    """Return the distance between the nearest tokens of two spans."""
    return min((abs(i - j) for i in first for j in second), default=MAX_WORDS)


def _refined(
    image: Annotation, cue: Span, words: Sequence[str], linked: set[int], phrases: set[PhraseRange]
) -> Annotation:
    """Build one negation around its cue, with a scope of whole phrases.

    What an affix leaves of its word (*klar* of *unklar*) is in the scope, and is the event if the
    source has one.
    """
    stems = {i: stem for i, part in cue.items() if (stem := _stem(words[i], part))}
    scope: Span = {}
    if image.scope:
        in_negation = {*cue, *image.cue, *image.scope, *image.event}
        covered = covered_by_phrases(words, in_negation, linked, phrases)
        scope = {i: words[i] for i in covered if i not in cue and is_word(words[i])}
    scope |= stems
    if stems and image.event:
        return Annotation(cue, scope, event=stems)
    runs = unbroken_runs(i for i in image.event if i in scope)
    nearest = min(runs, key=lambda run: _distance(run, cue), default=[])
    return Annotation(cue, scope, event={i: scope[i] for i in nearest})


def _stem(word: str, affix: str) -> str:
    """Return what is left of a word without the cue in it."""
    before, found, after = word.partition(affix)
    return (before + after).strip("-") if found else ""
