"""Terms as text that the term reader reads back."""

import json
import re

from cgneg.logic.terms import App, Arrow, Const, Lam, Term, Type, Var

_INFIX = {"→": 1, "∨": 2, "∧": 3, "=": 4}
_BINDERS = frozenset("∃∀ι")
_UNARY, _ATOMIC = 5, 6
_NAME = re.compile(r"\$|@?[^\Wλι](?:[^\Wλι]|['-](?=[^\Wλι]))*")
_RESERVED = re.compile(r"[xyzpqr]\d*|exists|forall|iota")


def show_type(type_: Type) -> str:
    if not isinstance(type_, Arrow):
        return type_
    argument = show_type(type_.argument)
    argument = f"({argument})" if isinstance(type_.argument, Arrow) else argument
    return f"{argument}→{show_type(type_.result)}"


def show(term: Term, types: bool = False) -> str:
    """With `types`, each name carries its type, so that reading back need infer nothing."""

    def typed(name: str, type_: Type) -> str:
        return f"{name}<{show_type(type_)}>" if types else name

    def binder(sign: str, lam: Lam, names: dict[Var, str], depth: int, level: int) -> str:
        letters = "pqr" if lam.var.type == "t" else "xyz"
        name = letters[depth % 3] + (str(depth // 3) if depth > 2 else "")
        body = text(lam.body, {**names, lam.var: name}, depth + 1, level)
        return f"{sign}{typed(name, lam.var.type)}.{body}"

    def text(term: Term, names: dict[Var, str], depth: int, level: int) -> str:
        match term:
            case Var():
                return names.get(term) or typed(f"v{abs(term.number)}", term.type)
            case Const(name, type_):
                bare = _NAME.fullmatch(name) and not _RESERVED.fullmatch(name)
                return typed(name if bare else json.dumps(name, ensure_ascii=False), type_)
            case Lam():
                own, shown = 0, binder("λ", term, names, depth, 0)
            case App(Const("¬"), (body,)):
                own, shown = _UNARY, "¬" + text(body, names, depth, _UNARY)
            case App(Const(name), (Lam() as lam,)) if name in _BINDERS:
                own, shown = _UNARY, binder(name, lam, names, depth, _UNARY)
            case App(Const(name), (left, right)) if name in _INFIX:
                own = _INFIX[name]
                sides = (
                    text(left, names, depth, own + 1),
                    text(right, names, depth, own + (own > 3)),
                )
                shown = f" {name} ".join(sides)
            case App(head, args):
                listed = ", ".join([text(argument, names, depth, 0) for argument in args])
                return f"{text(head, names, depth, _ATOMIC)}({listed})"
        return shown if own >= level else f"({shown})"

    return text(term, {}, 0, 0)
