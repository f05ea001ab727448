"""`hints`, `write_hints` and `annotate`: hints as a list, as a new file, and in a given file."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cgneg.analysis import Analysis, Written, rendered
from cgneg.errors import CgnegError
from cgneg.files import file_named, name_of, read_bytes
from cgneg.formats import documents
from cgneg.formats.bilingual import Document
from cgneg.grammar import PathName
from cgneg.parser import Parser, Unit
from cgneg.stages import work_out
from cgneg.translation.direction import DUTCH, LANGUAGES, Language, parser_for, source_language
from cgneg.translation.hints import messages
from cgneg.translation.hints.hint_formats import HintFormat, format_named
from cgneg.translation.runners import Jobs, runner_for
from cgneg.translation.segment_parsing import analysed

OnRefusal = Callable[[int, str], None]  # it gets a sentence's number from 1, and the reason


class SourceDocument(NamedTuple):
    """A translator's file, with the parser for its source texts."""

    document: Document
    parser: Parser


def hints(text: str | Analysis, language: Language = DUTCH, *, all: bool = True) -> list[str]:
    """One hint for each negation in a text, or in a sentence that has been parsed.

    `language` may be a `Parser`. With `all=False`, only a negation that a translator could get
    wrong has one. For *Hij komt niet* the hint is `"niet" negates "komt".`
    """
    if isinstance(text, Analysis):
        return messages.hints(text, all)
    (found,) = _notes(parser_for(language), all, [text])
    return found


def write_hints(
    sentences: str | Iterable[Unit],
    format: str = "jsonl",
    *,
    language: Language = DUTCH,
    all: bool = False,
    jobs: Jobs = 1,
    on_refusal: OnRefusal | None = None,
) -> Iterator[str]:
    """A file of hints, piece by piece, in one of the formats of `cgneg hints`.

    `sentences` is running text, or a list with one unit of output for each item. A sentence that
    cannot be analysed keeps its place, and is also passed to `on_refusal`. XLIFF, PO and prompts
    get a note only for a risky negation, unless `all` is set.
    """
    chosen, parser = format_named(format), parser_for(language)
    units = parser.sentences(sentences) if isinstance(sentences, str) else map(_bare, sentences)
    written = runner_for(jobs)(partial(_records, parser, chosen, all), enumerate(units, 1))
    return chosen.frame(_reported(written, on_refusal), parser.language)


def annotate(
    file: PathName | SourceDocument,
    *,
    language: Language | None = None,
    all: bool = False,
    jobs: Jobs = 1,
) -> bytes:
    """The content of an XLIFF or PO file with hints added as notes, in the file's own encoding.

    The file tells the language of its source. `language` is needed only where it does not. Only
    risky negations get a note, unless `all` is set.
    """
    if not isinstance(file, SourceDocument):
        path = Path(file)
        file = source_document(read_bytes(file_named(path)), name_of(path), language)
    document, parser = file
    if not document.with_notes:
        raise CgnegError(f"{document.name} is {document.kind.upper()}: notes go in XLIFF and PO")
    sources = (segment.source for segment in document.segments)
    return document.annotated(list(runner_for(jobs)(partial(_notes, parser, all), sources)))


def source_document(data: bytes, name: str, language: Language | None) -> SourceDocument:
    """Read an XLIFF, PO or TMX file, and settle the language of its source."""
    if language is None:
        document = documents.read(data, name, LANGUAGES)
        return SourceDocument(document, parser_for(source_language(document, None)))
    parser = parser_for(language)
    document = documents.read(data, name, (parser.language, ""))
    source_language(document, parser.language)  # which refuses a file in another language
    return SourceDocument(document, parser)


def _bare(unit: Unit) -> Unit:
    """A line of an open file, without its ending."""
    return unit.removesuffix("\n") if isinstance(unit, str) else unit


def _records(
    parser: Parser, chosen: HintFormat, all: bool, batch: list[tuple[int, Unit]]
) -> list[Written]:
    analyses = parser.parse_batch([unit for _, unit in batch], skip=not chosen.needs_every_parse)
    work_out(chosen.reads, analyses)

    def record(number: int, analysis: Analysis) -> Written:
        return rendered(lambda own: chosen.render(own, number, all), analysis)

    return list(map(record, (number for number, _ in batch), analyses))


def _reported(written: Iterator[Written], on_refusal: OnRefusal | None) -> Iterator[str]:
    for number, (text, error) in enumerate(written, 1):
        if error and on_refusal:
            on_refusal(number, error)
        yield text


def _notes(parser: Parser, all: bool, texts: list[str]) -> list[list[str]]:
    return [
        [hint for sentence in sentences for hint in messages.hints(sentence, all)]
        for sentences in analysed(parser, texts, skip=True)
    ]
