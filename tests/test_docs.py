"""The examples in the README and the docs run, in order, in a folder of their page's own.

A block fenced as `console` holds commands after `$ ` and what they print; `pycon` is a doctest.
In both, `...` stands for any text. A block with `title="NAME"` is saved as that file first.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```$', re.M | re.S)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PLUGIN = "cgneg.workbench.pytest_plugin"
PRELUDE = f"""
cgneg() {{ "{sys.executable}" -m cgneg "$@"; }}
pytest() {{
    PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 "{sys.executable}" -m pytest -p {PLUGIN} "$@"
}}
"""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_give_what_the_page_shows(page, tmp_path, monkeypatch, dutch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    names = {}
    for kind, title, body in BLOCK.findall(page.read_text("utf-8")):
        if title:
            Path(title).write_text(body, "utf-8")
        for command, shown in COMMAND.findall(body) if kind == "console" else ():
            done = subprocess.run(
                ["bash", "-c", PRELUDE + command], capture_output=True, encoding="utf-8", input=""
            )
            printed = done.stdout + re.sub(r"cgneg: compiling .*\n", "", done.stderr)
            same = doctest.OutputChecker().check_output(shown, printed, LOOSELY)
            assert same, f"$ {command}\n{printed}"
        if kind == "pycon":
            test = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0)
            assert (
                not doctest.DocTestRunner(optionflags=LOOSELY).run(test, clear_globs=False).failed
            )
            names = test.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", BLOCK.sub("", page.read_text("utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []
