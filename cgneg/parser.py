"""The way of a sentence, from text to analysis: tokens, limits, a derivation, its meaning."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cgneg.analysis import FRAGMENTS, REFUSED, SKIPPED, Analysis, analysis_of, status_of
from cgneg.errors import LimitError, UsageError, refusal
from cgneg.files import read_lines
from cgneg.grammar import Grammar, PathName
from cgneg.lexicon import copy_bound
from cgneg.lexicon.entries import Lexicon
from cgneg.logic.distinct import distinct
from cgneg.logic.terms import Term, canonical, unanchored
from cgneg.parsing.derivations import Derivation, Node
from cgneg.parsing.forest import Forest
from cgneg.parsing.words import Words
from cgneg.recursion import each_with_room, recursive
from cgneg.semantics.interpretation import (
    with_model_confidence,
    with_sample_confidence,
)
from cgneg.stages import Failure, collector_paused, stage
from cgneg.tally import Fate, note
from cgneg.text.languages import LanguageDetector
from cgneg.text.tokens import Token

if TYPE_CHECKING:
    from cgneg.parsing.search import Choice, Scored, Search

MAX_TOKENS = 400
MAX_WORD = 2000  # characters: a web address can be that long
MAX_SENTENCE = 100_000  # characters: a longer one is not even split into tokens
GROUP_TOKENS = 4000  # of the sentences that go through the stages together, which bounds memory
RUNNER_UP_MARGIN = 8.0  # a parse that costs this much more than the best is not listed
SAMPLED_PARSES = 16  # without a model, confidence is the agreement among so many

Unit = str | tuple[str, tuple[Token, ...]]  # a sentence, or a sentence with its tokens
TextOrUnits = str | PathLike[str] | Iterable[Unit]  # running text, a file of it, or sentences


class _Admitted(NamedTuple):
    """A sentence that is within the limits, and waits to be parsed."""

    text: str
    words: Words


class Parser(Grammar):
    """A language's lexicon and model, with `lexicons` added; with `only`, those files alone.

    `language` is a bundled one, or a folder that `cgneg train` wrote. With `lambek`, which needs
    `only`, a sentence is proved in the Lambek calculus.
    """

    def __init__(
        self,
        language: PathName = "nl",
        lexicons: Iterable[PathName | Lexicon] = (),
        only: bool = False,
        lambek: bool = False,
    ) -> None:
        super().__init__(language, lexicons, only, lambek)
        self._copying = copy_bound.copiers(self.lexicon) if self._added else {}
        self._languages = LanguageDetector(self.lexicon.sets)

    def parse(self, text: str) -> Analysis:
        """The best analysis of one sentence."""
        if not isinstance(text, str):
            raise UsageError(f"a sentence must be a string, not {type(text).__name__}")
        (analysis,) = self.analyses([text])
        return analysis

    def parse_many(self, lines: Iterable[str], jobs: int = 1) -> Iterator[Analysis]:
        """One analysis for each line, lazily and in order, on `jobs` processes."""
        from cgneg.batches import mapped

        analyses = mapped(self.parse_batch, each_line(lines), jobs)
        # An analysis from another process comes with a copy of this parser.
        return (a if a.grammar is self else replace(a, grammar=self) for a in analyses)

    def parse_batch(self, units: Sequence[Unit], skip: bool = False) -> list[Analysis]:
        """The same as `analyses`, as a list."""
        return list(self.analyses(units, skip))

    @recursive
    def analyses(
        self, units: Sequence[Unit], skip: bool = False, terms: bool = True
    ) -> Iterator[Analysis]:
        """The best analysis of each sentence: faster than one by one, with the same results.

        With `skip`, a sentence that can neither negate nor deny is not parsed. Without `terms`,
        one that cannot negate may get only its derivation. Whatever goes wrong with one sentence
        refuses that sentence alone.
        """
        screened = [self._screened(unit, skip) for unit in units]
        parsed = self._parsed([each for each in screened if isinstance(each, _Admitted)], terms)
        for each in screened:
            analysis = next(parsed) if isinstance(each, _Admitted) else each
            if analysis.status == REFUSED:
                note(Fate.REFUSED)
            elif analysis.tokens:
                note(Fate.ANALYSED)
            yield analysis

    @recursive
    def parses(self, unit: Unit) -> Iterator[Analysis]:
        """Full parses, lazily, one for each meaning: all without a model, the best few with one."""
        sentence = self._screened(unit, skip=False)
        if isinstance(sentence, Analysis):
            if sentence.error:
                raise LimitError(sentence.error)
            return iter(())
        if self.search:
            derivations = _best_few(sentence.words, self.search)
        elif self.calculus:
            derivations = self.calculus.derivations(sentence.words)
        else:
            derivations = self._all(Forest(sentence.words, self.lookup, self.rules))
        return each_with_room(self._one_for_each_meaning(sentence, derivations))

    def interpret(self, text: str, tokens: tuple[Token, ...], derivation: Derivation) -> Analysis:
        """The analysis that a given derivation of this sentence leads to."""
        return analysis_of(derivation, text, tokens, self)

    # Before the search

    def _screened(self, unit: Unit, skip: bool) -> _Admitted | Analysis:
        """Admit a sentence to the search, or give at once the analysis of one that needs none."""
        text, tokens = (unit, None) if isinstance(unit, str) else unit
        try:
            if tokens is None:
                _check_length(text)
                tokens = self.tokenise(text)
            words = self.words(tokens)
            if reason := self._languages.refusal(tokens, words.folded, self.language):
                return self._refused(text, tokens, reason)
            if skip and not self.may_deny(words.folded):
                return Analysis(text, tokens, SKIPPED, self)
            self._check_limits(text, words)
        except Exception as error:
            return self._refused(text, tokens or (), refusal(error))
        return _Admitted(text, words) if words.places else Analysis(text, tokens, FRAGMENTS, self)

    def _check_limits(self, text: str, words: Words) -> None:
        if (count := len(words.tokens)) > MAX_TOKENS:
            raise LimitError(f"a sentence may have {MAX_TOKENS} tokens, and this has {count:,}")
        if len(text) > MAX_WORD and (size := max(map(len, words.folded), default=0)) > MAX_WORD:
            raise LimitError(f"a word may have {MAX_WORD:,} characters, and one here has {size:,}")
        if self._copying and (reason := copy_bound.refusal(words.folded, self._copying)):
            raise LimitError(reason)

    def _refused(self, text: str, tokens: tuple[Token, ...], reason: str) -> Analysis:
        return Analysis(text, tokens, REFUSED, self, error=reason)

    # The search

    def _parsed(self, sentences: list[_Admitted], terms: bool) -> Iterator[Analysis]:
        for group in _groups(sentences):
            if self.search:
                analyses = self._likeliest(group, self.search, terms)
            else:
                analyses = stage(self._first, group)
            for (text, words), analysis in zip(group, analyses, strict=True):
                if isinstance(analysis, Failure):
                    yield self._refused(text, words.tokens, analysis.reason)
                else:
                    yield analysis

    @collector_paused()
    def _likeliest(
        self, sentences: list[_Admitted], search: "Search", terms: bool
    ) -> list[Analysis | Failure]:
        """For each sentence, the parse that the model ranks highest."""
        words = [sentence.words for sentence in sentences]
        scored = stage(partial(_next_scored, search.score(words), search), words)
        choices = stage(search.reconsidered, stage(search.best, scored))
        analyses = stage(partial(self._analysis_for, terms), choices, sentences)
        return stage(partial(_with_confidence, search), analyses, choices)

    def _analysis_for(self, terms: bool, choice: "Choice", sentence: _Admitted) -> Analysis:
        (text, words), derivation = sentence, choice.derivation
        if terms or self.lookup.may_negate(words.folded):
            return self.interpret(text, words.tokens, derivation)
        return Analysis(text, words.tokens, status_of(derivation), self, derivation)

    def _first(self, sentence: _Admitted) -> Analysis:
        """Without a model: the first full parse, or else the fewest fragments."""
        forest = cache(lambda: Forest(sentence.words, self.lookup, self.rules))
        if self.calculus:
            found = self.calculus.derivations(sentence.words, as_sample=True)
        else:
            found = self._all(forest())
        parses = self._one_for_each_meaning(sentence, found)
        first = next(parses, None)
        if first is None:
            first = self.interpret(sentence.text, sentence.words.tokens, forest().fragments())
        if not first.negations:
            return first
        others = []
        with suppress(LimitError):  # a smaller sample will do
            for other in islice(parses, SAMPLED_PARSES - 1):
                others.append((other.derivation, other.meaning))
        return replace(first, meaning=with_sample_confidence(first.meaning, others))

    def _all(self, forest: Forest) -> Iterator[Derivation]:
        """The forest's derivations, with phrases that mean the same counted as one."""

        def meaning_of(phrase: Node) -> Term:
            return unanchored(canonical(self.composer.phrase(phrase)))

        return forest.derivations(meaning_of)

    def _one_for_each_meaning(
        self, sentence: _Admitted, derivations: Iterable[Derivation]
    ) -> Iterator[Analysis]:
        analyses = (self.interpret(sentence.text, sentence.words.tokens, d) for d in derivations)
        return distinct(analyses, lambda analysis: analysis.formula)


@lru_cache(4)
def bundled_parser(language: str) -> Parser:
    """A language's parser with nothing added. The last few that were asked for are kept."""
    return Parser(language)


def parse(sentence: str, language: str = "nl") -> Analysis:
    """The best analysis of one sentence, with the language's bundled lexicon and model."""
    return bundled_parser(language).parse(sentence)


def units_of(text: TextOrUnits, parser: Grammar) -> Iterable[Unit]:
    """Split a string, or the file at a path, into sentences. Take anything else item by item."""
    if isinstance(text, str):
        return parser.sentences(text)
    if isinstance(text, PathLike):
        return parser.sentences(read_lines(Path(text)))
    return (
        unit if isinstance(unit, tuple) else _stripped(unit, index, "text")
        for index, unit in enumerate(text)
    )


def each_line(lines: Iterable[str], argument: str = "lines") -> Iterator[str]:
    """A caller's lines without their endings. One string is refused, not read letter by letter."""
    if isinstance(lines, str | bytes | PathLike):
        raise UsageError(
            f"`{argument}` takes several sentences, as a list or an open file, not one"
            f" {type(lines).__name__}: for running text, pass Parser.sentences(text)"
        )
    return (_stripped(line, index, argument) for index, line in enumerate(lines))


def _stripped(line: object, index: int, argument: str) -> str:
    if not isinstance(line, str):
        kind = type(line).__name__
        raise UsageError(f"item {index} of `{argument}` must be a string, not {kind}")
    return line.rstrip("\r\n")


def _check_length(text: str) -> None:
    if len(text) > MAX_SENTENCE:
        limit = f"a sentence may have {MAX_SENTENCE:,} characters"
        raise LimitError(f"{limit}, and this has {len(text):,}")


def _groups(sentences: list[_Admitted]) -> Iterator[list[_Admitted]]:
    """The sentences in order, in lists of about GROUP_TOKENS."""
    group, size = [], 0
    for sentence in sentences:
        group.append(sentence)
        size += len(sentence.words.tokens)
        if size >= GROUP_TOKENS:
            yield group
            group, size = [], 0
    if group:
        yield group


def _with_confidence(search: "Search", analysis: Analysis, choice: "Choice") -> Analysis:
    meaning = with_model_confidence(analysis.meaning, choice, search)
    return analysis if meaning is analysis.meaning else replace(analysis, meaning=meaning)


def _next_scored(batch: Iterator["Scored"], search: "Search", words: Words) -> "Scored":
    """Take a sentence's scores from its batch, or score it alone once the batch has failed."""
    try:
        return next(batch)
    except Exception:  # the sentence that is to blame will fail again
        (scored,) = search.score([words])
        return scored


def _best_few(words: Words, search: "Search") -> Iterator[Derivation]:
    """The model's best full parse and its runners-up, or nothing if there is no full parse."""
    (scored,) = search.score([words])
    first = search.best(scored)
    best, cost, scored = search.reconsidered(first)
    if best.root:
        yield best
        if first.derivation.root and first.derivation is not best:
            yield first.derivation  # the costs that set it aside would never give it again
        yield from search.runners_up(scored, best, cost + RUNNER_UP_MARGIN)
