"""The prompt: editing, history and completion."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from cgneg import __version__, cache
from cgneg.cli.repl.session import COMMANDS, Session, complain
from cgneg.resources import languages
from cgneg.text.spelling import fold


class Completions(Completer):
    """Of commands, of files and languages after a command that takes one, and else of words."""

    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        first, space, rest = document.text_before_cursor.lstrip().partition(" ")
        named = [name for name in COMMANDS if first and f":{name}".startswith(first)]
        takes = COMMANDS[named[0]][0].strip("[]") if len(named) == 1 else ""
        if first.startswith(":") and not space:
            for name in named:
                yield Completion(f":{name}", -len(first), display_meta=COMMANDS[name][1])
        elif takes == "FILE":
            yield from PathCompleter(expanduser=True).get_completions(Document(rest), event)
        elif typed := document.get_word_before_cursor(WORD=True):
            known = languages() if takes == "NAME" else self.session.bench.parser.lexicon.by_word
            start = fold(typed)
            for word in sorted(word for word in known if word.startswith(start)):
                yield Completion(word[len(start) :], display=word)
        elif takes == "NAME":
            yield from map(Completion, languages())


def _history() -> History:
    """What was typed may be private, and the cache may be read-only."""
    path = cache.folder() / "history"
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        path.touch(0o600)
        return FileHistory(path)
    return InMemoryHistory()


def converse(session: Session) -> None:
    prompt = PromptSession[str](
        history=_history(), completer=Completions(session), complete_while_typing=False
    )
    print(f"cgneg {__version__}. Type a sentence, or :help.")
    # One event loop for all prompts: a dead one's finaliser could swallow a Ctrl-C.
    with asyncio.Runner() as loop:
        while not session.done:
            typed = loop.run(_ask(prompt, session.bench.parser.language))
            if typed is None:
                return
            try:
                for line in typed.splitlines():  # several, if they were pasted
                    session.answer(line)
            except KeyboardInterrupt:
                complain("stopped")


async def _ask(prompt: PromptSession[str], language: str) -> str | None:
    try:
        return await prompt.prompt_async([("bold", f"{language}> ")])
    except KeyboardInterrupt:
        return ""
    except EOFError:
        return None
