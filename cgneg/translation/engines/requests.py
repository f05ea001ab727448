"""What every external translator is asked, and what it may answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from cgneg.analysis import Analysis
from cgneg.errors import CgnegError
from cgneg.parser import Parser, Unit
from cgneg.translation.hints import moses
from cgneg.translation.hints.messages import hints

ORIGINAL, REORDERED, MOSES = "original", "reordered", "moses"


class TranslatorError(CgnegError):
    """The translator cannot go on."""


class Request(NamedTuple):
    source: str
    sent: str  # on one line
    hints: Sequence[str] = ()
    finding: str = ""  # what was wrong with the first translation

    @property
    def notes(self) -> list[str]:
        again = f"An earlier translation was wrong: {self.finding}."
        return [again] * bool(self.finding) + [*self.hints]


class Reply(NamedTuple):
    candidates: Sequence[str] = ()  # the translator's own favourite first
    error: str = ""  # why there is none


class Translator(Protocol):
    batch_size: int
    learns: bool  # whether asking again, with a finding, can give another answer

    def translate(self, requests: Sequence[Request]) -> Iterator[Reply]:
        """One reply for each request, in order, up to a TranslatorError."""


def requests_of(parser: Parser, send: str, units: list[Unit]) -> list[Request]:
    analyses = parser.parse_batch(units, skip=send == ORIGINAL)
    return [Request(a.text, one_line(_sent(a, send)), hints(a)) for a in analyses]


def _sent(analysis: Analysis, send: str) -> str:
    if send == MOSES:
        return moses.render(analysis)
    return analysis.reordered if send == REORDERED else analysis.text


def one_line(text: str) -> str:
    """A line break from either side would shift all that follows."""
    return " ".join(text.split())


def reply_of(*candidates: object, why: str = "") -> Reply:
    texts = [line for text in candidates if isinstance(text, str) and (line := one_line(text))]
    return Reply(texts, "" if texts else f"the translator gave no text{why}")
