"""An OpenAI-style chat endpoint. The hints go in the prompt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from cgneg.translation.engines.endpoint import Endpoint, StatusError, at, complaint_in
from cgneg.translation.engines.requests import Reply, Request, TranslatorError, reply_of
from cgneg.translation.hints.prompt import prompt

PATH, KEY = "chat/completions", "OPENAI_API_KEY"
# The ways in which servers say that the model came to its own end. They have many more for a reply
# that broke off (length, model_length, error, abort), and half a sentence may lack its negation.
FINISHED = frozenset(["", "stop", "stop_sequence", "eos", "eos_token", "end_turn"])
ABOUT_THE_SENTENCE = "context_length_exceeded", "content_filter"  # codes of an error reply
_OPENS_REASONING = re.compile(r"\s*(<(think|thinking|thought)>|\[THINK\])")
_CLOSES_REASONING = re.compile(r"</(think|thinking|thought)>|\[/THINK\]")


@dataclass
class Chat:
    """A language model, which is asked one sentence at a time."""

    endpoint: Endpoint
    model: str
    batch_size: int = 1
    can_improve: bool = True

    def translate(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return map(self._ask, requests)

    def _ask(self, request: Request) -> Reply:
        """Servers differ in the options and roles that they take, so this sends the fewest."""
        message = {"role": "user", "content": prompt(request.sent, request.notes)}
        key = self.endpoint.key
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        try:
            reply = self.endpoint.post({"model": self.model, "messages": [message]}, headers)
        except StatusError as error:
            is_too_large = error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            if is_too_large or at(error.reply, "error", "code") in ABOUT_THE_SENTENCE:
                return Reply(error=str(error), rejected=True)
            raise
        choice = at(reply, "choices", 0)
        if not isinstance(choice, dict):
            failure = f"the reply of {self.endpoint.name} has no choices"
            complaint = self.endpoint.safe(complaint_in(reply))
            raise TranslatorError(f"{failure}: {complaint}" if complaint else failure)
        return self._read(choice, request.sent)

    def _read(self, choice: dict[str, Any], source: str) -> Reply:
        ending = str(choice.get("finish_reason") or "")
        if ending.lower() not in FINISHED:
            return Reply(error=f"the model broke off its reply ({self.endpoint.safe(ending)})")
        text = _without_reasoning(_text_in(at(choice, "message", "content")), source)
        refusal = at(choice, "message", "refusal")
        why = f"the model refused: {refusal}" if refusal else "its content is null or empty"
        return reply_of(text, why_empty=self.endpoint.safe(why))


def _text_in(content: object) -> str:
    """Content is a string, or a list of chunks, of which those of type "text" are the answer."""
    if isinstance(content, list):
        texts = (at(chunk, "text") for chunk in content if at(chunk, "type") in ("text", None))
        return "".join(text for text in texts if isinstance(text, str))
    return content if isinstance(content, str) else ""


def _without_reasoning(text: str, source: str) -> str:
    """Drop what a reasoning model thinks before it answers.

    Its opening tag is often missing, because the server put that at the end of the prompt. Closing
    tags that the source itself holds are part of the translation.
    """
    closings = list(_CLOSES_REASONING.finditer(text))
    of_reasoning = len(closings) - len(_CLOSES_REASONING.findall(source))
    if of_reasoning > 0:
        return text[closings[of_reasoning - 1].end() :]
    is_unfinished = _OPENS_REASONING.match(text) and not _OPENS_REASONING.match(source)
    return "" if is_unfinished else text
