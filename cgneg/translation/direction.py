"""Which languages a translator's file is in.

What a file declares comes first, and its words decide where it declares nothing. Nothing is
guessed in silence, because a pair that is checked the wrong way round always passes.
"""

import os
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from cgneg.errors import CgnegError, UsageError
from cgneg.formats.bilingual import Document, Segment
from cgneg.formats.markup import untagged
from cgneg.grammar import PathName
from cgneg.lexicon.loading import load_lexicon
from cgneg.parser import Parser, bundled_parser
from cgneg.resources import language_folder
from cgneg.text.languages import LanguageDetector, telling_words
from cgneg.text.tokens import tokenise

DUTCH, ENGLISH = LANGUAGES = "nl", "en"  # those with a full grammar and a model
SAMPLE, LONGEST = 200, 1000  # texts whose words are weighed, and characters of each
MARGIN = 3  # common words by which one direction must lead to overrule what was said of it

Language = PathName | Parser  # a bundled language, a trained folder, or a parser


class Direction(NamedTuple):
    """The languages of a source and of its translation."""

    source: str
    target: str

    @property
    def reversed(self) -> "Direction":
        return Direction(self.target, self.source)


def counterpart(language: str) -> str:
    """English is translated to and from Dutch, and any other language to and from English."""
    return DUTCH if language == ENGLISH else ENGLISH


def parser_for(language: Language) -> Parser:
    """The given parser, or one for the given language, which is built once."""
    return language if isinstance(language, Parser) else bundled_parser(os.fspath(language))


@cache
def _detector() -> LanguageDetector:
    return LanguageDetector(load_lexicon(language_folder(DUTCH)).sets)


def _words(texts: Iterable[str]) -> list[str]:
    sample = (untagged(text[:LONGEST]) for text in islice(texts, SAMPLE))
    return [word for text in sample for word in telling_words(tokenise(text))]


class _SideWords(NamedTuple):
    """The telling words of the sources or of the translations."""

    name: str  # for messages
    words: Sequence[str]


class _PairWords:
    """The words on both sides of some pairs. A text that was copied as it is tells nothing."""

    def __init__(self, pairs: Iterable[Segment], source_name: str, target_name: str) -> None:
        sample = list(islice((pair for pair in pairs if pair.source != pair.target), SAMPLE))
        self.source = _SideWords(source_name, _words(pair.source for pair in sample))
        self.target = _SideWords(target_name, _words(pair.target for pair in sample))

    def lead(self, direction: Direction) -> int:
        """By how many common words this direction fits better than its reverse."""
        lead = _detector().lead
        return lead(self.source.words, *direction) + lead(self.target.words, *direction.reversed)

    def sides(self, direction: Direction) -> list[tuple[_SideWords, str]]:
        """Each side, with the language that it has in this direction."""
        return [(self.source, direction.source), (self.target, direction.target)]


def source_language(document: Document, given: str | None) -> str:
    """The language of a document's source texts. `given` is what the user says it is."""
    words = _words(segment.source for segment in document.segments)
    source = _SideWords(f"the source in {document.name}", words)
    declared = _only_one(document.source_languages, f"{document.name} has sources")
    if declared and declared != given and not _belies(words, declared, given):
        subject = f"{document.name} declares that its source is in"
        _require_known(declared, subject)
        if given:
            raise _other_language(subject, declared, given)
    language = given or declared or _likeliest_source(source, document)
    if rival := _known_rival(source, language):
        raise _other_language(f"{source.name} seems to be in", rival, language)
    return language


def _belies(words: Sequence[str], declared: str, given: str | None) -> bool:
    """Whether the words side with the user against the file, which may have a tool's default."""
    return given is not None and _detector().lead(words, given, declared) > 0


def _likeliest_source(source: _SideWords, document: Document) -> str:
    """For a file that does not declare its source, as PO files seldom do."""
    lead = _detector().lead(source.words, DUTCH, ENGLISH)
    by_words = DUTCH if lead > 0 else ENGLISH
    is_clear = abs(lead) >= MARGIN or _known_rival(source, counterpart(by_words))
    if document.target_languages == {DUTCH} and not is_clear:
        return ENGLISH
    if lead and not _detector().is_unlike(source.words, by_words):
        return by_words
    if document.target_languages == {ENGLISH} or not source.words:
        return DUTCH
    raise _unclear(document.name)


def direction_of(document: Document, pairs: Sequence[Segment], given: str | None) -> Direction:
    """The languages of a document's pairs.

    `given` is the user's language. It is taken for that of the source only if the file leaves
    that open, or if the words agree, since it may also be named just to add a lexicon to it.
    """
    name = document.name
    words = _PairWords(pairs, f"the source in {name}", f"the translation in {name}")
    direction = declared_direction(document) or _likeliest_direction(words, given, name)
    if given == direction.target and words.lead(direction) < 0:
        direction = direction.reversed
    if words.lead(direction) <= -MARGIN:
        raise UsageError(
            f"{name} declares that it is {_in_words(direction)}, but its text seems to be"
            f" {_in_words(direction.reversed)}: correct the file, or give `language`"
            f" {direction.target}"
        )
    for side, language in words.sides(direction):
        if rival := _known_rival(side, language):
            raise CgnegError(
                f"{side.name} seems to be in {_detector().name(rival)}, but the file should be"
                f" {_in_words(direction)}"
            )
    return direction


def declared_direction(document: Document) -> Direction | None:
    """What a document declares. One language is enough: the other is its counterpart."""
    name = document.name
    source = _only_one(document.source_languages, f"{name} has sources")
    if source:
        _require_known(source, f"{name} declares that its source is in")
    for language in sorted(document.target_languages):
        _require_known(language, f"{name} declares that its translation is in")
    target = _only_one(document.target_languages, f"{name} has translations")
    if source and source == target:
        return None  # a tool's default on both sides
    if source:
        return Direction(source, counterpart(source))
    return Direction(counterpart(target), target) if target else None


def _likeliest_direction(words: _PairWords, given: str | None, name: str) -> Direction:
    from_dutch = Direction(DUTCH, ENGLISH)
    lead = words.lead(from_dutch)
    if given and abs(lead) < MARGIN:
        return Direction(given, counterpart(given))
    direction = from_dutch if lead > 0 else from_dutch.reversed
    for side, language in words.sides(direction):
        _known_rival(side, language)
        if not given and _detector().is_unlike(side.words, language):
            raise _unclear(name)
    if not lead:
        raise _unclear(name)
    return direction


def confirm_direction(
    pairs: Sequence[Segment], direction: Direction, source: str, target: str
) -> None:
    """Refuse two plain texts, so named, that are swapped or in a language that cgneg lacks."""
    words = _PairWords(pairs, source, target)
    for side, language in words.sides(direction):
        _known_rival(side, language)
    if words.lead(direction) <= -MARGIN:
        first, second = map(_detector().name, direction.reversed)
        raise UsageError(
            f"{source} seems to be in {first}, and {target} in {second}: swap them, or give"
            f" `language` {direction.target}"
        )


def _known_rival(side: _SideWords, expected: str) -> str | None:
    """The other language that a side is clearly in, if any. One that cgneg lacks is refused."""
    rival = _detector().rival(side.words, expected)
    if rival:
        _require_known(rival, f"{side.name} seems to be in")
    return rival


def _other_language(subject: str, found: str, expected: str) -> UsageError:
    name = _detector().name
    return UsageError(f"{subject} {name(found)}, not in {name(expected)}: give `language` {found}")


def _only_one(languages: frozenset[str], subject: str) -> str:
    if len(languages) > 1:
        names = " and ".join(map(_detector().name, sorted(languages)))
        raise CgnegError(f"{subject} in {names}: make a file for each language")
    return min(languages, default="")


def _require_known(language: str, subject: str) -> None:
    if language not in LANGUAGES:
        known = " and ".join(map(_detector().name, LANGUAGES))
        raise CgnegError(f"{subject} {_detector().name(language)}, and cgneg has only {known}")


def _in_words(direction: Direction) -> str:
    return "from {} into {}".format(*map(_detector().name, direction))


def _unclear(name: str) -> UsageError:
    return UsageError(
        f"{name} does not declare its languages, and its words do not show them: if its source is"
        f" in Dutch or English, give `language` {DUTCH} or {ENGLISH}"
    )
