"""What every external translator is asked, and what it may answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from cgneg.analysis import Analysis
from cgneg.errors import CgnegError, refusal
from cgneg.formats.markup import untagged
from cgneg.parser import Parser, Unit
from cgneg.text.control_codes import harmless
from cgneg.translation.engines.settings import MOSES, ORIGINAL, REORDERED
from cgneg.translation.hints import moses
from cgneg.translation.hints.messages import hints


class TranslatorError(CgnegError):
    """The translator cannot go on."""


class Request(NamedTuple):
    """One sentence for a translator."""

    source: str
    sent: str  # what the translator is given, on one line
    hints: Sequence[str] = ()
    finding: str = ""  # what was wrong with the first translation

    @property
    def notes(self) -> list[str]:
        """What to tell a translator that takes instructions."""
        if self.finding:
            return [f"An earlier translation was wrong: {self.finding}.", *self.hints]
        return list(self.hints)


class Reply(NamedTuple):
    """A translator's answer for one sentence."""

    candidates: Sequence[str] = ()  # the translator's own favourite first
    error: str = ""  # why there is none
    rejected: bool = False  # the translator works, but will not take this sentence


class Translator(Protocol):
    """What `driving.answered` needs of a translator."""

    batch_size: int
    can_improve: bool  # whether asking again, with a finding, can give another answer

    def translate(self, requests: Sequence[Request]) -> Iterator[Reply]:
        """Give one reply for each request, in order, or raise a TranslatorError on the way."""


def requests_of(parser: Parser, send: str, all_hints: bool, units: list[Unit]) -> list[Request]:
    """Analyse a batch of sentences, for their hints and for what is sent.

    An original is sent with its HTML tags, but they are no part of the sentence that is parsed.
    """
    is_original = send == ORIGINAL
    parsed = [untagged(unit) if is_original and isinstance(unit, str) else unit for unit in units]
    return [
        _request(unit if isinstance(unit, str) else analysis.text, analysis, send, all_hints)
        for unit, analysis in zip(units, parser.analyses(parsed, skip=is_original), strict=True)
    ]


def _request(source: str, analysis: Analysis, send: str, all_hints: bool) -> Request:
    try:
        return Request(source, one_line(_sent(source, analysis, send)), hints(analysis, all_hints))
    except Exception as error:
        refusal(error)  # counts the fault; the sentence can still be translated as it stands
        return Request(source, one_line(source))


def _sent(source: str, analysis: Analysis, send: str) -> str:
    if send == MOSES:
        return moses.render(analysis)
    return analysis.reordered if send == REORDERED else source


def one_line(text: str) -> str:
    """Take out control codes, and line breaks, which would shift all the lines that follow."""
    return " ".join(harmless(text).split())


def reply_of(*candidates: object, why_empty: str = "") -> Reply:
    """Make a reply of those candidates that are text."""
    lines = (one_line(text) for text in candidates if isinstance(text, str))
    if texts := [line for line in lines if line]:
        return Reply(texts)
    error = "the translator gave no text"
    return Reply(error=f"{error}: {why_empty}" if why_empty else error)
