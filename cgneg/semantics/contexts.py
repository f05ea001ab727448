"""What stands over each word of a reading: licensors, and what may get in their way."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from cgneg.logic import operators as op
from cgneg.logic.terms import AND, App, Const, E, Lam, T, Term, Var, arrow
from cgneg.logic.token_sets import members
from cgneg.semantics.scope.storage import WHICH, is_call, position_of

HOLE = Const("□", T)
CLAUSE, RESTRICTOR, DEFINITE, COMPLEMENT = "clause", "restrictor", "definite", "complement"
SUBORDINATE, QUESTION, LOGICAL = "subordinate", "question", "logical"
ASKS = Const(QUESTION, arrow(T, T))
_LOGICAL = "¬∧∨→∃∀"
_EMBEDS = arrow(T, E)


class Frame(NamedTuple):
    kind: str
    number: int  # tells it from the other frames of the term
    head: Const
    context: Term = HOLE  # of a logical word: its own term, with a HOLE for what is inside


Path = tuple[Frame, ...]  # innermost first


def paths(term: Term) -> dict[int, list[tuple[Const, Path]]]:
    """For each token, its constants with their paths. The term has its @clause marks."""
    found: dict[int, list[tuple[Const, Path]]] = defaultdict(list)
    numbers = count()

    def inside(kind: str, head: Const, path: Path, context: Term = HOLE) -> Path:
        return Frame(kind, next(numbers), head, context), *path

    def walk(term: Term, path: Path, governor: Const) -> None:
        if isinstance(term, Lam):
            return walk(term.body, path, governor)
        head, args = term if isinstance(term, App) else (term, ())
        if not isinstance(head, Const):
            head = governor._replace(tokens=0)
        if head.name == "ι":
            path = inside(DEFINITE, head, path)
        for token in members(head.tokens) if head.tokens else ():
            found[token].append((head, path))
        # An existential's own logic never negates, and a connective without a word has none.
        may_negate = head.name in _LOGICAL and head.name != "∃" and head.tokens
        if may_negate and (holes := list(_holes(term, _word(term)))):
            head = head._replace(tokens=_word(term))
            for hole, context, kinds in holes:
                within = inside(LOGICAL, head, path, context)
                for kind in kinds:
                    within = inside(kind, head, within)
                walk(hole, within, head)
            return None
        kind = kind_of(head)
        if kind:
            path = inside(kind, governor if kind == COMPLEMENT else head, path)
        for i, argument in enumerate(args):
            kind = _kind_of_place(head, args, i, governor)
            walk(argument, inside(kind, head, path) if kind else path, head)
        return None

    walk(term, (), HOLE)
    return found


def kind_of(head: Const) -> str:
    if head.name == op.CLAUSE:
        return CLAUSE
    if head.type == _EMBEDS:
        return COMPLEMENT if head.name == "that" else QUESTION
    return QUESTION * (head[:2] == WHICH[:2] or head == ASKS)


def _kind_of_place(head: Const, args: tuple[Term, ...], place: int, governor: Const) -> str:
    if head.type != AND.type or not (head.tokens or head.name in _LOGICAL):
        return ""
    if head.name not in _LOGICAL:
        return SUBORDINATE * (place == 0)
    if governor.name in ("∃", WHICH.name) and governor.tokens == head.tokens:
        return RESTRICTOR * (place == 0)
    loose = is_call(args[place], op.CLAUSE) and not is_call(args[1 - place], op.CLAUSE)
    return SUBORDINATE * (loose and governor.name == op.CLAUSE)


def _word(term: Term) -> int:
    """The tokens of a logical word. Niet iedereen is one word."""
    match term:
        case App(Const("¬", _, cue), (App(Const("∀", _, tokens)),)):
            return cue | tokens * (position_of(tokens) == cue.bit_length() + 1)
        case App(Const(_, _, tokens)):
            return tokens
    return 0


def _holes(term: Term, word: int) -> Iterator[tuple[Term, Term, tuple[str, ...]]]:
    """If the word negates or is a universal: each part that its own logic leaves open."""
    holes: list[tuple[Term, tuple[str, ...]]] = []
    signs = set()

    def is_own(term: Term) -> bool:
        while isinstance(term, App) and is_call(term, op.CLAUSE):
            term = term.args[0]
        return is_call(term, *_LOGICAL) and bool(term[0][2] & word)  # type: ignore[index,misc,operator]

    def skeleton(term: Term, hole: int, kinds: tuple[str, ...], depth: int) -> Term:
        if isinstance(term, Lam):
            return Lam(Var(depth, E), skeleton(term.body, hole, kinds, depth + 1))
        if not (is_own(term) and isinstance(term, App) and isinstance(term.head, Const)):
            holes.append((term, kinds))
            return HOLE if len(holes) - 1 == hole else Const(f"P{len(holes)}", T)
        if term.head.name == op.CLAUSE:
            return skeleton(term.args[0], hole, (*kinds, CLAUSE), depth)
        signs.add(term.head.name)
        first = (*kinds, RESTRICTOR) if depth and term.args[1:] else kinds
        parts = (skeleton(a, hole, kinds if i else first, depth) for i, a in enumerate(term.args))
        return App(term.head._replace(tokens=0), tuple(parts))

    skeleton(term, -1, (), 0)
    for i, (part, kinds) in enumerate(holes[:] if signs & set("¬→∀") else ()):
        holes.clear()
        yield part, skeleton(term, i, (), 0), kinds
