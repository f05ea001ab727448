"""DeepL. The hints go in its custom instructions."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cgneg.translation.engines.endpoint import Endpoint, at
from cgneg.translation.engines.requests import Reply, Request, TranslatorError, reply_of

PATH, KEY = "v2/translate", "DEEPL_AUTH_KEY"
MAX_TEXTS, MAX_INSTRUCTIONS, LONGEST_INSTRUCTION = 50, 10, 300
MAX_BYTES = 110 << 10  # of text, which leaves room for the rest in a request's 128 KiB


def host_for(key: str) -> str:
    return "https://api-free.deepl.com" if key.endswith(":fx") else "https://api.deepl.com"


@dataclass
class DeepL:
    endpoint: Endpoint
    language: str
    batch_size: int = MAX_TEXTS
    learns: bool = True

    def translate(self, requests: Sequence[Request]) -> Iterator[Reply]:
        """Instructions hold for a whole request, so a sentence that has hints goes alone."""
        group: list[Request] = []
        size = 0
        for request in requests:
            size += (own := len(json.dumps(request.sent)))
            full = size > MAX_BYTES or len(group) == MAX_TEXTS
            if group and (full or request.notes or group[-1].notes):
                yield from self._ask(group)
                group, size = [], own
            if own > MAX_BYTES:
                yield Reply(error=f"DeepL takes a text of {MAX_BYTES >> 10} KiB at most")
            else:
                group.append(request)
        yield from self._ask(group) if group else ()

    def _ask(self, group: Sequence[Request]) -> list[Reply]:
        body = {
            "text": [request.sent for request in group],
            "source_lang": self.language.upper(),
            "target_lang": "EN-US",
        }
        if notes := group[0].notes[:MAX_INSTRUCTIONS]:
            body["custom_instructions"] = [
                textwrap.shorten(note, LONGEST_INSTRUCTION, placeholder=" ...") for note in notes
            ]
        headers = {"Authorization": f"DeepL-Auth-Key {self.endpoint.key}"}
        found = at(self.endpoint.post(body, headers), "translations")
        if (count := len(found) if isinstance(found, list) else 0) != len(group):
            raise TranslatorError(f"DeepL was given {len(group)} texts and gave back {count}")
        return [reply_of(at(translation, "text")) for translation in found]
