"""Imports run one way, along the way of a sentence. docs/architecture.md has the layers."""

import ast
from collections import Counter
from pathlib import Path

import pytest

import cgneg

PACKAGE = Path(cgneg.__file__).parent
ORDER = """values recursion tally errors stages resources files cache batches logic text lexicon
parsing semantics transfer grammar analysis parser formats display translation workbench corpus
training testing spacy_pipe cli __main__"""
LAYERS = ORDER.split()
ALLOWED = {("analysis", "cgneg.display.html")}
SOURCES = sorted(set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"})


def imported(node):
    """What a module imports when it runs; type annotations do not count."""
    if isinstance(node, ast.ImportFrom):
        whole = node.module == "cgneg"
        yield from (f"cgneg.{name.name}" if whole else node.module for name in node.names)
    elif isinstance(node, ast.Import):
        yield from (name.name for name in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imported(child)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_from_those_before_it(layer):
    later = {f"cgneg.{name}" for name in LAYERS[LAYERS.index(layer) + 1 :]}
    upward = [
        (path.name, module)
        for path in SOURCES
        if path.relative_to(PACKAGE).with_suffix("").parts[0] == layer
        for module in imported(ast.parse(path.read_text("utf-8")))
        if ".".join(module.split(".")[:2]) in later and (layer, module) not in ALLOWED
    ]
    assert upward == []


def test_every_module_is_in_a_layer():
    assert {path.relative_to(PACKAGE).with_suffix("").parts[0] for path in SOURCES} == set(LAYERS)


def test_every_public_name_loads_and_is_documented():
    page = (PACKAGE.parent / "docs/python.md").read_text("utf-8")
    assert [name for name in cgneg.__all__ if not getattr(cgneg, name) or name not in page] == []


def test_no_module_or_class_name_is_used_twice():
    modules = [path.stem for path in SOURCES if not path.stem.startswith("__")]
    bodies = (ast.parse(path.read_text("utf-8")).body for path in SOURCES)
    classes = [node.name for body in bodies for node in body if isinstance(node, ast.ClassDef)]
    assert [name for name, count in Counter(modules + classes).items() if count > 1] == []
