"""All that cgneg knows of one language, loaded: its lexicon, its rules and its model."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cgneg.errors import CgnegError, UsageError
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.loading import load_lexicon
from cgneg.lexicon.lookup import Lookup
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.respelling import Respeller
from cgneg.parsing.rules import Rules
from cgneg.parsing.words import tokeniser
from cgneg.recursion import recursive
from cgneg.resources import language_folder
from cgneg.semantics.composition.composer import Composer
from cgneg.stages import collector_paused
from cgneg.text.sentences import paragraphs, sentence_ranges, sentences_in
from cgneg.text.spelling import fold
from cgneg.text.tokens import Token
from cgneg.transfer.transfer_rules import TransferRules, rules_of

if TYPE_CHECKING:
    from cgneg.parsing.calculus.lambek_parser import LambekParser
    from cgneg.parsing.search import Search
    from cgneg.semantics.denial import DenyingWords

PathName = str | PathLike[str]
WINDOW = 200_000  # characters that are tokenised at once: tokens take far more memory than text


class Grammar:
    """What an `Analysis` consults. A `Parser` is a grammar that also makes the analyses."""

    def __init__(
        self,
        language: PathName = "nl",
        lexicons: Iterable[PathName | Lexicon] = (),
        only: bool = False,
        lambek: bool = False,
    ) -> None:
        self._added = _resolved(lexicons)
        if only and not self._added:
            raise UsageError("`only` needs a lexicon to use: name one with `lexicons`")
        if lambek and not only:
            raise UsageError("`lambek` needs `only`: the calculus takes a lexicon of your own")
        self._only, self._lambek = only, lambek
        self._folder = language_folder(language)
        self.lexicon = load_lexicon(None if only else self._folder, self._added)
        self.language = min(self.lexicon.members("language"), default=self._folder.name)
        self._compile()

    @recursive
    @collector_paused()
    def _compile(self) -> None:
        self.rules = Rules(self.lexicon)
        self.composer = Composer(self.lexicon)
        has_model = not self._only and (self._folder / "tagger.onnx").exists()
        self.lookup = Lookup(self.lexicon, self._is_known, derives_words=not has_model)
        self._tokenise = tokeniser(self.lexicon, self.lookup.may_negate)
        self.words = Respeller(self.lexicon, self._is_known)  # from tokens to their `Words`
        self.search: Search | None = None  # the model, where there is one
        if has_model:
            from cgneg.parsing import search

            self.search = search.Search(self._folder, self.lookup, self.rules)
        self.calculus = self.lambek_parser() if self._lambek else None  # if it parses in that
        if not self._lambek:
            _refuse_products(self.lexicon)

    def lambek_parser(self) -> "LambekParser":
        """What proves sentences from this lexicon in the Lambek calculus."""
        from cgneg.parsing.calculus.lambek_parser import LambekParser
        from cgneg.semantics.composition.proof_values import meaning_of_step

        return LambekParser(self.lookup, partial(meaning_of_step, self.composer))

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle only the arguments: another process loads its own copy, once."""
        return _loaded, (type(self), str(self._folder), self._added, self._only, self._lambek)

    @property
    def transfers(self) -> bool:
        """Whether this language has rules for English."""
        return rules_of(self.language, self._folder) is not None

    @property
    def transfer_rules(self) -> TransferRules:
        """The rules for English. It is an error to ask a language that has none."""
        if rules := rules_of(self.language, self._folder):
            return rules
        raise CgnegError(f"cgneg has no rules that turn {self.language} into English")

    def knows(self, leaf: Leaf, tokens: tuple[Token, ...]) -> bool:
        """Whether the lexicon or the model has met this word of a derivation."""
        if leaf.entry.words:
            return True
        return self.search is not None and self._is_known(fold(tokens[leaf.head].text))

    def _is_known(self, word: str) -> bool:
        if word in self.lexicon.by_word:
            return True
        return self.search is not None and self.search.model.features.knows(word)

    def may_deny(self, words: Sequence[str]) -> bool:
        """Whether any parse of these folded tokens could have a negation or a denying word."""
        return self.lookup.may_negate(words) or self._denying_words.may_deny(words)

    @cached_property
    def _denying_words(self) -> "DenyingWords":
        from cgneg.semantics.denial import DenyingWords

        return DenyingWords(self.lexicon, self.search.model if self.search else None)

    def tokenise(self, text: str) -> tuple[Token, ...]:
        """Split a sentence into tokens."""
        return self._tokenise(text)

    def sentences(self, lines: str | Iterable[str]) -> Iterator[str]:
        """Split running text into sentences."""
        for paragraph in paragraphs(lines.splitlines() if isinstance(lines, str) else lines):
            if len(paragraph) <= WINDOW:
                yield from sentences_in([paragraph], self.tokenise)
            else:
                yield from _sentences_by_window(paragraph, self.tokenise)


def _sentences_by_window(
    paragraph: str, tokenise: Callable[[str], Sequence[Token]]
) -> Iterator[str]:
    """Split a very long paragraph, in windows that overlap."""
    start = None  # of the sentence that is not finished yet
    at = 0  # where the window starts
    while True:
        tokens = tokenise(paragraph[at : at + WINDOW])
        spans = [(at + tokens[a].start, at + tokens[b - 1].end) for a, b in sentence_ranges(tokens)]
        is_last = at + WINDOW >= len(paragraph)
        # The window's end may have cut its last sentence short, so that one is read again.
        for first, end in spans if is_last else spans[:-1]:
            yield paragraph[first if start is None else start : end]
            start = None
        if is_last:
            if start is not None:
                yield paragraph[start:].rstrip()
            return
        if len(spans) > 1:
            at, _ = spans[-1]
        else:
            if spans and start is None:
                start, _ = spans[0]
            at += WINDOW // 2


def _refuse_products(lexicon: Lexicon) -> None:
    """The chart cannot take a phrase apart again, so it has no use for a product as a result."""
    for entry, (formula, parts) in lexicon.as_written.items():
        if parts:
            line = f"{' '.join(entry.words)} : {formula}"
            raise UsageError(f"{line} gives a product, which needs `only` and `lambek`")


def _resolved(lexicons: Iterable[PathName | Lexicon]) -> tuple[Path | Lexicon, ...]:
    """Make the paths absolute, for processes that work in another folder."""
    given = [lexicons] if isinstance(lexicons, str | PathLike) else lexicons
    return tuple(each if isinstance(each, Lexicon) else Path(each).resolve() for each in given)


@lru_cache(4)
def _loaded(
    kind: type[Grammar], folder: str, lexicons: tuple[Path | Lexicon, ...], only: bool, lambek: bool
) -> Grammar:
    return kind(folder, lexicons, only, lambek)
