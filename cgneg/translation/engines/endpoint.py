"""JSON over HTTP, with a deadline and a bounded number of tries. No message shows the key."""

import ipaddress
import json
import os
import time
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any, NamedTuple

import httpx

from cgneg.errors import CgnegError, UsageError
from cgneg.translation.engines import waiting
from cgneg.translation.engines.requests import TranslatorError
from cgneg.translation.hints.messages import plain

PASSING = frozenset([408, 429, 500, 502, 503, 504, 529])  # statuses that another try may mend
QUOTA = frozenset([402, 456])
MAX_REPLY = 16 << 20  # bytes
LONGEST_MESSAGE = 300
WORTH_TELLING = 5  # seconds of waiting


class StatusError(TranslatorError):
    """The server answered with an error that another try will not mend."""

    def __init__(self, message: str, status: int, reply: Any) -> None:
        super().__init__(message)
        self.status = status
        self.reply = reply  # its JSON, or None


class _Response(NamedTuple):
    status: int
    retry_after: str
    reply: Any  # the JSON, or None


def key_in(variable: str) -> str:
    """The key in an environment variable, or "" if there is none."""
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


def complaint_in(reply: Any) -> str:
    """The message in an error reply, in any of the places where servers put it."""
    places = at(reply, "error", "message"), at(reply, "error"), at(reply, "message")
    return next((text for text in places if isinstance(text, str)), "")


class Endpoint:
    """One address that takes POST requests.

    `variable` names the key in the environment. `base` may end in a part of `path`.
    """

    def __init__(
        self,
        base: str,
        path: str,
        variable: str,
        timeout: float,
        tries: int,
        on_wait: Callable[[str], None] | None = None,
    ) -> None:
        self.url = _joined(base, path)
        self.name = self.url.netloc.decode()  # without a password or a query
        self.key = key_in(variable)
        self._variable, self._timeout, self._tries = variable, timeout, tries
        self._on_wait = on_wait
        self._pace = waiting.Pace()
        is_local = _is_loopback(self.url.host)
        if self.key and self.url.scheme == "http" and not is_local:
            raise CgnegError(
                f"{variable} would go to {self.name} unencrypted: use https, or unset the key"
            )
        # What is meant for this machine does not go by way of a proxy.
        self._client = _client(timeout, may_use_proxy=not is_local)

    def post(self, body: object, headers: Mapping[str, str]) -> Any:
        """Send JSON and return the reply's JSON. A failure that may pass is tried again."""
        for attempt in range(self._tries):
            wait = waiting.after_failure(attempt)
            try:
                response = self._exchange(body, headers)
            except httpx.TimeoutException:
                failure = f"{self.name} did not answer in {self._timeout:g} s"
            except httpx.HTTPError as error:
                failure = f"cannot reach {self.name}: {self.safe(str(error))}"
            else:
                if httpx.codes.is_success(response.status):
                    return self._content(response)
                failure = self._passing_failure(response)
                wait = self._wait_after(response, attempt)
            if attempt + 1 < self._tries:
                self._wait(wait, failure)
        if self._tries > 1:
            failure += f" (tried {self._tries} times)"
        raise TranslatorError(failure)

    def safe(self, message: str) -> str:
        """A server's words, fit to print."""
        return plain(message.replace(self.key, "***") if self.key else message)[:LONGEST_MESSAGE]

    def _exchange(self, body: object, headers: Mapping[str, str]) -> _Response:
        self._pace.wait_for_turn()
        deadline = time.monotonic() + self._timeout
        content = bytearray()
        with self._client.stream("POST", self.url, json=body, headers=headers) as response:
            for piece in response.iter_bytes():
                content += piece
                if time.monotonic() > deadline:  # httpx times each read, not the whole reply
                    raise httpx.ReadTimeout("")
                if len(content) > MAX_REPLY:
                    raise TranslatorError(f"{self.name} sent more than {MAX_REPLY >> 20} MiB")
        retry_after = response.headers.get("Retry-After", "")
        return _Response(response.status_code, retry_after, _json(bytes(content)))

    def _content(self, response: _Response) -> Any:
        if response.reply is None:
            raise TranslatorError(
                f"the reply of {self.name} is null or not JSON: is the address right?"
            )
        return response.reply

    def _passing_failure(self, response: _Response) -> str:
        """Describe an error reply, or raise it if another try will not mend it."""
        status, reply = response.status, response.reply
        complaint = complaint_in(reply)
        detail = f": {self.safe(complaint)}" if complaint else ""
        if _is_quota_spent(response):
            message = f"the quota at {self.name} is spent (HTTP {status}){detail}"
        elif status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            # With a key, the server's words are left out: some quote a part of it.
            advice = f"; check {self._variable}" if self.key else f"{detail}; set {self._variable}"
            message = f"{self.name} refused access (HTTP {status}){advice}"
        else:
            message = f"{self.name} answered HTTP {status}{detail}"
            if status in PASSING:
                return message
        raise StatusError(message, status, reply)

    def _wait_after(self, response: _Response, attempt: int) -> float:
        if (asked := waiting.retry_after(response.retry_after)) is not None:
            return asked
        if response.status != HTTPStatus.TOO_MANY_REQUESTS:
            return waiting.after_failure(attempt)
        if limit := waiting.rate_limit_in(complaint_in(response.reply)):
            self._pace.keep_under(limit)
            return limit.seconds
        return waiting.after_too_many(attempt)

    def _wait(self, seconds: float, failure: str) -> None:
        seconds = min(seconds, waiting.LONGEST_WAIT)
        if self._on_wait and seconds >= WORTH_TELLING:
            self._on_wait(f"{failure}; trying again in {seconds:.0f} s")
        time.sleep(seconds)


def _is_quota_spent(response: _Response) -> bool:
    """Whether the server will take nothing more within any wait that is reasonable."""
    if response.status in QUOTA or at(response.reply, "error", "code") == "insufficient_quota":
        return True
    if response.status != HTTPStatus.TOO_MANY_REQUESTS or response.retry_after:
        return False
    limit = waiting.rate_limit_in(complaint_in(response.reply))
    return limit is not None and limit.seconds > waiting.LONGEST_WAIT


def _client(timeout: float, may_use_proxy: bool) -> httpx.Client:
    """A setting that cannot be obeyed is an error: the text must not go round the proxy."""
    try:
        return httpx.Client(timeout=timeout, trust_env=may_use_proxy)
    except ImportError:
        raise CgnegError("the environment names a SOCKS proxy: install httpx[socks]") from None
    except (ValueError, httpx.InvalidURL):  # whose message may hold the proxy's password
        raise CgnegError(
            "cannot use the proxy settings: HTTPS_PROXY, HTTP_PROXY and ALL_PROXY take an http,"
            " https or socks5 address, and NO_PROXY a list of hosts"
        ) from None
    except OSError as error:
        raise CgnegError(
            f"cannot read the certificates of SSL_CERT_FILE or SSL_CERT_DIR: {error.strerror}"
        ) from None


def _json(content: bytes) -> Any:
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        return None


def _joined(base: str, path: str) -> httpx.URL:
    try:
        url = httpx.URL(base)
    except (httpx.InvalidURL, UnicodeError):
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise UsageError("`url` must be an address that starts with http:// or https://")
    start = url.path.rstrip("/")
    for step in reversed(path.split("/")):
        start = start.removesuffix(f"/{step}")
    return url.copy_with(path=f"{start}/{path}")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
