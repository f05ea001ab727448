"""Sentences through an external translator, in order."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cgneg.corpus.batches import chunks
from cgneg.translators.requests import Reply, Request, Translator, TranslatorError

MOST_FAILURES = 5  # in a row: then it is the translator that fails, not a sentence


class Translation(NamedTuple):
    request: Request
    english: str = ""
    error: str = ""  # why there is no English


def translated(translator: Translator, requests: Iterable[Request]) -> Iterator[Translation]:
    failures = 0
    for request, reply in _replies(translator, requests):
        if failures == MOST_FAILURES:
            raise TranslatorError(f"the translator failed on {failures} sentences in a row")
        if request.sent:
            failures = failures + 1 if reply.error else 0
        yield Translation(request, next(iter(reply.candidates), ""), reply.error)


def _replies(translator: Translator, given: Iterable[Request]) -> Iterator[tuple[Request, Reply]]:
    """Blank lines are not sent: translators drop them, or make something up."""
    for batch in chunks(given, lambda: True, translator.batch_size):
        replies = translator.translate([request for request in batch if request.sent])
        for request in batch:
            yield request, next(replies) if request.sent else Reply()
        if any(request.sent for request in batch):
            next(replies, None)  # a command may fail after its last line
