"""How much of a text a lexicon covers, and what stands in the way of the rest."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from cgneg.analysis import FULL, REFUSED, Analysis
from cgneg.lexicon.entries import ANY_WORD, Entry, Lexicon
from cgneg.lexicon.loading import load_lexicon
from cgneg.lexicon.lookup import negates
from cgneg.parser import Parser, Unit
from cgneg.parsing.derivations import Leaf
from cgneg.resources import language_folder, languages
from cgneg.text.spelling import fold

KNOWN, GUESSED, UNKNOWN = "known", "guessed", "unknown"


class SentenceCoverage(NamedTuple):
    """What one sentence adds to the counts."""

    status: str
    words: list[tuple[str, str]]  # each with KNOWN, GUESSED or UNKNOWN
    cues: list[str]  # for each, the functor that handles it, or ""
    spoilers: set[str]
    example: str


class Spoiler(NamedTuple):
    word: str
    spoiled: int  # sentences
    seen: int
    example: str


@dataclass(frozen=True)
class Coverage:
    sentences: int
    parsed: int
    refused: int
    known: int
    guessed: int
    unknown: int
    cues: int
    handled: int
    functors: dict[str, int]  # how often each negation functor is used
    spoilers: tuple[Spoiler, ...]  # the worst first

    @property
    def words(self) -> int:
        return self.known + self.guessed + self.unknown

    @property
    def unused(self) -> list[str]:
        return [name for name, count in self.functors.items() if not count]

    @property
    def shares(self) -> dict[str, float | None]:
        """None where there is nothing to take a share of."""
        return {name: n / total if total else None for name, n, total, _ in self._rows()}

    def _rows(self) -> list[tuple[str, int, int, str]]:
        return [
            ("full", self.parsed, self.sentences, "sentences"),
            *(
                (kind, getattr(self, kind), self.words, "words")
                for kind in (KNOWN, GUESSED, UNKNOWN)
            ),
            ("handled", self.handled, self.cues, "negation cues"),
        ]

    def record(self, top: int) -> dict[str, Any]:
        totals = {"sentences": self.sentences, "words": self.words, "cues": self.cues}
        return {
            **self.shares,
            "counts": totals | {name: n for name, n, *_ in self._rows()} | {REFUSED: self.refused},
            "functors": self.functors,
            "unused": self.unused,
            "spoilers": [spoiler._asdict() for spoiler in self.spoilers[:top]],
        }

    def report(self, top: int = 10) -> str:
        from textwrap import shorten, wrap

        from cgneg.display.terminal import printable

        lines = [
            f"{name:8}{f'{n / total:.1%}' if total else '-':>7}  {n:,} of {total:,} {what}"
            for name, n, total, what in self._rows()
        ]
        if self.refused:
            lines.append(f"{REFUSED:8}{self.refused:7,}  sentences are past a limit")
        if self.unused:
            lines += (
                "",
                f"Negation functors never used ({len(self.unused)} of {len(self.functors)}):",
            )
            names = ", ".join(name.replace(" ", "\xa0") for name in self.unused)
            lines += (f"  {line}" for line in wrap(names, 78, break_on_hyphens=False))
        if shown := self.spoilers[:top]:
            width = min(max(len(spoiler.word) for spoiler in shown), 24)
            lines += (
                "",
                "Words that spoil a parse:",
                f"  spoiled   seen  {'word':{max(width, 4)}}  example",
            )
            for word, spoiled, seen, example in shown:
                sample = shorten(example, 58 - width, placeholder=" …")
                lines.append(f"  {spoiled:7,} {seen:6,}  {word:{max(width, 4)}}  {sample}")
        return "".join(printable(line) + "\n" for line in lines)

    def __str__(self) -> str:
        return self.report()


def functor_name(entry: Entry) -> str:
    return entry.name or f"{' '.join(entry.words)} : {entry.category}"


def negation_functors(lexicon: Lexicon) -> list[str]:
    """Entries that share a name are one functor."""
    written = (functor_name(entry) for entry in lexicon.entries if negates(entry))
    return list(dict.fromkeys([*written, *(affix.name for affix in lexicon.affixes)]))


@lru_cache(4)
def _cue_words(parser: Parser) -> frozenset[str]:
    """The language's too, so that a lexicon that lacks a cue is not credited for ignoring it."""
    entries = parser.lexicon.entries
    if not parser.search and parser.language in languages():
        entries += load_lexicon(language_folder(parser.language)).entries
    return frozenset(e.words[0] for e in entries if not e.words[1:] and negates(e)) - {ANY_WORD}


def findings(parser: Parser, batch: list[Unit]) -> list[SentenceCoverage]:
    return [finding(analysis) for analysis in parser.analyses(batch)]


def finding(analysis: Analysis) -> SentenceCoverage:
    parser, tokens, pieces = analysis.parser, analysis.tokens, analysis.derivation.pieces
    failed, cue_words = analysis.status != FULL, _cue_words(parser)
    lone = {piece.head for piece in pieces if failed and isinstance(piece, Leaf)}
    words, cues, unknown = [], [], list[str]()
    for leaf in analysis.derivation.leaves:
        own = leaf.entry.words or (tokens[leaf.head].text.lower(),)
        kind = KNOWN if parser.knows(leaf, tokens) else UNKNOWN if leaf.head in lone else GUESSED
        words += [(word, kind) for word in own]
        unknown += own * (kind == UNKNOWN)
        if parser.composer.negates(leaf):
            cues.append("" if leaf.head in lone else functor_name(leaf.entry))
        elif not leaf.entry.name and not cue_words.isdisjoint(map(fold, own)):
            cues.append("")  # a named entry that does not negate is a false cue, and meant so
    if not failed:
        return SentenceCoverage(analysis.status, words, cues, set(), "")
    # With nothing unknown, blame what did not join the largest piece, single words first.
    apart = [piece.head for piece in sorted(pieces, key=lambda p: -p.tokens.bit_count())[1:]]
    heads = [head for head in apart if head in lone] or apart or [piece.head for piece in pieces]
    leaves = (leaf for leaf in analysis.derivation.leaves if leaf.head in heads)
    blamed = unknown or [(x.entry.words or [tokens[x.head].text.lower()])[0] for x in leaves]
    return SentenceCoverage(
        analysis.status, words, cues, set(blamed), " ".join(analysis.text.split())
    )


def tally(found: Iterable[SentenceCoverage], lexicon: Lexicon) -> Coverage:
    """A line without words is no sentence."""
    statuses, words, cues, spoiled = (
        Counter[str](),
        Counter[tuple[str, str]](),
        Counter[str](),
        Counter[str](),
    )
    examples: dict[str, str] = {}
    for one in found:
        statuses[one.status] += bool(one.words) or one.status == REFUSED
        words.update(one.words)
        cues.update(one.cues)
        spoiled.update(one.spoilers)
        for word in one.spoilers:
            examples[word] = min(examples.get(word, one.example), one.example, key=len)
    seen, kinds = Counter[str](), Counter[str]()
    for (word, kind), count in words.items():
        seen[word] += count
        kinds[kind] += count
    spoilers = (Spoiler(word, n, seen[word], examples[word]) for word, n in spoiled.items())
    return Coverage(
        statuses.total(),
        statuses[FULL],
        statuses[REFUSED],
        kinds[KNOWN],
        kinds[GUESSED],
        kinds[UNKNOWN],
        cues.total(),
        cues.total() - cues[""],
        {name: cues[name] for name in negation_functors(lexicon)},
        tuple(sorted(spoilers, key=lambda s: (-s.spoiled, s.seen, s.word))),
    )


def shortfalls(coverage: Coverage, floors: dict[str, float]) -> list[str]:
    """Each share that is below its floor. A text without sentences reaches none."""
    if not coverage.sentences:
        return ["the text has no sentences"] * any(floors.values())
    shares = coverage.shares
    return [
        f"{name} is {share:.2%}, below the minimum of {floor:.2%}"
        for name, floor in floors.items()
        if (share := shares[name]) is not None and share < floor
    ]
