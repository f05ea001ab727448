"""LibreTranslate. It takes no hints, so after a finding it is asked for alternatives."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from http import HTTPStatus

from cgneg.translation.engines.endpoint import Endpoint, StatusError, at, complaint_in
from cgneg.translation.engines.requests import Reply, Request, reply_of

PATH, KEY = "translate", "LIBRETRANSLATE_API_KEY"
# Every bad request gets HTTP 400, so only the server's words tell its limits apart.
_TOO_LONG = "exceeds text limit"
_TOO_MANY_ALTERNATIVES = re.compile(r"alternatives\W* parameter must be <= (?P<most>\d{1,4})")


@dataclass
class LibreTranslate:
    """A LibreTranslate server. Its owner sets its limits, which cgneg learns from its errors."""

    endpoint: Endpoint
    language: str
    batch_size: int = 1  # a server may limit the texts and characters in one request
    can_improve: bool = True
    alternatives: int = 3

    def translate(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return map(self._ask, requests)

    def _ask(self, request: Request) -> Reply:
        try:
            reply = self.endpoint.post(self._body(request), {})
        except StatusError as error:
            complaint = complaint_in(error.reply)
            if _TOO_LONG in complaint or error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
                return Reply(error=str(error), rejected=True)
            limit = _TOO_MANY_ALTERNATIVES.search(complaint)
            if limit and int(limit["most"]) < self.alternatives:
                self.alternatives = int(limit["most"])
                self.can_improve = self.alternatives > 0
                return self._ask(request)
            raise
        others = at(reply, "alternatives")
        return reply_of(at(reply, "translatedText"), *(others if isinstance(others, list) else ()))

    def _body(self, request: Request) -> dict[str, object]:
        body: dict[str, object] = {
            "q": request.sent,
            "source": self.language,
            "target": "en",
            "format": "text",
        }
        if request.finding and self.alternatives:
            body["alternatives"] = self.alternatives
        if self.endpoint.key:
            body["api_key"] = self.endpoint.key
        return body
