"""DeepL. The hints go in its custom instructions."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cgneg.translation.engines.endpoint import Endpoint, at
from cgneg.translation.engines.requests import Reply, Request, TranslatorError, reply_of

PATH, KEY = "v2/translate", "DEEPL_AUTH_KEY"
MAX_TEXTS = 50
MAX_INSTRUCTIONS, LONGEST_INSTRUCTION = 10, 300
MAX_KIB = 110  # of text, which leaves room for the rest in a request's 128 KiB
MAX_BYTES = MAX_KIB * 1024


def host_for(key: str) -> str:
    """DeepL's own address. A free key works only at the free one."""
    return "https://api-free.deepl.com" if key.endswith(":fx") else "https://api.deepl.com"


@dataclass
class DeepL:
    """DeepL's API, which is asked a group of sentences at a time."""

    endpoint: Endpoint
    language: str
    batch_size: int = MAX_TEXTS
    can_improve: bool = True

    def translate(self, requests: Sequence[Request]) -> Iterator[Reply]:
        for group in _groups(requests):
            if _size(group) > MAX_BYTES:  # which only a sentence on its own can be
                yield Reply(error=f"DeepL takes a text of {MAX_KIB} KiB at most", rejected=True)
            else:
                yield from self._ask(group)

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
        translations = at(self.endpoint.post(body, headers), "translations")
        count = len(translations) if isinstance(translations, list) else 0
        if count != len(group):
            raise TranslatorError(f"DeepL was given {len(group)} texts and gave back {count}")
        return [reply_of(at(translation, "text")) for translation in translations]


def _groups(requests: Sequence[Request]) -> Iterator[list[Request]]:
    """Cut the sentences into runs that each fit one request."""
    group: list[Request] = []
    for request in requests:
        if group and not _may_join(group, request):
            yield group
            group = []
        group.append(request)
    if group:
        yield group


def _may_join(group: list[Request], request: Request) -> bool:
    """Instructions hold for a whole request, so a sentence that has any goes alone."""
    if request.notes or group[0].notes:
        return False
    return len(group) < MAX_TEXTS and _size([*group, request]) <= MAX_BYTES


def _size(group: Sequence[Request]) -> int:
    return sum(len(json.dumps(request.sent)) for request in group)
