"""What cgneg ships and needs is free for any use, and its package says under which licences."""

import re
import tomllib
from importlib.metadata import metadata, packages_distributions
from pathlib import Path

from packaging.licenses import canonicalize_license_expression
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
LICENCES = set(PROJECT["license"].split(" AND "))
NOT_FREE = re.compile(r"(?<!L)GPL|-NC\b|non-?commercial", re.IGNORECASE)


def licence_of(name):
    found = metadata(name)
    classifiers = [line for line in found.get_all("Classifier", []) if line.startswith("License")]
    first_line = found.get("License", "").partition("\n")[0]
    return found.get("License-Expression") or " ".join(classifiers) or first_line


def needed(requirements):
    """The packages that these bring in, without any extras."""
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield requirement.name
            yield from needed(metadata(requirement.name).get_all("Requires-Dist", []))


def test_nothing_that_is_installed_with_cgneg_is_under_the_gpl():
    licences = {name: licence_of(name) for name in needed(PROJECT["dependencies"])}
    assert {name: own for name, own in licences.items() if not own or NOT_FREE.search(own)} == {}


def test_the_package_imports_none_of_the_test_tools_that_are_under_the_gpl():
    tools = {"translate-toolkit", "udtools", "udapi"}
    modules = {
        module
        for module, names in packages_distributions().items()
        if tools.intersection(map(canonicalize_name, names))
    }
    assert "translate" in modules
    for path in (ROOT / "cgneg").rglob("*.py"):
        imported = re.findall(r"^ *(?:from|import) (\w+)", path.read_text("utf-8"), re.MULTILINE)
        assert modules.isdisjoint(imported), path


def test_each_licence_in_a_notice_is_in_the_expression():
    notices = "".join(path.read_text("utf-8") for path in ROOT.glob("lexicons/*/NOTICE"))
    named = re.findall(r"\b(?:CC BY[A-Z-]*|[AL]?GPL|MPL) \d[.\d]*\d(?: FR| or later)?", notices)
    named += [f"BSD {number} Clause" for number in re.findall(r"BSD.(\d)", notices)]
    known = {licence.removeprefix("LicenseRef-") for licence in LICENCES}
    known |= {licence.removesuffix("-or-later") for licence in known}
    assert named
    assert {name.replace(" ", "-") for name in named} - known == set()


def test_each_licence_ships_with_its_text():
    assert {path.stem for path in ROOT.glob("LICENSES/*.txt")} == LICENCES - {"MIT"}


def test_the_expression_is_one_that_a_build_accepts():
    assert canonicalize_license_expression(PROJECT["license"]) == PROJECT["license"]
