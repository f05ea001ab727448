"""Sentences through an external translator, in order, and its answers through the check."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cgneg.batches import always, chunks
from cgneg.formats.bilingual import Segment
from cgneg.tally import Fate, note
from cgneg.translation.check.checking import ERROR, Checker, Comparison
from cgneg.translation.engines.requests import Reply, Request, Translator, TranslatorError

MOST_FAILURES = 5  # in a row: then it is the translator that fails, not a sentence


class Answered(NamedTuple):
    """A request, and what came of it."""

    request: Request
    english: str = ""
    error: str = ""  # why there is no English, or why it could not be asked for again
    comparison: Comparison | None = None
    first_try: Comparison | None = None  # the answer with an error, if another was asked for


def answered(
    translator: Translator, requests: Iterable[Request], checker: Checker | None
) -> Iterator[Answered]:
    """Have each request translated and, with a `checker`, checked."""
    failures = 0
    for request, reply in _replies(translator, requests):
        if reply.candidates:
            failures = 0
            note(Fate.ANALYSED)  # the run has done its job, even if cgneg could give no hint
        elif reply.error and not reply.rejected:
            failures += 1
        if checker and not reply.error:
            yield _checked(translator, checker, request, reply)
        else:
            yield Answered(request, reply.candidates[0] if reply.candidates else "", reply.error)
        if failures == MOST_FAILURES:
            raise TranslatorError(f"the translator failed on {failures} sentences in a row")


def _replies(translator: Translator, given: Iterable[Request]) -> Iterator[tuple[Request, Reply]]:
    """Pair each request with its reply. Blank lines are not sent: translators drop or fill them."""
    for batch in chunks(given, always, translator.batch_size):
        sent = [request for request in batch if request.sent]
        replies = translator.translate(sent) if sent else iter(())
        for request in batch:
            yield request, next(replies) if request.sent else Reply()
        next(replies, None)  # a command may fail after its last line


def _checked(translator: Translator, checker: Checker, request: Request, reply: Reply) -> Answered:
    """Take the first candidate without an error, in two tries at most; or else the very first."""
    first = _best(checker, request, reply)
    if first.severity != ERROR or not translator.can_improve:
        return Answered(request, first.pair.target, "", first)
    try:
        (reply,) = translator.translate([request._replace(finding=first.reason)])
    except TranslatorError as failure:  # the first answer is still worth keeping
        reply = Reply(error=str(failure))
    if reply.error:
        return Answered(request, first.pair.target, f"on asking again, {reply.error}", first, first)
    second = _best(checker, request, reply)
    chosen = first if second.severity == ERROR else second
    return Answered(request, chosen.pair.target, "", chosen, first)


def _best(checker: Checker, request: Request, reply: Reply) -> Comparison:
    """The check of the first candidate without an error, or else of the translator's favourite."""
    pairs = [Segment("", request.source, candidate) for candidate in reply.candidates or [""]]
    comparisons = checker.check(pairs)
    return next((each for each in comparisons if each.severity != ERROR), comparisons[0])
