"""`cgneg.translate`: cgneg's own English, or that of an external translator."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cgneg.batches import always, mapped
from cgneg.errors import UsageError, refusal
from cgneg.formats import jsonl
from cgneg.parser import Parser, TextOrUnits, Unit, bundled_parser, units_of
from cgneg.text.control_codes import harmless
from cgneg.transfer.english import Rendering
from cgneg.translation.engines.settings import Engine
from cgneg.translation.own_english import best_variants, require_english

if TYPE_CHECKING:
    from cgneg.translation.check.checking import Comparison, Finding


class Translation(NamedTuple):
    """One sentence and its English."""

    source: str
    english: str
    error: str = ""  # why the English is missing, or is less than was asked for
    # From cgneg's own English:
    unknown: tuple[str, ...] = ()  # the words that had no translation
    variants: tuple[Rendering, ...] = ()
    # From an external translator:
    hints: Sequence[str] = ()
    comparison: "Comparison | None" = None  # the outcome of the check
    first_try: "Comparison | None" = None  # the answer with an error, if another was asked for

    @property
    def findings(self) -> Sequence["Finding"]:
        """What the check found wrong with the English."""
        return self.comparison.findings if self.comparison else ()

    @property
    def retry_notice(self) -> str:
        """What to tell the user if the translator was asked again; nothing if it was not."""
        if not self.first_try:
            return ""
        outcome = "kept it" if self.comparison is self.first_try else "took the second answer"
        first = harmless(self.first_try.pair.target)
        return f"asked again after an error in “{first}” ({self.first_try.reason}), and {outcome}"


def translate(
    text: TextOrUnits,
    via: Engine | None = None,
    *,
    parser: Parser | None = None,
    formal: bool = False,
    n_best: int = 1,
    all: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    is_ready: Callable[[], bool] = always,
) -> Iterator[Translation]:
    """Translate each sentence into English, lazily and in order.

    `text` is running text, a `Path` to a file of it, or a list of sentences. `parser` is the Dutch
    one unless given. With `via`, the text is sent to that translator, with hints for the risky
    negations, or for `all`. Without it the English is cgneg's own: `formal` then contracts nothing,
    and `n_best` asks for so many `variants`.
    `is_ready` is for live input: while it returns False, no further sentence is waited for.
    """
    if n_best < 1:
        raise UsageError(f"`n_best` must be 1 or more, not {n_best}")
    if via is not None and not isinstance(via, Engine):
        raise UsageError(f'`via` takes an Engine, such as cgneg.Engine("deepl"), not {via!r}')
    if via and (n_best > 1 or formal):
        raise UsageError("`n_best` and `formal` are for cgneg's own English, not for `via`")
    parser = parser or bundled_parser("nl")
    units = units_of(text, parser)
    if via is None:
        require_english(parser)
        return mapped(partial(_own, parser, n_best, formal), units, jobs, scheduler, is_ready)

    # The check and the HTTP client take long to load, and cgneg's own English needs neither.
    from cgneg.translation.check.checking import checker_for
    from cgneg.translation.engines.connecting import translator_for
    from cgneg.translation.engines.driving import answered
    from cgneg.translation.engines.requests import requests_of

    translator = translator_for(via, parser.language)
    checker = checker_for(parser) if via.check else None
    requests = mapped(partial(requests_of, parser, via.send, all), units, jobs, scheduler, is_ready)
    return (
        Translation(
            answer.request.source,
            answer.english,
            answer.error,
            hints=answer.request.hints,
            comparison=answer.comparison,
            first_try=answer.first_try,
        )
        for answer in answered(translator, requests, checker)
    )


def _own(parser: Parser, n_best: int, formal: bool, batch: list[Unit]) -> list[Translation]:
    """A sentence that cannot be analysed stays as it is, with the reason as its error."""
    translations = []
    for analysis in parser.analyses(batch):
        try:
            best, error = analysis.rendering(formal), analysis.error
            variants = best_variants(analysis, n_best, formal)
        except Exception as fault:
            best, error, variants = Rendering(analysis.text), refusal(fault), ()
        unknown = tuple(token.text for token in best.unknown)
        english = harmless(best.text)
        translations.append(Translation(analysis.text, english, error, unknown, variants))
    return translations


def translation_line(translation: Translation, format: str) -> str:
    """The line that `cgneg translate --via` writes, as text or jsonl."""
    if format == "text":
        return translation.english + "\n"
    record: jsonl.Record = {
        "text": translation.source,
        "hints": translation.hints,
        "english": translation.english,
    }
    if translation.comparison:
        from cgneg.translation.check.reports import outcome

        record |= outcome(translation.comparison)
    if first := translation.first_try:
        record["first_try"] = {"english": first.pair.target, "reason": first.reason}
    if translation.error:
        record["error"] = translation.error
    return jsonl.line(record)
