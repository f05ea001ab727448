"""Type inference for written terms, which need not state their types."""

from cgneg.errors import NotationError
from cgneg.logic.printing import show_type
from cgneg.logic.terms import Arrow, E, Type

MAX_TYPE_SIZE = 500
UNKNOWN = "?"  # the name of an unknown type starts with this


class Inference:
    """Unification over types: it makes unknown types, and learns what each must be."""

    def __init__(self) -> None:
        self._known: dict[str, Type] = {}
        self._made = 0

    def unknown(self) -> Type:
        """A new type, of which nothing is known yet."""
        self._made += 1
        return f"{UNKNOWN}{self._made}"

    def unify(self, found: Type, wanted: Type, column: int) -> None:
        """Make two types equal, or raise an error that points at this column."""
        if not self._unify(found, wanted):
            has, needs = (show_type(self.resolve(type_, "_")) for type_ in (found, wanted))
            raise NotationError(f"this has type {has}, but {needs} is needed here", column)

    def resolve(self, type_: Type, default: Type | None = E) -> Type:
        """The type with all that is known filled in, and `default`, if given, for the rest."""
        size = 0

        def filled(part: Type) -> Type:
            nonlocal size
            size += 1
            if size > MAX_TYPE_SIZE:
                raise NotationError(f"a type has more than {MAX_TYPE_SIZE} parts")
            while isinstance(part, str) and part in self._known:
                part = self._known[part]
            if isinstance(part, Arrow):
                return Arrow(filled(part.argument), filled(part.result))
            return default if default and part.startswith(UNKNOWN) else part

        return filled(type_)

    def _unify(self, a: Type, b: Type) -> bool:
        a, b = self.resolve(a, None), self.resolve(b, None)
        if isinstance(a, Arrow) and isinstance(b, Arrow):
            return self._unify(a.argument, b.argument) and self._unify(a.result, b.result)
        return a == b or self._bind(a, b) or self._bind(b, a)

    def _bind(self, unknown: Type, type_: Type) -> bool:
        """Learn what an unknown type is. Fails if it is no unknown, or would contain itself."""
        if isinstance(unknown, Arrow) or not unknown.startswith(UNKNOWN) or _occurs(unknown, type_):
            return False
        self._known[unknown] = type_
        return True


def _occurs(name: str, type_: Type) -> bool:
    if isinstance(type_, Arrow):
        return _occurs(name, type_.argument) or _occurs(name, type_.result)
    return name == type_
