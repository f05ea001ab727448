"""The walk over a reading: for each word, the frames that stand round it.

A frame is a part of the term that matters to the words inside it: a clause, a definite
description, what a negation or a verb stands over. In `¬kennen(ik, ιx.man(x))` the path of *man*
is a DEFINITE frame, inside a LOGICAL frame for *niet*, inside a CLAUSE frame.
"""

from functools import lru_cache

from cgneg.logic import operators as op
from cgneg.logic.queries import is_call
from cgneg.logic.terms import AND, App, Const, E, Lam, T, Term, Type, Var, arrow, map_leaves, unfold
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, first_token, last_token, members
from cgneg.semantics.scope.storage import WHICH
from cgneg.values import Frozen

# The kinds of frame.
CLAUSE = "clause"
RESTRICTOR = "restrictor"  # the noun of a quantifier, with its modifiers
DEFINITE = "definite"  # a definite description
COMPLEMENT = "complement"  # a that-clause; the frame's head is the word that takes it
SUBORDINATE = "subordinate"  # an adverbial clause, or one that is loosely joined
QUESTION = "question"
LOGICAL = "logical"  # under a word whose own term negates, or is a universal
OPERAND = "operand"  # the clause that a modal, an adverb or a preposition stands over
ASIDE = "aside"  # any other clause or property that a word takes
ALTERNATIVE = "alternative"  # one side of an *or*

HOLE = Const("□", T)
_LOGICAL_SIGNS = frozenset("¬∧∨→∃∀")
_DOWNWARD_SIGNS = frozenset("¬→∀")
_ASKING = (QUESTION, WHICH.name)
_COMPLEMENTISER = arrow(T, E)
_OWN_RULES = _LOGICAL_SIGNS | {op.CLAUSE, "ι", *_ASKING}  # for other constants, the type decides


class Frame(Frozen, frozen=True, gc=False):
    kind: str
    number: int  # tells it from the other frames of the term
    head: Const  # the word that makes the frame
    # Only of a LOGICAL frame:
    outline: Term = HOLE  # the word's own logic, with P0, P1, … for the parts that it leaves open
    part: int = 0  # which of those parts is inside this frame
    signs: tuple[str, ...] = ()  # the word's signs above that part, outermost first: ¬, ∃, ∧

    @property
    def context(self) -> Term:
        """The word's own logic, with a HOLE for what is inside this frame: `¬∃x.(P0 ∧ □)`."""
        inside = _placeholder(self.part)
        return map_leaves(self.outline, lambda leaf: HOLE if leaf == inside else leaf)


Path = tuple[Frame, ...]  # innermost first


class Occurrence(Frozen, frozen=True, gc=False):
    """One place of a word in a reading. An ellipsis or a coordination may give it several."""

    constant: Const
    path: Path


class _OpenPart(Frozen, frozen=True):
    """A part of the term that a logical word leaves open, and the way down to it."""

    term: Term
    kinds: tuple[str, ...]  # of the frames between the word and the part
    signs: tuple[str, ...]


def occurrences(reading: Term) -> dict[int, list[Occurrence]]:
    """The places of each token in a reading that still has its `@clause` marks."""
    walk = _FrameWalk()
    walk.visit(reading, (), HOLE)
    return walk.found


def is_interrogative(constant: Const) -> bool:
    """Whether a constant makes a question: `question`, `which`, `whether`."""
    if constant.type == _COMPLEMENTISER:
        return constant.name != "that"
    if constant.name == WHICH.name:
        return constant.type == WHICH.type
    return constant.name == QUESTION and not constant.tokens


class _FrameWalk:
    def __init__(self) -> None:
        self.found: dict[int, list[Occurrence]] = {}
        self._frames = 0

    def visit(self, term: Term, path: Path, above: Const) -> None:
        """Record the words of a term. `above` is the constant whose argument the term is."""
        while type(term) is Lam:
            term = term.body
        if type(term) is not App:
            if type(term) is Const:
                self._record(term, path)
            return
        head = term.head if type(term.head) is Const else above._replace(tokens=NO_TOKENS)
        if head.name == "ι":
            path = self._inside(DEFINITE, head, path)
        if head.tokens:
            self._record(head, path)
        if head.name not in _OWN_RULES and head.type != _COMPLEMENTISER:
            self._visit_by_type(term, head, path)
            return
        # An existential's own logic never negates, and a connective without a word has none.
        may_negate = head.tokens and head.name in _LOGICAL_SIGNS and head.name != "∃"
        if not (may_negate and self._visit_logical_word(term, head, path, above)):
            self._visit_by_rule(term, head, path, above)

    def _record(self, constant: Const, path: Path) -> None:
        occurrence = Occurrence(constant, path)
        for token in members(constant.tokens):
            self.found.setdefault(token, []).append(occurrence)

    def _inside(self, kind: str, head: Const, path: Path) -> Path:
        self._frames += 1
        return (Frame(kind, self._frames, head), *path)

    def _visit_logical_word(self, term: App, head: Const, path: Path, above: Const) -> bool:
        """Visit the term if it is that of a word that negates or is a universal; say if it was."""
        if above.name == "∃" and above.tokens == head.tokens:  # the existential's own ∧
            return False
        head = head._replace(tokens=_logical_word(term, head))
        parts: list[_OpenPart] = []
        outline = _outline(_OpenPart(term, (), ()), head.tokens, 0, parts)
        if all(_DOWNWARD_SIGNS.isdisjoint(part.signs) for part in parts):
            return False
        for number, part in enumerate(parts):
            self._frames += 1
            within = (Frame(LOGICAL, self._frames, head, outline, number, part.signs), *path)
            for kind in part.kinds:
                within = self._inside(kind, head, within)
            self.visit(part.term, within, head)
        return True

    def _visit_by_type(self, term: App, head: Const, path: Path) -> None:
        """Visit the arguments of an ordinary word."""
        kinds = _kinds_by_type(head.type, head.tokens != NO_TOKENS, len(term.args))
        for argument, kind in zip(term.args, kinds):  # noqa: B905 (a keyword would slow it down)
            if type(argument) is not Var:
                self.visit(argument, self._inside(kind, head, path) if kind else path, head)

    def _visit_by_rule(self, term: App, head: Const, path: Path, above: Const) -> None:
        """Visit the arguments of a logical sign, or of what opens a clause or a description."""
        if head.name in _LOGICAL_SIGNS and head.type == AND.type:
            for place, side in enumerate(term.args):
                kind = _kind_of_side(head, term.args, place, above)
                self.visit(side, self._inside(kind, head, path) if kind else path, head)
            return
        if head.name == op.CLAUSE:
            path = self._inside(CLAUSE, head, path)
        elif head.name in _ASKING or head.type == _COMPLEMENTISER:
            if is_interrogative(head):
                path = self._inside(QUESTION, head, path)
            elif head.type == _COMPLEMENTISER:
                path = self._inside(COMPLEMENT, above, path)
            else:
                self._visit_by_type(term, head, path)
                return
        for argument in term.args:
            self.visit(argument, path, head)


@lru_cache(1024)
def _kinds_by_type(type_: Type, is_spoken: bool, count: int) -> list[str | None]:
    """The kind of frame, if any, that a word of this type puts round each of its arguments.

    It is OPERAND for the last clause that the word takes, and ASIDE for any other clause or
    property. The first clause of a conjunction is SUBORDINATE.
    """
    types, _ = unfold(type_)
    kinds: list[str | None] = []
    for place in range(count):
        if place >= len(types) or types[place] == E:
            kinds.append(None)
        elif type_ == AND.type and is_spoken and place == 0:
            kinds.append(SUBORDINATE)
        else:
            kinds.append(OPERAND if types[place] == T and T not in types[place + 1 :] else ASIDE)
    return kinds


def _kind_of_side(
    connective: Const, sides: tuple[Term, ...], place: int, above: Const
) -> str | None:
    """The kind of frame round one side of ∧, ∨ or →."""
    if above.name in ("∃", WHICH.name) and above.tokens == connective.tokens:
        return RESTRICTOR if place == 0 else None
    is_clause = above.name == op.CLAUSE and is_call(sides[place], op.CLAUSE)
    if is_clause and not is_call(sides[1 - place], op.CLAUSE):
        return SUBORDINATE
    if connective.name == "→" and place == 0:
        return RESTRICTOR
    return ALTERNATIVE if connective.name == "∨" else None


def _logical_word(term: App, head: Const) -> TokenSet:
    """The tokens of the logical word that heads a term. *Niet iedereen* counts as one word."""
    match term:
        case App(Const("¬"), (App(Const("∀", _, universal)),)):
            if first_token(universal) == last_token(head.tokens) + 1:
                return head.tokens | universal
    return head.tokens


def _outline(at: _OpenPart, word: TokenSet, depth: int, parts: list[_OpenPart]) -> Term:
    """The logic that one word gives to a term. What others gave is added to `parts`.

    For *geen* in `¬∃x.(hond(x) ∧ blaffen(x))` this is `¬∃x.(P0 ∧ P1)`.
    """
    term = at.term
    if type(term) is Lam:
        return Lam(
            Var(depth, E),
            _outline(_OpenPart(term.body, at.kinds, at.signs), word, depth + 1, parts),
        )
    if not (type(term) is App and type(term.head) is Const and _is_own(term, word)):
        parts.append(at)
        return _placeholder(len(parts) - 1)
    if term.head.name == op.CLAUSE:
        return _outline(_OpenPart(term.args[0], (*at.kinds, CLAUSE), at.signs), word, depth, parts)
    signs, arguments = (*at.signs, term.head.name), []
    for place, argument in enumerate(term.args):
        is_restrictor = depth > 0 and place == 0 and len(term.args) > 1
        kinds = (*at.kinds, RESTRICTOR) if is_restrictor else at.kinds
        arguments.append(_outline(_OpenPart(argument, kinds, signs), word, depth, parts))
    return App(Const(term.head.name, term.head.type), tuple(arguments))


def _is_own(term: Term, word: TokenSet) -> bool:
    """Whether a term, behind any `@clause` marks, is headed by a logical sign of this word."""
    while type(term) is App and type(term.head) is Const:
        if term.head.name != op.CLAUSE:
            return term.head.name in _LOGICAL_SIGNS and bool(term.head.tokens & word)
        term = term.args[0]
    return False


def _placeholder(number: int) -> Const:
    return Const(f"P{number}", T)
