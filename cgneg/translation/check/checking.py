"""Did a translation keep each negation?"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.formats.bilingual import Segment
from cgneg.parser import Parser
from cgneg.parsing.words import words_of
from cgneg.translation.check.linking import View, view_of
from cgneg.translation.check.matching import unmatched
from cgneg.translation.check.paraphrases import wordings_of
from cgneg.translation.check.segments import ENGLISH, Denial, Spans, cue_words, side_of
from cgneg.translation.hints.hint_formats import analysed

OK, DROPPED, ADDED, MOVED, UNCHECKED = VERDICTS = "ok", "dropped", "added", "moved", "unchecked"
MAX_TOKENS, MAX_NEGATIONS = 2000, 100  # on one side of a pair


class Finding(NamedTuple):
    verdict: str
    reason: str
    source: Spans
    target: Spans


class Comparison(NamedTuple):
    pair: Segment
    findings: Sequence[Finding] = ()
    source: Sequence[Spans] = ()  # of all its negations
    target: Sequence[Spans] = ()

    @property
    def verdict(self) -> str:
        return self.findings[0].verdict if self.findings else OK

    @property
    def reason(self) -> str:
        return "; ".join(finding.reason for finding in self.findings)


class Checker(NamedTuple):
    source: Parser
    target: Parser

    def check(self, pairs: Sequence[Segment]) -> list[Comparison]:
        """A pair is parsed only if one of its sides has a word that could negate."""
        wanted = [
            pair
            for pair in pairs
            if _may_negate(self.source, pair.source) or _may_negate(self.target, pair.target)
        ]
        sources = analysed(self.source, [pair.source for pair in wanted])
        targets = analysed(self.target, [pair.target for pair in wanted])
        found = dict(zip(wanted, map(self._compared, wanted, sources, targets), strict=True))
        return [found.get(pair) or Comparison(pair) for pair in pairs]

    def _compared(
        self, pair: Segment, source: list[Analysis], target: list[Analysis]
    ) -> Comparison:
        if error := _refusal(source) or _refusal(target):
            return Comparison(pair, [Finding(UNCHECKED, error, {}, {})])
        view = view_of(
            side_of(pair.source, source, self.source.language),
            side_of(pair.target, target, self.target.language),
        )
        findings = [_finding(view, *two) for two in zip_longest(*unmatched(view))]
        spans = ([denial.spans for denial in side.denials] for side in (view.own, view.other))
        return Comparison(pair, findings, *spans)


def checker_for(source: Parser) -> Checker:
    """Into English; from English, into Dutch."""
    wordings_of(source.language)  # which refuses a language that has none
    return Checker(source, Parser("nl" if source.language == ENGLISH else ENGLISH))


def _may_negate(parser: Parser, text: str) -> bool:
    return any(map(_negative_words(parser), text.split()))


@lru_cache(4)
def _negative_words(parser: Parser) -> Callable[[str], bool]:
    """Most pairs end here, so each word is looked at once."""
    cues = cue_words(parser.lexicon).union(wordings_of(parser.language).implied)
    affixes = parser.lookup.affixes

    @lru_cache(1 << 16)
    def is_negative(word: str) -> bool:
        return any(form in cues or affixes(form) for form in words_of(parser.tokenise(word)).folded)

    return is_negative


def _refusal(sentences: Sequence[Analysis]) -> str:
    if (size := sum(len(sentence.tokens) for sentence in sentences)) > MAX_TOKENS:
        return f"a side may have {MAX_TOKENS:,} tokens, and this has {size:,}"
    if (count := sum(len(sentence.negations) for sentence in sentences)) > MAX_NEGATIONS:
        return f"a side may have {MAX_NEGATIONS} negations, and this has {count}"
    return next((sentence.error for sentence in sentences if sentence.error), "")


def _finding(view: View, lost: Denial | None, new: Denial | None) -> Finding:
    if lost and new:
        reason = f"{lost.says}, but in the translation {new.says}"
        return Finding(MOVED, reason, lost.spans, new.spans)
    if lost:
        reason = f"{lost.says}, but the translation has no negation for it"
        return Finding(DROPPED, reason, lost.spans, _counterpart(view, lost))
    assert new
    reason = f"{new.says} in the translation, but the source has no negation for it"
    return Finding(ADDED, reason, _counterpart(view.reversed, new), new.spans)


def _counterpart(view: View, denial: Denial) -> Spans:
    """The words of the other side that should have been negated."""
    words = [view.other.words[j] for j in sorted(view.images(denial.core))]
    return {"cue": [], "predicate": [(word.start, word.end) for word in words], "scope": []}
