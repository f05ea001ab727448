"""Did a translation keep each negation? From pairs of texts to verdicts."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.errors import LimitError, refusal
from cgneg.formats.bilingual import Segment
from cgneg.formats.spans import Stretch
from cgneg.lexicon.cues import cue_words
from cgneg.parser import Parser
from cgneg.parsing.words import words_of
from cgneg.tally import Fate, note
from cgneg.translation.check.linking import View, view_of
from cgneg.translation.check.matching import unmatched
from cgneg.translation.check.paraphrases import wordings_of
from cgneg.translation.check.segments import Denial, Spans
from cgneg.translation.check.side_reading import side_of
from cgneg.translation.direction import counterpart, parser_for
from cgneg.translation.segment_parsing import analysed

VERDICTS = "ok", "dropped", "added", "moved", "changed", "unchecked"
OK, DROPPED, ADDED, MOVED, CHANGED, UNCHECKED = VERDICTS
ERROR, WARNING = SEVERITIES = "error", "warning"  # the graver first
Opposites = frozenset[tuple[str, str]]  # pairs of words or phrases, each Dutch or English
MAX_TOKENS, MAX_NEGATIONS = 2000, 100  # on one side of a pair


class Finding(NamedTuple):
    """One fault in a translation, with the characters that it concerns on each side."""

    verdict: str
    reason: str
    source: Spans
    target: Spans
    severity: str = WARNING


class Comparison(NamedTuple):
    """The outcome of the check for one pair."""

    pair: Segment
    findings: Sequence[Finding] = ()  # errors first
    source: Sequence[Spans] = ()  # of all its negations
    target: Sequence[Spans] = ()

    @property
    def verdict(self) -> str:
        """That of the first finding, or ok."""
        return self.findings[0].verdict if self.findings else OK

    @property
    def severity(self) -> str | None:
        """That of the gravest finding, if there is one."""
        return self.findings[0].severity if self.findings else None

    @property
    def reason(self) -> str:
        """The reasons of all findings, on one line."""
        return "; ".join(finding.reason for finding in self.findings)


class Checker(NamedTuple):
    """A parser for each side, and the user's own opposites."""

    source: Parser
    target: Parser
    opposites: Opposites = frozenset()

    def check(self, pairs: Sequence[Segment]) -> list[Comparison]:
        """Check a batch. A pair is parsed only if one of its sides has a word that could negate."""
        wanted = [
            pair
            for pair in pairs
            if _may_negate(self.source, pair.source) or _may_negate(self.target, pair.target)
        ]
        note(Fate.ANALYSED, len(pairs) - len(wanted))
        sources = analysed(self.source, [pair.source for pair in wanted])
        targets = analysed(self.target, [pair.target for pair in wanted])
        found = dict(zip(wanted, map(self._compared, wanted, sources, targets), strict=True))
        return [found.get(pair) or Comparison(pair) for pair in pairs]

    def _compared(
        self, pair: Segment, source: list[Analysis], target: list[Analysis]
    ) -> Comparison:
        try:
            _require_checkable(source)
            _require_checkable(target)
            source_side = side_of(pair.source, source, self.source)
            target_side = side_of(pair.target, target, self.target)
            view = view_of(source_side, target_side)
            findings = [_finding(view, lost, new) for lost, new in zip_longest(*unmatched(view))]
        except Exception as error:
            return Comparison(pair, [Finding(UNCHECKED, refusal(error), {}, {})])
        return Comparison(
            pair,
            sorted(findings, key=lambda finding: SEVERITIES.index(finding.severity)),
            source=[denial.spans for denial in source_side.denials],
            target=[denial.spans for denial in target_side.denials],
        )


def checker_for(source: Parser, opposites: Opposites = frozenset()) -> Checker:
    """A checker from this parser's language into English; from English, into Dutch."""
    wordings_of(source.language, source.lexicon)  # which refuses a language that has none
    return Checker(source, parser_for(counterpart(source.language)), opposites)


def _may_negate(parser: Parser, text: str) -> bool:
    return any(map(_negative_word_test(parser), text.split()))


@lru_cache(4)
def _negative_word_test(parser: Parser) -> Callable[[str], bool]:
    """A test of what stands between two spaces. Most pairs end with it, so it keeps its answers."""
    cues = cue_words(parser.lexicon).union(wordings_of(parser.language, parser.lexicon).implied)
    affixes = parser.lookup.affixes

    @lru_cache(1 << 16)
    def is_negative(word: str) -> bool:
        return any(form in cues or affixes(form) for form in words_of(parser.tokenise(word)).folded)

    return is_negative


def _require_checkable(sentences: Sequence[Analysis]) -> None:
    if (size := sum(len(sentence.tokens) for sentence in sentences)) > MAX_TOKENS:
        raise LimitError(f"a side may have {MAX_TOKENS:,} tokens, and this has {size:,}")
    if (count := sum(len(sentence.negations) for sentence in sentences)) > MAX_NEGATIONS:
        raise LimitError(f"a side may have {MAX_NEGATIONS} negations, and this has {count}")
    for sentence in sentences:
        if sentence.error:
            raise LimitError(sentence.error)


def _finding(view: View, lost: Denial | None, new: Denial | None) -> Finding:
    if lost and new:
        reason = f"{lost.description}, but in the translation {new.description}"
        return Finding(MOVED, reason, lost.spans, new.spans)
    if lost:
        reason = f"{lost.description}, but the translation has no negation for it"
        return Finding(DROPPED, reason, lost.spans, _unnegated(view, lost), ERROR)
    assert new
    reason = f"{new.description} in the translation, but the source has no negation for it"
    return Finding(ADDED, reason, _unnegated(view.reversed, new), new.spans, ERROR)


def _unnegated(view: View, denial: Denial) -> Spans:
    """The words of the other side that should have been negated."""
    words = [view.other.words[place] for place in sorted(view.renderings(denial.negated))]
    return {"cue": [], "predicate": [Stretch(word.start, word.end) for word in words], "scope": []}
