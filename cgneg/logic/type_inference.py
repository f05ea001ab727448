"""Type inference for written terms, which need not state their types."""

from cgneg.errors import NotationError
from cgneg.logic.printing import show_type
from cgneg.logic.terms import Arrow, E, Type

MAX_TYPE_SIZE = 500


class Inference:
    """Unification over types. An unknown type is a name that starts with a question mark."""

    def __init__(self) -> None:
        self._known: dict[str, Type] = {}
        self._made = 0

    def unknown(self) -> Type:
        self._made += 1
        return f"?{self._made}"

    def unify(self, found: Type, wanted: Type, column: int) -> None:
        if not self._unify(found, wanted):
            has, needs = (show_type(self.resolve(x, "_")) for x in (found, wanted))
            raise NotationError(f"this has type {has}, but {needs} is needed here", column)

    def resolve(self, type_: Type, default: Type | None = E) -> Type:
        """The type with all that is known filled in, and `default` for the rest."""
        size = 0

        def filled(type_: Type) -> Type:
            nonlocal size
            if (size := size + 1) > MAX_TYPE_SIZE:
                raise NotationError(f"a type has more than {MAX_TYPE_SIZE} parts")
            type_ = self._follow(type_)
            if isinstance(type_, Arrow):
                return Arrow(filled(type_.argument), filled(type_.result))
            return default if default and type_[0] == "?" else type_

        return filled(type_)

    def _follow(self, type_: Type) -> Type:
        while isinstance(type_, str) and type_ in self._known:
            type_ = self._known[type_]
        return type_

    def _unify(self, a: Type, b: Type) -> bool:
        a, b = self.resolve(a, None), self.resolve(b, None)
        if isinstance(a, Arrow) and isinstance(b, Arrow):
            return all(map(self._unify, a, b))
        for x, y in ((a, b), (b, a)):
            if x != y and isinstance(x, str) and x[0] == "?" and not _occurs(x, y):
                self._known[x] = y
                return True
        return a == b


def _occurs(name: str, type_: Type) -> bool:
    return any(_occurs(name, part) for part in type_) if isinstance(type_, Arrow) else name == type_
