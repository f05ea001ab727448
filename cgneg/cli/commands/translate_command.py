"""`cgneg translate`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from cgneg.cli import streams
from cgneg.cli.jobs import answers, report
from cgneg.cli.options import add_formats, add_text, positive
from cgneg.cli.standard_error import say
from cgneg.cli.translator_files import given_parser, let_files_tell_language
from cgneg.errors import CgnegError
from cgneg.files import file_named, read_lines, read_start
from cgneg.formats.documents import is_document
from cgneg.formats.monolingual import OPENING, kind_of, opening_of
from cgneg.translation.direction import DUTCH
from cgneg.translation.engines.settings import KINDS, ORIGINAL, SENDABLE, TRIES, Engine

if TYPE_CHECKING:
    from cgneg.translation.translating import Translation


def options(command: ArgumentParser) -> None:
    add_text(command)
    add_formats(command, "text", "jsonl")
    let_files_tell_language(command)
    command.epilog = "An XLIFF or PO file comes back with its empty targets filled."
    add = command.add_argument
    add("--n-best", type=positive, default=1, metavar="N", help="up to N variants, with weights")
    add("--formal", action="store_true", help="no contractions: do not, never don't")
    add = command.add_argument_group(
        "external translators",
        "Keys are read from OPENAI_API_KEY, DEEPL_AUTH_KEY and LIBRETRANSLATE_API_KEY.",
    ).add_argument
    add("--via", choices=KINDS, help="send the text to this kind of translator")
    add("--command", help="for command: a shell command that maps lines to lines")
    add("--send", choices=SENDABLE, default=ORIGINAL, help="for command: what it gets (original)")
    add("--url", help="for chat and libretranslate: the server; for deepl, if not DeepL's own")
    add("--model", help="for chat: the model's name")
    add("--timeout", type=positive, metavar="SECONDS", help="for a request, or a command's batch")
    add("--tries", type=positive, default=TRIES, metavar="N", help=f"for each request ({TRIES})")
    add("--all", action="store_true", help="send a hint for every negation, not only the risky")
    add("--no-check", action="store_true", help="take what comes back without checking it")


def run(args: Namespace) -> int:
    path = None if args.sentences else file_named(args.input)
    if path and path.is_file() and is_document(read_lines(path, exact=False)):
        return _fill(args, path)
    if path and not args.lines:
        _require_prose(path)
    args.lang = args.lang or DUTCH
    if args.via:
        return _external(args)
    from cgneg.translation.own_english import english_job

    parser = streams.parser_of(args)
    job = english_job(parser, args.format, args.n_best, args.formal)
    streams.write(args, answers(args, job))
    return 0


def _require_prose(path: Path) -> None:
    if kind := kind_of(path, opening_of(read_start(path, OPENING))):
        raise CgnegError(f"{path} is {kind}, not plain text: convert it to PO or XLIFF first")


def _fill(args: Namespace, path: Path) -> int:
    from cgneg.translation.filling.fill_api import fill

    if args.format != "text" or args.n_best > 1:
        raise CgnegError(f"{path} comes back in its own format: leave out --format and --n-best")
    with streams.output(args.output, keep_partial=True) as file:
        done = fill(
            path,
            _engine(args) if args.via else None,
            language=given_parser(args),
            formal=args.formal,
            all=args.all,
            jobs=partial(streams.run, args),
            on_stop=file.buffer.write,
        )
        file.buffer.write(done.data)
        place = f"{args.output}:" if file_named(args.output) else "line "
        for note in done.notes:
            say(f"{place}{note.line}: {note.text}")
        say(f"{done.filled:,} filled and marked for review, {done.left_empty:,} left empty")
        if done.failures:
            raise CgnegError(f"the translator failed on {done.failures:,} of the texts")
    return 1 if done.notes else 0


def _engine(args: Namespace) -> Engine:
    return Engine(
        args.via,
        command=args.command,
        url=args.url,
        model=args.model,
        send=args.send,
        timeout=args.timeout,
        tries=args.tries,
        check=not args.no_check,
        on_wait=say,
    )


def _external(args: Namespace) -> int:
    from cgneg.translation.translating import translate

    engine = _engine(args)
    parser = streams.parser_of(args)
    translations = translate(
        streams.units(args, parser),
        via=engine,
        parser=parser,
        formal=args.formal,
        n_best=args.n_best,
        all=args.all,
        jobs=args.jobs,
        scheduler=args.scheduler,
        is_ready=streams.readiness(args),
    )
    lines = _Lines(args)
    # What a failed run had translated may have been paid for, so it is kept.
    streams.write(args, lines.of(streams.with_progress(args, translations)), keep_partial=True)
    return 1 if lines.has_findings else 0


class _Lines:
    """Writes translations as lines, and reports their findings and errors on the way."""

    def __init__(self, args: Namespace) -> None:
        self._args = args
        self.has_findings = False

    def of(self, translations: Iterator["Translation"]) -> Iterator[str]:
        """The lines. An error on any sentence fails the run, once all have been tried."""
        from cgneg.translation.translating import translation_line

        errors = 0
        for number, translation in enumerate(translations, 1):
            yield translation_line(translation, self._args.format)
            if translation.retry_notice:
                report(self._args, number, translation.retry_notice)
            for finding in translation.findings:
                self.has_findings = True
                report(self._args, number, f"{finding.verdict}: {finding.reason}")
            if translation.error:
                errors += 1
                report(self._args, number, translation.error)
        if errors:
            raise CgnegError(f"the translator failed on {errors:,} of {number:,} sentences")
