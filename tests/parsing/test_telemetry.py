"""A run leaves nothing in the user's home but cgneg's own cache."""

import os
import subprocess
import sys

import pytest

from cgneg.cache import folder


@pytest.mark.parametrize(
    "arguments",
    [("-m", "cgneg", "parse"), ("-c", "import cgneg; print(cgneg.Parser().parse(input()))")],
    ids=["command", "python"],
)
def test_a_fresh_home_stays_empty(dutch, tmp_path, arguments):
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("ORT_", "XDG_")) and k != "CI"}
    environment = kept | {"HOME": str(tmp_path), "CGNEG_CACHE": str(folder())}
    run = subprocess.run(
        [sys.executable, *arguments],
        input=b"Jan slaapt niet.",
        env=environment,
        capture_output=True,
    )
    assert b"slaapt" in run.stdout
    assert list(tmp_path.iterdir()) == []
