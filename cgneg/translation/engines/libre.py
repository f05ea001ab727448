"""LibreTranslate. It takes no hints, so after a finding it is asked for alternatives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cgneg.translation.engines.endpoint import Endpoint, at
from cgneg.translation.engines.requests import Reply, Request, reply_of

PATH, KEY = "translate", "LIBRETRANSLATE_API_KEY"
ALTERNATIVES = 3


@dataclass
class LibreTranslate:
    endpoint: Endpoint
    language: str
    batch_size: int = 1  # a server may limit the texts and characters in one request
    learns: bool = True

    def translate(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return map(self._ask, requests)

    def _ask(self, request: Request) -> Reply:
        body = {"q": request.sent, "source": self.language, "target": "en", "format": "text"}
        extras = {
            "alternatives": ALTERNATIVES * bool(request.finding),
            "api_key": self.endpoint.key,
        }
        reply = self.endpoint.post(body | {name: x for name, x in extras.items() if x}, {})
        others = at(reply, "alternatives")
        return reply_of(at(reply, "translatedText"), *(others if isinstance(others, list) else ()))
