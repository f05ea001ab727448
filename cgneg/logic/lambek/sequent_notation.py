"""Reading a written sequent, with the names or terms of its premises."""

import re
from typing import NamedTuple

from cgneg.errors import LimitError, NotationError
from cgneg.logic.lambek.sequents import Formula, Sequent
from cgneg.logic.notation import MARK, CategoryNames, written_formula
from cgneg.logic.syntax_trees import Syntax, column, located, syntax

MAX_ATOMS = 200
MAX_LENGTH = 5000
# A term may have an arrow of the second kind, so one of the first kind is looked for first.
_ARROWS = ("=>", "⇒", "⊢", "|-"), ("→", "->")
_SIGN = re.compile(r'"(?:[^"\\]|\\.)*"|=>|\|-|->|:=|[⇒⊢→,:()\[\]]')
_NAME = re.compile(r"\s*[^\W\d]\w*\s*")


class WrittenSequent(NamedTuple):
    """A sequent, and what was written beside its formulas."""

    sequent: Sequent
    names: tuple[str, ...]  # for each premise: the one written with it, or w1, w2 and so on
    terms: tuple[Syntax | None, ...]  # for each premise
    goal_term: Syntax | None


class _Stretch(NamedTuple):
    """A part of a text. Spaces stand for what precedes it, so that its columns stay right."""

    text: str

    def cut(self, *signs: str) -> list["_Stretch"]:
        """The parts between those of these signs that stand outside all brackets."""
        parts, start, depth = [], 0, 0
        for match in _SIGN.finditer(self.text):
            if match.group() in ("(", "["):
                depth += 1
            elif match.group() in (")", "]"):
                depth -= 1
            elif depth == 0 and match.group() in signs:
                parts.append(self._part(start, match.start()))
                start = match.end()
        return [*parts, self._part(start, len(self.text))]

    def _part(self, start: int, end: int) -> "_Stretch":
        return _Stretch(self.text[start:end].rjust(end))

    @property
    def is_name(self) -> bool:
        return _NAME.fullmatch(self.text) is not None


class _Fields(NamedTuple):
    name: str
    category: _Stretch
    term: _Stretch | None


def read_sequent(text: str) -> WrittenSequent:
    r"""Read a sequent such as `Mary: np, np\s : λx.sleeps(x) => s`."""
    if len(text) > MAX_LENGTH:
        raise LimitError(f"a sequent may have {MAX_LENGTH:,} characters")
    text = "".join(" " if character.isspace() else character for character in text)
    with located(text):
        items = [item.cut(":", ":=") for item in _items(text)]
        sure_atoms = {name for item in items for name in _sure_atoms(item)}
        fields = [_fields(item, sure_atoms) for item in items]
        trees = [syntax(each.category.text, "category") for each in fields]
        if sum(len(list(tree.find_data("atom"))) for tree in trees) > MAX_ATOMS:
            raise LimitError(f"a sequent may have {MAX_ATOMS} atoms")
        formulas = list(map(_formula, trees))
        terms = [syntax(each.term.text, "term") if each.term else None for each in fields]
    names = tuple(each.name or f"w{number}" for number, each in enumerate(fields[:-1], 1))
    sequent = Sequent(tuple(formulas[:-1]), formulas[-1])
    return WrittenSequent(sequent, names, tuple(terms[:-1]), terms[-1])


def _items(text: str) -> list[_Stretch]:
    """The premises, and last the goal."""
    for arrows in _ARROWS:
        *left, goal = _Stretch(text).cut(*arrows)
        if left:
            premises = _Stretch(text[: len(left[-1].text)])
            return [*premises.cut(","), goal] if premises.text.strip() else [goal]
    if text.count("(") != text.count(")") or text.count("[") != text.count("]"):
        raise NotationError("the brackets of this sequent do not match")
    reason = "this ends too early: a sequent has => and a goal after its premises"
    raise NotationError(reason, len(text.rstrip()) + 1)


def _sure_atoms(parts: list[_Stretch]) -> list[str]:
    """The atoms of an item, unless it is two bare names, either of which may be the atom."""
    if len(parts) == 2 and all(part.is_name for part in parts):
        return []
    return re.findall(r"\w+", _fields(parts, set()).category.text)


def _fields(parts: list[_Stretch], atoms: set[str]) -> _Fields:
    """Tell `name : category` from `category : term`. In `np : mary`, the known atom decides."""
    match parts:
        case [category]:
            return _Fields("", category, None)
        case [first, second]:
            has_term = second.is_name and first.text.strip() in atoms
            if first.is_name and not (has_term and second.text.strip() not in atoms):
                return _named_or_with_term(first, second)
            return _Fields("", first, second)
        case [name, category, term] if name.is_name:
            return _Fields(name.text.strip(), category, term)
    reason = "write a premise as name : category : term; the name and the term may be left out"
    raise NotationError(reason, len(parts[0].text) + 1)


def _named_or_with_term(first: _Stretch, second: _Stretch) -> _Fields:
    """`n : λx.man(x)` has a term, since what follows the colon is no category."""
    if _reads_as(second, "term") and not _reads_as(second, "category"):
        return _Fields("", first, second)
    return _Fields(first.text.strip(), second, None)


def _reads_as(stretch: _Stretch, start: str) -> bool:
    try:
        syntax(stretch.text, start)
    except NotationError:
        return False
    return True


def _formula(tree: Syntax) -> Formula:
    for node in tree.iter_subtrees():
        if node.data in ("gap", "variable") or (node.data == "marked" and MARK in node.children):
            reason = "the Lambek calculus has no $, no ^ and no feature variables"
            raise NotationError(reason, column(node))
    return written_formula(tree, CategoryNames())
