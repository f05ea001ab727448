"""The prompt: editing, history and completion."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from cgneg import __version__, cache
from cgneg.cli.repl.command_list import COMMANDS
from cgneg.cli.repl.session import Session
from cgneg.cli.standard_error import say
from cgneg.resources import languages
from cgneg.text.spelling import fold


class Completions(Completer):
    """Completes a command, the file or language that it takes, or else a word of the lexicon."""

    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        first, space, rest = document.text_before_cursor.lstrip().partition(" ")
        named = [name for name in COMMANDS if first and f":{name}".startswith(first)]
        takes = COMMANDS[named[0]].takes.strip("[]") if len(named) == 1 else ""
        if first.startswith(":") and not space:
            for name in named:
                yield Completion(f":{name}", -len(first), display_meta=COMMANDS[name].does)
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
    """Keep the history in a file that only the user can read, or else in memory."""
    path = cache.folder() / "history"
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        path.touch(0o600)
        return FileHistory(path)
    return InMemoryHistory()


def converse(session: Session) -> None:
    """Prompt for lines and have the session answer them, until :quit or Ctrl-D."""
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
                say("stopped")


async def _ask(prompt: PromptSession[str], language: str) -> str | None:
    """The next line: empty after Ctrl-C, and None after Ctrl-D."""
    try:
        return await prompt.prompt_async([("bold", f"{language}> ")])
    except KeyboardInterrupt:
        return ""
    except EOFError:
        return None
