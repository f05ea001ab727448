"""A local server that stands in for an external translator."""

import shlex
import sys
import threading
import time
from http.server import ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from mock_engines import KEY, VARIABLES, Handler

from cgneg.translation.engines import endpoint, waiting


@pytest.fixture
def waits(monkeypatch):
    """The waits for a server, which are listed and not sat through."""
    listed = []
    clock = SimpleNamespace(sleep=listed.append, monotonic=lambda: time.monotonic() + sum(listed))
    monkeypatch.setattr(endpoint, "time", clock)
    monkeypatch.setattr(waiting, "time", clock)
    return listed


@pytest.fixture
def server(monkeypatch, waits):
    """Gives the replies in `script` one by one, and the last one for good."""
    for variable in VARIABLES:
        monkeypatch.setenv(variable, KEY)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.asked, running.url = [], f"http://127.0.0.1:{running.server_port}"
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def via(command, server, dutch):
    def run(kind, script, *args):
        server.script = list(script)
        url = f"{server.url}/v1" if kind == "chat" else server.url
        done = command("translate", "--via", kind, "--url", url, "--model", "m", "--lines", *args)
        assert KEY not in done[1] + done[2]
        return done

    return run


@pytest.fixture
def piped(command, dutch):
    def run(code, *args):
        line = shlex.join([sys.executable, "-S", "-c", f"import sys, time\n{code}"])
        return command("translate", "--via", "command", "--command", line, "--lines", *args)

    return run
