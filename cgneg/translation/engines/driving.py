"""Sentences through an external translator, in order, and its answers through the check."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cgneg.batches import chunks
from cgneg.formats.bilingual import Segment
from cgneg.translation.check.checking import OK, UNCHECKED, Checker, Comparison
from cgneg.translation.engines.requests import Reply, Request, Translator, TranslatorError

MOST_FAILURES = 5  # in a row: then it is the translator that fails, not a sentence


class Translation(NamedTuple):
    request: Request
    english: str = ""
    error: str = ""  # why there is no English, or why it could not be asked for again
    comparison: Comparison | None = None


def translated(
    translator: Translator, requests: Iterable[Request], checker: Checker | None
) -> Iterator[Translation]:
    failures = 0
    for request, reply in _replies(translator, requests):
        if failures == MOST_FAILURES:
            raise TranslatorError(f"the translator failed on {failures} sentences in a row")
        if request.sent:
            failures = failures + 1 if reply.error else 0
        if checker and not reply.error:
            yield _checked(translator, checker, request, reply)
        else:
            yield Translation(request, next(iter(reply.candidates), ""), reply.error)


def _replies(translator: Translator, given: Iterable[Request]) -> Iterator[tuple[Request, Reply]]:
    """Blank lines are not sent: translators drop them, or make something up."""
    for batch in chunks(given, lambda: True, translator.batch_size):
        replies = translator.translate([request for request in batch if request.sent])
        for request in batch:
            yield request, next(replies) if request.sent else Reply()
        if any(request.sent for request in batch):
            next(replies, None)  # a command may fail after its last line


def _checked(
    translator: Translator, checker: Checker, request: Request, reply: Reply
) -> Translation:
    """The first candidate that passes, in two tries at most; failing that, the very first."""

    def best(reply: Reply) -> Comparison:
        found = checker.check([Segment("", request.source, c) for c in reply.candidates or [""]])
        return next((comparison for comparison in found if comparison.verdict == OK), found[0])

    chosen, error = best(reply), ""
    if chosen.verdict not in (OK, UNCHECKED) and translator.learns:
        try:
            (reply,) = translator.translate([request._replace(finding=chosen.reason)])
        except TranslatorError as failure:  # the first answer is still worth keeping
            reply = Reply(error=str(failure))
        if reply.error:
            error = f"on asking again, {reply.error}"
        elif (second := best(reply)).verdict == OK:
            chosen = second
    return Translation(request, chosen.pair.target, error, chosen)
