"""An OpenAI-style chat endpoint. The hints go in the prompt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cgneg.translation.engines.endpoint import Endpoint, at
from cgneg.translation.engines.requests import Reply, Request, TranslatorError, reply_of
from cgneg.translation.hints.prompt import prompt

PATH, KEY = "chat/completions", "OPENAI_API_KEY"


@dataclass
class Chat:
    endpoint: Endpoint
    model: str
    batch_size: int = 1
    learns: bool = True

    def translate(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return map(self._ask, requests)

    def _ask(self, request: Request) -> Reply:
        """Servers differ in the options and roles that they take, so it sends the least it can."""
        message = {"role": "user", "content": prompt(request.sent, request.notes)}
        key = self.endpoint.key
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        choice = at(
            self.endpoint.post({"model": self.model, "messages": [message]}, headers), "choices", 0
        )
        if not isinstance(choice, dict):
            raise TranslatorError(f"the reply of {self.endpoint.name} has no choices")
        ending = at(choice, "finish_reason")
        if ending in ("length", "content_filter"):  # half a sentence may lack its negation
            return Reply(error=f"the model broke off its reply ({ending})")
        content, refusal = (at(choice, "message", field) for field in ("content", "refusal"))
        if isinstance(content, str) and content.lstrip().startswith("<think>"):
            content = content.partition("</think>")[2]  # local reasoning models leave this in
        why = f"the model refused: {refusal}" if refusal else "its content is null or empty"
        return reply_of(content, why=f": {self.endpoint.safe(why)}")
