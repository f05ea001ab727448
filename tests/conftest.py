import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from cgneg import Parser
from cgneg.errors import DEBUG
from cgneg.lexicon.reading import lexicon_from_text

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Users get a refused sentence where cgneg itself fails. A test gets the error, in any process.
os.environ[DEBUG] = "1"


@pytest.fixture
def as_for_users(monkeypatch):
    """For tests of how a fault in cgneg is reported: it is caught, and not raised."""
    monkeypatch.delenv(DEBUG)


@pytest.fixture(scope="session")
def dutch():
    return Parser("nl")


@pytest.fixture(scope="session")
def toy():
    """Makes a parser from the text of a lexicon."""
    return lambda text, **more: Parser(lexicons=[lexicon_from_text(text)], only=True, **more)


@pytest.fixture
def command(capsys):
    """Runs the command in this process; gives its status, output and messages."""
    from cgneg.cli.main import main

    def run(*args):
        status = main([str(arg) for arg in args])
        return (status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def process(dutch):
    """Runs the command as users do."""

    def run(*args, stdin=b"", **options):
        line = [sys.executable, "-m", "cgneg", *map(str, args)]
        return subprocess.run(line, input=stdin, capture_output=True, timeout=120, **options)

    return run
