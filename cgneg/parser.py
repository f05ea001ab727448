"""The way of a sentence, from text to analysis."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cgneg.analysis import FRAGMENTS, FULL, REFUSED, SKIPPED, Analysis
from cgneg.errors import CgnegError, LimitError, refusal
from cgneg.lexicon import copy_bound
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.language_detection import Languages
from cgneg.lexicon.loading import load_lexicon
from cgneg.lexicon.lookup import Lookup
from cgneg.logic.terms import canonical, unanchored
from cgneg.parsing.dependencies import dependencies
from cgneg.parsing.derivations import Derivation, Leaf
from cgneg.parsing.forest import Forest, distinct
from cgneg.parsing.rules import Rules
from cgneg.parsing.words import Words, words_of
from cgneg.resources import language_folder
from cgneg.semantics.composition import Composer
from cgneg.semantics.negations import marks_of, negation_of
from cgneg.semantics.scope.discharge import discharge
from cgneg.text.spelling import fold
from cgneg.text.tokens import Token, paragraphs, sentences, tokenise
from cgneg.transfer import transfer_rules as transfer

if TYPE_CHECKING:
    from cgneg.parsing.search import Scored, Search

MAX_TOKENS, MAX_WORD = 400, 2000  # a web address can be that long
RUNNER_UP_MARGIN = 8.0
SAMPLED_PARSES = 16
PathName = str | PathLike[str]
Unit = str | tuple[str, tuple[Token, ...]]  # a sentence, or a sentence with its tokens


class Parser:
    """A language's lexicon and model, with `lexicons` added; with `only`, those files alone.

    `language` is a bundled one, or a folder that `cgneg train` wrote.
    """

    def __init__(
        self,
        language: PathName = "nl",
        lexicons: Iterable[PathName | Lexicon] = (),
        only: bool = False,
    ) -> None:
        given = [lexicons] if isinstance(lexicons, str | PathLike) else lexicons
        added = tuple(x if isinstance(x, Lexicon) else Path(x).resolve() for x in given)
        if only and not added:
            raise CgnegError("--only needs a lexicon to use: name one with --lexicon")
        folder = language_folder(language)
        self.lexicon = load_lexicon(None if only else folder, added)
        self._copying = copy_bound.copiers(self.lexicon) if added else {}
        self.language = min(self.lexicon.members("language"), default=folder.name)
        self._languages = Languages(self.lexicon, self.language)
        self._folder, self._recipe = folder, (str(folder), added, only)
        # Derivations and terms are walked recursively, a few calls for each word.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 25 * MAX_TOKENS))
        self.rules, self.composer = Rules(self.lexicon), Composer(self.lexicon)
        self.lookup = Lookup(self.lexicon, self._is_known)
        self.search: Search | None = None
        if not only and (folder / "tagger.onnx").exists():
            from cgneg.parsing import search

            self.search = search.Search(folder, self.lookup, self.rules)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process builds its own, once."""
        return _rebuilt, self._recipe

    @property
    def transfers(self) -> bool:
        """Whether this language has rules for English."""
        return transfer.rules_of(self.language, self._folder) is not None

    @property
    def transfer_rules(self) -> transfer.TransferRules:
        if rules := transfer.rules_of(self.language, self._folder):
            return rules
        raise CgnegError(f"cgneg has no rules that turn {self.language} into English")

    def _is_known(self, word: str) -> bool:
        return word in self.lexicon.by_word or bool(
            self.search and self.search.model.features.knows(word)
        )

    def knows(self, leaf: Leaf, tokens: tuple[Token, ...]) -> bool:
        return bool(leaf.entry.words) or (
            bool(self.search) and self._is_known(fold(tokens[leaf.head].text))
        )

    def tokenise(self, text: str) -> tuple[Token, ...]:
        return tokenise(text, *map(self.lexicon.members, ("abbreviation", "contraction")))

    def sentences(self, lines: str | Iterable[str]) -> Iterator[str]:
        """Split running text."""
        for paragraph in paragraphs(lines.splitlines() if isinstance(lines, str) else lines):
            for start, end in sentences(paragraph, self.lexicon.members("abbreviation")):
                yield paragraph[start:end]

    def parse(self, text: str) -> Analysis:
        """The best analysis of one sentence."""
        return self.parse_batch([text])[0]

    def parse_batch(self, units: Sequence[Unit], skip: bool = False) -> list[Analysis]:
        """Faster than one by one, with the same results. With `skip`, only what may hold a cue."""
        return list(self.analyses(units, skip))

    def analyses(self, units: Sequence[Unit], skip: bool = False) -> Iterator[Analysis]:
        """The same, lazily: an analysis that is used at once is still in the processor's cache."""
        given = [self._words(unit) for unit in units]
        settled = [self._unparsed(text, words, skip) for text, words in given]
        waiting = [words for (_, words), done in zip(given, settled, strict=True) if not done]
        scored = self.search.score(waiting) if self.search else None
        for (text, words), done in zip(given, settled, strict=True):
            try:
                yield done or (
                    self._likeliest(text, next(scored)) if scored else self._first(text, words)
                )
            except Exception as error:
                yield Analysis(text, words.tokens, REFUSED, self, error=refusal(error))

    def _words(self, unit: Unit) -> tuple[str, Words]:
        text, tokens = (unit, self.tokenise(unit)) if isinstance(unit, str) else unit
        return text, words_of(tokens)

    def _unparsed(self, text: str, words: Words, skip: bool) -> Analysis | None:
        if error := self._languages.refusal(words.folded, len(words.places)):
            return Analysis(text, words.tokens, REFUSED, self, error=error)
        if skip and not self.lookup.may_negate(words.folded):
            return Analysis(text, words.tokens, SKIPPED, self)
        if error := self._past_limit(text, words):
            return Analysis(text, words.tokens, REFUSED, self, error=error)
        return None if words.places else Analysis(text, words.tokens, FRAGMENTS, self)

    def _past_limit(self, text: str, words: Words) -> str:
        if len(words.tokens) > MAX_TOKENS:
            return f"a sentence may have {MAX_TOKENS} tokens, and this has {len(words.tokens):,}"
        if len(text) > MAX_WORD and (longest := max(map(len, words.folded), default=0)) > MAX_WORD:
            return f"a word may have {MAX_WORD:,} characters, and one here has {longest:,}"
        return copy_bound.refusal(words.folded, self._copying) if self._copying else ""

    def parses(self, unit: Unit) -> Iterator[Analysis]:
        """Full parses, lazily, one for each meaning: all without a model, the best few with one."""
        text, words = self._words(unit)
        if (unparsed := self._unparsed(text, words, skip=False)) and unparsed.error:
            raise LimitError(unparsed.error)
        if self.search and words.places:
            (scored,) = self.search.score([words])
            best, cost = self.search.best(scored)
            found = self.search.runners_up(scored, best, cost + RUNNER_UP_MARGIN)
            return self._distinct(text, words, iter([best, *found] if best.root else []))
        return self._all(text, Forest(words, self.lookup, self.rules))

    def parse_many(self, lines: Iterable[str], jobs: int = 1) -> Iterator[Analysis]:
        """One analysis for each line, in order. Lines are read a batch at a time."""
        from cgneg.batches import mapped

        for analysis in mapped(self.parse_batch, (line.rstrip("\r\n") for line in lines), jobs):
            yield analysis if analysis.parser is self else replace(analysis, parser=self)

    def interpret(self, text: str, tokens: tuple[Token, ...], derivation: Derivation) -> Analysis:
        return self._interpret(text, tokens, derivation)[0]

    def _interpret(
        self, text: str, tokens: tuple[Token, ...], derivation: Derivation
    ) -> tuple[Analysis, int]:
        tree = dependencies(derivation, len(tokens))
        composed = self.composer.term(derivation, tree)
        marks = marks_of(derivation.leaves, self.composer.is_silent)
        term, reaches = discharge(composed, marks, self.lexicon)
        found = (
            negation_of(r, tokens, derivation.leaves, tree, self.composer.negates) for r in reaches
        )
        status, negations = FULL if derivation.root else FRAGMENTS, tuple(filter(None, found))
        return Analysis(
            text, tokens, status, self, derivation, negations, "", composed, term, tree
        ), marks.verbs

    def _likeliest(self, text: str, scored: "Scored") -> Analysis:
        from cgneg.parsing.search import SECOND_LOOKS
        from cgneg.semantics.confidence import assess

        search = self.search
        assert search
        best, cost = search.best(scored)
        analysis, verbs = self._interpret(text, scored.words.tokens, best)
        if not analysis.negations:
            return analysis
        assessed = [
            (n, *assess(n, verbs, best, cost, scored, search, i < SECOND_LOOKS))
            for i, n in enumerate(analysis.negations)
        ]
        negations = tuple(n._replace(confidence=confidence) for n, confidence, _ in assessed)
        return replace(
            analysis, negations=negations, rival_derivations=tuple(r for *_, r in assessed if r)
        )

    def _first(self, text: str, words: Words) -> Analysis:
        """With no model to rank them, confidence is the share of the first parses that agree."""
        forest = Forest(words, self.lookup, self.rules)
        parses = self._all(text, forest)
        first = next(parses, None) or self.interpret(text, words.tokens, forest.fragments())
        sample = [first, *islice(parses, SAMPLED_PARSES - 1 if first.negations else 0)]
        readings = [{(n.cue, n.predicate) for n in analysis.negations} for analysis in sample]
        shares = (
            sum((n.cue, n.predicate) in r for r in readings) / len(sample) for n in first.negations
        )
        negations = tuple(
            n._replace(confidence=s) for n, s in zip(first.negations, shares, strict=True)
        )
        rivals = [
            a.derivation for a, own in zip(sample, readings, strict=True) if own != readings[0]
        ]
        return replace(first, negations=negations, rival_derivations=tuple(rivals[:1]))

    def _all(self, text: str, forest: Forest) -> Iterator[Analysis]:
        found = forest.derivations(lambda node: unanchored(canonical(self.composer.phrase(node))))
        return self._distinct(text, forest.words, found)

    def _distinct(self, text: str, words: Words, found: Iterator[Derivation]) -> Iterator[Analysis]:
        analyses = (self.interpret(text, words.tokens, derivation) for derivation in found)
        return distinct(analyses, lambda analysis: analysis.formula)


@lru_cache(4)
def _rebuilt(folder: str, lexicons: tuple[Path | Lexicon, ...], only: bool) -> Parser:
    return Parser(folder, lexicons, only)
