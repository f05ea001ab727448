"""Terms as text that the term reader reads back."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache

from cgneg.logic.operators import CLAUSE
from cgneg.logic.terms import Arrow, Const, Lam, T, Term, Type, Var

# How tightly each form binds. A term gets brackets where its place asks for a tighter one.
_LAMBDA = 0
_INFIX = {"→": 1, "∨": 2, "∧": 3, "=": 4}
_UNARY, _ATOMIC = 5, 6

_QUANTIFIERS = frozenset("∃∀ι")
_SIGNS = frozenset({"¬", *_QUANTIFIERS, *_INFIX})
_NAME = re.compile(r"\$|@?[^\Wλι](?:[^\Wλι]|['-](?=[^\Wλι]))*")  # NAME in notation.lark, or $
_RESERVED = re.compile(r"[xyzpqr]\d*|exists|forall|iota")

_Names = Mapping[Var, str]


def show_type(type_: Type) -> str:
    """A type as text, such as `(e→t)→t`."""
    if not isinstance(type_, Arrow):
        return type_
    argument = show_type(type_.argument)
    if isinstance(type_.argument, Arrow):
        argument = f"({argument})"
    return f"{argument}→{show_type(type_.result)}"


def show(term: Term, types: bool = False, *, capitals: bool = False, clauses: bool = True) -> str:
    """A term as text. With `types`, each name carries its type, so nothing needs inferring.

    With `capitals`, the variables that are functions are P, Q and R, as in textbooks.
    Without `clauses`, the marks `@clause` are left out.
    """
    return _Printer(types, capitals, clauses).text(term, {}, 0, _LAMBDA)


class _Printer:
    def __init__(self, types: bool, capitals: bool, clauses: bool) -> None:
        self._types, self._capitals = types, capitals
        self._hidden = None if clauses else CLAUSE

    def text(self, term: Term, names: _Names, depth: int, needed: int) -> str:
        """A term under `depth` binders, in brackets if it binds less tightly than `needed`."""
        if type(term) is Const:
            name = _constant_name(term.name)
            return self._typed(name, term.type) if self._types else name
        if type(term) is Var:
            return names.get(term) or self._typed(f"v{abs(term.number)}", term.type)
        if type(term) is Lam:
            shown = "λ" + self._binding(term, names, depth, _LAMBDA)
            return shown if needed == _LAMBDA else f"({shown})"
        sign, args = term.head.name if type(term.head) is Const else "", term.args
        if sign == self._hidden:
            return self.text(args[0], names, depth, needed)
        if sign in _SIGNS and (logical := self._logical(sign, args, names, depth)):
            tightness, shown = logical
            return shown if tightness >= needed else f"({shown})"
        listed = []
        for argument in args:  # a comprehension is slower, for the few that there are
            listed.append(self.text(argument, names, depth, _LAMBDA))
        return f"{self.text(term.head, names, depth, _ATOMIC)}({', '.join(listed)})"

    def _logical(
        self, sign: str, args: tuple[Term, ...], names: _Names, depth: int
    ) -> tuple[int, str] | None:
        """How tightly a logical sign binds, and its text; None if it lacks its usual arguments."""
        if sign == "¬" and len(args) == 1:
            return _UNARY, "¬" + self.text(args[0], names, depth, _UNARY)
        if sign in _QUANTIFIERS and len(args) == 1 and type(args[0]) is Lam:
            return _UNARY, sign + self._binding(args[0], names, depth, _UNARY)
        if sign in _INFIX and len(args) == 2:
            tightness = _INFIX[sign]
            # The connectives group to the right, and = does not group at all.
            on_right = tightness + 1 if sign == "=" else tightness
            first = self.text(args[0], names, depth, tightness + 1)
            return tightness, f"{first} {sign} {self.text(args[1], names, depth, on_right)}"
        return None

    def _binding(self, term: Lam, names: _Names, depth: int, needed: int) -> str:
        """The `x.body` that follows a λ or a quantifier."""
        name, inside = _variable_name(term.var.type, depth), depth + 1
        if self._capitals and isinstance(term.var.type, Arrow):
            name, inside = _variable_name(T, len(names) - depth).upper(), depth
        body = self.text(term.body, {**names, term.var: name}, inside, needed)
        return f"{self._typed(name, term.var.type)}.{body}"

    def _typed(self, name: str, type_: Type) -> str:
        return f"{name}<{show_type(type_)}>" if self._types else name


@lru_cache(256)
def _variable_name(type_: Type, depth: int) -> str:
    """x, y, z, x1, y1 and so on, by the depth of the binder; for sentences p, q, r."""
    letters = "pqr" if type_ == T else "xyz"
    number, letter = divmod(depth, len(letters))
    return f"{letters[letter]}{number or ''}"


@lru_cache(1 << 13)
def _constant_name(name: str) -> str:
    """In quotes, if it would otherwise be read as something else."""
    is_plain = _NAME.fullmatch(name) and not _RESERVED.fullmatch(name)
    return name if is_plain else json.dumps(name, ensure_ascii=False)
