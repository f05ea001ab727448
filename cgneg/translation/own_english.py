"""cgneg's own English, and the Dutch words in English order: one line for each sentence."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from cgneg.analysis import Analysis
from cgneg.batches import mapped
from cgneg.display.outputs import Job
from cgneg.formats import jsonl
from cgneg.parser import Parser, TextOrUnits, bundled_parser, units_of
from cgneg.text.control_codes import harmless
from cgneg.transfer.english import Rendering


def reorder(
    text: TextOrUnits, *, parser: Parser | None = None, jobs: int = 1, scheduler: str | None = None
) -> Iterator[str]:
    """Each sentence with its own words in English order: *Hij komt niet* gives *Hij niet komt*.

    `text` is running text, a `Path` to a file of it, or a list of sentences. `parser` is the Dutch
    one unless given. A sentence that cannot be analysed keeps its order.
    """
    parser = parser or bundled_parser("nl")
    job = Job(parser, reordered_line, reads=("order",))
    lines = mapped(job.__call__, units_of(text, parser), jobs, scheduler)
    return (line.text.removesuffix("\n") for line in lines)


def reordered_line(analysis: Analysis) -> str:
    """The line that `cgneg reorder` writes."""
    return harmless(analysis.reordered) + "\n"


def best_variants(analysis: Analysis, n_best: int, formal: bool) -> tuple[Rendering, ...]:
    """Up to `n_best` ways to put a sentence in English; none if only the best is asked for."""
    return tuple(islice(analysis.variants(formal), n_best)) if n_best > 1 else ()


def require_english(parser: Parser) -> None:
    """Refuse a language that has no rules for English, before any sentence is read."""
    parser.transfer_rules  # noqa: B018 (it raises the error)


def english_job(parser: Parser, format: str, n_best: int, formal: bool) -> Job:
    """The job that writes each sentence's line for `cgneg translate`, as text or jsonl."""
    require_english(parser)
    if format == "jsonl":
        render = partial(_record, n_best=n_best, formal=formal)
        return Job(parser, render, reads=("denied", "order"))
    return Job(parser, partial(_line, n_best=n_best, formal=formal), reads=("order",))


def _line(analysis: Analysis, n_best: int, formal: bool) -> str:
    """Several variants stand on one line, each after its weight, with tabs between."""
    if variants := best_variants(analysis, n_best, formal):
        line = "\t".join(f"{each.weight:.3g}\t{each.text}" for each in variants if each.text)
    else:
        line = analysis.rendering(formal).text
    return harmless(line) + "\n"


def _record(analysis: Analysis, n_best: int, formal: bool) -> str:
    best = analysis.rendering(formal)
    record = jsonl.record(analysis)
    record["english"] = best.text
    record["unknown"] = [token.text for token in best.unknown]
    if variants := best_variants(analysis, n_best, formal):
        record["variants"] = [{"english": each.text, "weight": each.weight} for each in variants]
    return jsonl.line(record)
