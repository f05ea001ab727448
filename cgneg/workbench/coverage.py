"""`coverage`: how much of a text a lexicon covers, and what stands in the way of the rest."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from cgneg.analysis import FULL, REFUSED, Analysis
from cgneg.batches import mapped
from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.grammar import Grammar
from cgneg.lexicon.cues import cue_words, negates
from cgneg.lexicon.entries import Entry, Lexicon
from cgneg.lexicon.loading import load_lexicon
from cgneg.logic.token_sets import count_tokens
from cgneg.parser import Parser, Unit, each_line
from cgneg.parsing.catch_alls import caught_phrases
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.words import standard_forms
from cgneg.resources import language_folder, languages
from cgneg.text.spelling import fold
from cgneg.workbench.coverage_report import Coverage, Spoiler

KNOWN, GUESSED, UNKNOWN = "known", "guessed", "unknown"
UNHANDLED = ""  # in place of a functor's name

Text = str | PathLike[str] | Iterable[str]


class SentenceCoverage(NamedTuple):
    """What one sentence adds to the counts."""

    status: str
    words: list[tuple[str, str]]  # each with KNOWN, GUESSED or UNKNOWN
    cues: list[str]  # for each, the functor that handles it, or UNHANDLED
    spoilers: set[str]
    example: str  # the sentence, if it failed
    is_caught: bool = False  # it has a full parse, which needs a catch-all


def coverage(text: Text, parser: Parser | None = None, jobs: int = 1) -> Coverage:
    """Count what a parser covers of running text, of a file given as a `Path`, or of sentences.

    The parser is the Dutch one unless another is given. `jobs` is the number of processes.
    """
    parser = parser or Parser()
    found = mapped(partial(cover_batch, parser), _sentences(text, parser), jobs)
    return total_coverage(found, parser.lexicon)


def _sentences(text: Text, parser: Parser) -> Iterable[Unit]:
    if isinstance(text, PathLike):
        return parser.sentences(read_lines(Path(text)))
    if not isinstance(text, str):
        return each_line(text, "text")
    if os.path.isfile(text):  # noqa: PTH113 (any text is allowed)
        raise CgnegError(f"{text} is a file: give it as Path({text!r})")
    return parser.sentences(text)


def cover_batch(parser: Parser, batch: list[Unit]) -> list[SentenceCoverage]:
    """Parse sentences, and keep only what is counted. This is a worker's part of the job."""
    return [_cover(analysis) for analysis in parser.analyses(batch)]


def _cover(analysis: Analysis) -> SentenceCoverage:
    lone = _lone_words(analysis)
    words = list(_words(analysis, lone))
    cues = list(_cues(analysis, lone))
    if analysis.status == FULL:
        derivation, lexicon = analysis.derivation, analysis.grammar.lexicon
        forms = standard_forms(analysis.tokens, derivation.leaves)
        is_caught = bool(caught_phrases(derivation, analysis.meaning.term, forms, lexicon))
        return SentenceCoverage(FULL, words, cues, set(), "", is_caught)
    spoilers = {word for word, kind in words if kind == UNKNOWN} or _left_out(analysis, lone)
    return SentenceCoverage(analysis.status, words, cues, spoilers, " ".join(analysis.text.split()))


def _lone_words(analysis: Analysis) -> set[int]:
    """The words of a failed sentence that joined no phrase."""
    if analysis.status == FULL:
        return set()
    return {piece.head for piece in analysis.derivation.pieces if isinstance(piece, Leaf)}


def _spelled(leaf: Leaf, analysis: Analysis) -> tuple[str, ...]:
    """The word or words of a leaf."""
    return leaf.entry.words or (analysis.tokens[leaf.head].text.lower(),)


def _words(analysis: Analysis, lone: set[int]) -> Iterator[tuple[str, str]]:
    for leaf in analysis.derivation.leaves:
        if analysis.grammar.knows(leaf, analysis.tokens):
            kind = KNOWN
        else:
            kind = UNKNOWN if leaf.head in lone else GUESSED
        yield from ((word, kind) for word in _spelled(leaf, analysis))


def _cues(analysis: Analysis, lone: set[int]) -> Iterator[str]:
    """For each cue, the name of the functor that handles it, or UNHANDLED."""
    expected = _expected_cues(analysis.grammar)
    for leaf in analysis.derivation.leaves:
        if analysis.grammar.composer.negates(leaf):
            yield UNHANDLED if leaf.head in lone else _functor_name(leaf.entry)
        elif leaf.entry.name:
            continue  # a named entry that does not negate is a false cue, and meant so
        elif not expected.isdisjoint(map(fold, _spelled(leaf, analysis))):
            yield UNHANDLED


@lru_cache(4)
def _expected_cues(grammar: Grammar) -> frozenset[str]:
    """The cue words of the lexicon and of its language: a lexicon gains nothing by lacking one."""
    own = cue_words(grammar.lexicon)
    if grammar.search or grammar.language not in languages():
        return own
    return own | cue_words(load_lexicon(language_folder(grammar.language)))


def _left_out(analysis: Analysis, lone: set[int]) -> set[str]:
    """The words to blame if none is unknown: those outside the largest piece, lone ones first."""
    pieces = sorted(analysis.derivation.pieces, key=lambda piece: -count_tokens(piece.tokens))
    heads = [piece.head for piece in pieces]
    outside = set(heads[1:])
    blamed = (outside & lone) or outside or set(heads)
    leaves = analysis.derivation.leaves
    return {_spelled(leaf, analysis)[0] for leaf in leaves if leaf.head in blamed}


def _functor_name(entry: Entry) -> str:
    return entry.name or f"{' '.join(entry.words)} : {entry.category}"


def _negation_functors(lexicon: Lexicon) -> list[str]:
    """The names of the entries and affixes that negate. Those that share a name are one functor."""
    written = (_functor_name(entry) for entry in lexicon.entries if negates(entry))
    return list(dict.fromkeys([*written, *(affix.name for affix in lexicon.affixes)]))


def total_coverage(sentences: Iterable[SentenceCoverage], lexicon: Lexicon) -> Coverage:
    """Add up the sentences. A line without words is none."""
    statuses: Counter[str] = Counter()
    seen: Counter[str] = Counter()
    kinds: Counter[str] = Counter()
    cues: Counter[str] = Counter()
    spoiled: Counter[str] = Counter()
    shortest: dict[str, str] = {}  # of the sentences that each word spoils
    caught = 0
    for sentence in sentences:
        if sentence.is_caught:
            caught += 1
        if sentence.words or sentence.status == REFUSED:
            statuses[sentence.status] += 1
        seen.update(word for word, _ in sentence.words)
        kinds.update(kind for _, kind in sentence.words)
        cues.update(sentence.cues)
        spoiled.update(sentence.spoilers)
        for word in sentence.spoilers:
            shortest[word] = min(shortest.get(word, sentence.example), sentence.example, key=len)
    spoilers = [Spoiler(word, count, seen[word], shortest[word]) for word, count in spoiled.items()]
    spoilers.sort(key=lambda spoiler: (-spoiler.spoiled, spoiler.seen, spoiler.word))
    return Coverage(
        sentences=statuses.total(),
        parsed=statuses[FULL],
        refused=statuses[REFUSED],
        known=kinds[KNOWN],
        guessed=kinds[GUESSED],
        unknown=kinds[UNKNOWN],
        cues=cues.total(),
        handled=cues.total() - cues[UNHANDLED],
        functors={name: cues[name] for name in _negation_functors(lexicon)},
        spoilers=tuple(spoilers),
        caught=caught,
    )
