"""From an engine's settings to a translator that is ready to be asked."""

from functools import partial

from cgneg.errors import UsageError
from cgneg.translation.engines.requests import Translator
from cgneg.translation.engines.settings import KINDS, Engine
from cgneg.translation.engines.shell_command import Command


def translator_for(engine: Engine, language: str) -> Translator:
    """Make the translator from `language` into English. Nothing is sent yet."""
    timeout = engine.timeout or KINDS[engine.kind].timeout
    if engine.kind == "command":
        return Command(engine.command or "", timeout)

    from cgneg.translation.engines import chat, deepl, endpoint, libre  # these load httpx

    url = engine.url or ""
    reach = partial(endpoint.Endpoint, timeout=timeout, tries=engine.tries, on_wait=engine.on_wait)
    match engine.kind:
        case "chat":
            return chat.Chat(reach(url, chat.PATH, chat.KEY), engine.model or "")
        case "libretranslate":
            return libre.LibreTranslate(reach(url, libre.PATH, libre.KEY), language)
        case _:
            if not (key := endpoint.key_in(deepl.KEY)):
                raise UsageError(f"`via` deepl needs a key in the environment variable {deepl.KEY}")
            return deepl.DeepL(reach(url or deepl.host_for(key), deepl.PATH, deepl.KEY), language)
