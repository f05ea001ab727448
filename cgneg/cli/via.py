"""`cgneg translate --via`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

from cgneg.cli import streams
from cgneg.cli.jobs import report
from cgneg.cli.options import positive
from cgneg.errors import CgnegError
from cgneg.formats import jsonl
from cgneg.translation.check.checking import checker_for
from cgneg.translation.check.reports import outcome
from cgneg.translation.engines.driving import Translation, translated
from cgneg.translation.engines.requests import MOSES, ORIGINAL, REORDERED, Translator, requests_of

TIMEOUTS = {"command": 1800, "chat": 120, "deepl": 60, "libretranslate": 60}
NEEDS = {"command": ["command"], "chat": ["url", "model"], "libretranslate": ["url"]}


def add_via(command: ArgumentParser) -> None:
    add = command.add_argument_group(
        "external translators",
        "Keys are read from OPENAI_API_KEY, DEEPL_AUTH_KEY and LIBRETRANSLATE_API_KEY.",
    ).add_argument
    add("--via", choices=TIMEOUTS, help="send the text to this kind of translator")
    add("--command", help="for command: a shell command that maps lines to lines")
    add(
        "--send",
        choices=[ORIGINAL, REORDERED, MOSES],
        default=ORIGINAL,
        help="for command: what it is given (default: original)",
    )
    add("--url", help="for chat and libretranslate: the server; for deepl, if not DeepL's own")
    add("--model", help="for chat: the model's name")
    add("--timeout", type=positive, metavar="SECONDS", help="for a request, or a command's batch")
    add("--tries", type=positive, default=4, metavar="N", help="for each request (default: 4)")
    add("--no-check", action="store_true", help="take what comes back without checking it")


def _translator(args: Namespace, language: str) -> Translator:
    if missing := [f"--{name}" for name in NEEDS.get(args.via, ()) if not getattr(args, name)]:
        raise CgnegError(f"--via {args.via} needs {' and '.join(missing)}")
    timeout = args.timeout or TIMEOUTS[args.via]
    if args.via == "command":
        from cgneg.translation.engines.shell_command import Command

        return Command(args.command, timeout)
    if args.send != ORIGINAL:
        raise CgnegError(f"--send {args.send} is for --via command: {args.via} needs the original")

    from cgneg.translation.engines import chat, deepl, endpoint, libre

    reach = partial(endpoint.Endpoint, timeout=timeout, retries=args.tries - 1)
    if args.via == "chat":
        return chat.Chat(reach(args.url, chat.PATH, chat.KEY), args.model)
    if args.via == "libretranslate":
        return libre.LibreTranslate(reach(args.url, libre.PATH, libre.KEY), language)
    if not (key := endpoint.key_in(deepl.KEY)):
        raise CgnegError(f"--via deepl needs a key in the environment variable {deepl.KEY}")
    return deepl.DeepL(reach(args.url or deepl.host_for(key), deepl.PATH, deepl.KEY), language)


def run(args: Namespace) -> int:
    parser = streams.parser_of(args)
    translator = _translator(args, parser.language)
    job = partial(requests_of, parser, args.send)
    requests = streams.run(args, job, streams.units(args, parser))
    checker = None if args.no_check else checker_for(parser)
    status = 0

    def lines() -> Iterator[str]:
        nonlocal status
        for number, done in enumerate(translated(translator, requests, checker), 1):
            findings = done.comparison.findings if done.comparison else ()
            status = max(status, bool(findings), 2 * bool(done.error))
            for message in filter(
                None, [*(f"{f.verdict}: {f.reason}" for f in findings), done.error]
            ):
                report(args, number, message)
            yield jsonl.line(_record(done)) if args.format == "jsonl" else done.english + "\n"

    streams.write(args, _kept(lines(), args.output))
    return status


def _record(done: Translation) -> jsonl.Record:
    found = {"text": done.request.source, "hints": done.request.hints, "english": done.english}
    found |= outcome(done.comparison) if done.comparison else {}
    return found | {"error": done.error} if done.error else found


def _kept(lines: Iterator[str], output: Path | None) -> Iterator[str]:
    """A failure leaves the old output file in place, so what was paid for goes beside it."""
    if output is None or output == Path("-") or (output.exists() and not output.is_file()):
        yield from lines
        return
    done: list[str] = []
    try:
        for line in lines:
            done.append(line)
            yield line
    except (CgnegError, KeyboardInterrupt):
        if done:
            names = (Path(f"{output}.partial{f'.{n}' * bool(n)}") for n in count())
            with streams.output(path := next(n for n in names if not n.exists())) as file:
                file.writelines(done)
            print(f"cgneg: what was translated, to line {len(done)}, is in {path}", file=sys.stderr)
        raise
