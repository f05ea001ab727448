"""JSON over HTTP, with a deadline and bounded retries. No message shows the key."""

import ipaddress
import json
import os
import time
from collections.abc import Mapping
from typing import Any

import httpx

from cgneg.errors import CgnegError
from cgneg.translation.engines.requests import TranslatorError
from cgneg.translation.hints.messages import plain

PASSING = frozenset([408, 429, 500, 502, 503, 504, 529])
QUOTA = frozenset([402, 456])
FIRST_WAIT, LONGEST_WAIT = 0.5, 60.0
MAX_REPLY, LONGEST_MESSAGE = 16 << 20, 300


def key_in(variable: str) -> str:
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise CgnegError(f"{variable} holds characters that no key has")
    return key


def at(value: Any, *path: str | int) -> Any:
    """A part of a JSON reply, or None if it has no such part."""
    try:
        for step in path:
            value = None if isinstance(value, str) else value[step]
    except (LookupError, TypeError):
        return None
    return value


class Endpoint:
    def __init__(self, base: str, path: str, variable: str, timeout: float, retries: int) -> None:
        """`variable` names the key in the environment. `base` may end in part of `path`."""
        self.url, self.variable, self.key = _joined(base, path), variable, key_in(variable)
        self.timeout, self.retries = timeout, retries
        self.name = self.url.netloc.decode()  # without a password or a query
        local = _is_loopback(self.url.host)
        if self.key and self.url.scheme == "http" and not local:
            raise CgnegError(
                f"{variable} would go to {self.name} unencrypted: use https, or unset the key"
            )
        # What is meant for this machine does not go by way of a proxy.
        self.client = httpx.Client(timeout=timeout, trust_env=not local)

    def post(self, body: object, headers: Mapping[str, str]) -> Any:
        for attempt in range(self.retries + 1):
            wait = FIRST_WAIT * 2**attempt
            try:
                response, content = self._exchange(body, headers)
            except httpx.TimeoutException:
                failure = f"{self.name} did not answer in {self.timeout:g} s"
            except httpx.HTTPError as error:
                failure = f"cannot reach {self.name}: {self.safe(str(error))}"
            else:
                if response.is_success:
                    return self._decoded(content)
                failure = self._failure(response.status_code, content)
                asked = response.headers.get("Retry-After", "")
                wait = float(asked) if asked.isdecimal() else wait
            if attempt < self.retries:
                time.sleep(min(wait, LONGEST_WAIT))
        raise TranslatorError(failure + f" (tried {self.retries + 1} times)" * bool(self.retries))

    def _exchange(self, body: object, headers: Mapping[str, str]) -> tuple[httpx.Response, bytes]:
        deadline, content = time.monotonic() + self.timeout, bytearray()
        with self.client.stream("POST", self.url, json=body, headers=headers) as response:
            for piece in response.iter_bytes():
                content += piece
                if time.monotonic() > deadline:  # httpx times each read, not the whole reply
                    raise httpx.ReadTimeout("")
                if len(content) > MAX_REPLY:
                    raise TranslatorError(f"{self.name} sent more than {MAX_REPLY >> 20} MiB")
        return response, bytes(content)

    def _decoded(self, content: bytes) -> Any:
        if (reply := _json(content)) is None:
            raise TranslatorError(f"the reply of {self.name} is null or not JSON: is --url right?")
        return reply

    def _failure(self, status: int, content: bytes) -> str:
        """Raises what another try will not mend."""
        reply = _json(content)
        said = (at(reply, *path) for path in (("error", "message"), ("error",), ("message",)))
        detail = next((f": {self.safe(text)}" for text in said if isinstance(text, str)), "")
        if status in QUOTA or at(reply, "error", "code") == "insufficient_quota":
            raise TranslatorError(f"the quota at {self.name} is spent (HTTP {status}){detail}")
        if status in (401, 403):  # some servers quote a part of the key
            advice = f"{'check' if self.key else 'set'} {self.variable}"
            detail *= not self.key
            raise TranslatorError(f"{self.name} refused access (HTTP {status}){detail}; {advice}")
        failure = f"{self.name} answered HTTP {status}{detail}"
        if status not in PASSING:
            raise TranslatorError(failure)
        return failure

    def safe(self, message: str) -> str:
        """A server's words, fit to print."""
        return plain(message.replace(self.key, "***") if self.key else message)[:LONGEST_MESSAGE]


def _json(content: bytes) -> Any:
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        return None


def _joined(base: str, path: str) -> httpx.URL:
    try:
        url = httpx.URL(base)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise CgnegError("--url must be an address that starts with http:// or https://")
    start = url.path.rstrip("/")
    for step in reversed(path.split("/")):
        start = start.removesuffix(f"/{step}")
    return url.copy_with(path=f"{start}/{path}")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
