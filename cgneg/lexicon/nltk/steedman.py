"""The lines of an NLTK CCG lexicon, as `nltk.ccg.lexicon.fromstring` reads them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple, Union

from lark import Lark, Token, Tree, UnexpectedInput

from cgneg.errors import NotationError
from cgneg.logic.notation import MAX_ATOMS, MAX_NESTING, Syntax, column
from cgneg.resources import GRAMMARS

VARIABLE = "var"
_DEFINITION = re.compile(r"\s*(\S*?[^\s=-])\s*(::|[-=]+>)([^{}]*)(?:\{([^}]*)\})?\s*")

Steedman = Union["Primitive", "Functor"]


class Primitive(NamedTuple):
    name: str
    subscripts: frozenset[str] = frozenset()


class Functor(NamedTuple):
    result: Steedman
    slash: str  # with its restrictions
    argument: Steedman


class NltkWord(NamedTuple):
    text: str
    category: Steedman
    semantics: str  # after as many blanks as stand before it, so that columns stay true


def is_nltk(lines: Iterable[str]) -> bool:
    """NLTK wants the primitives declared before anything else."""
    said = (line.strip() for line in lines if line.strip()[:1] not in ("", "#"))
    return next(said, "").startswith(":-")


def primitives_in(category: Steedman) -> Iterator[Primitive]:
    """The result first."""
    if isinstance(category, Primitive):
        yield category
    else:
        yield from primitives_in(category.result)
        yield from primitives_in(category.argument)


class Declarations:
    """The primitives and families so far. The first primitive is the start category."""

    def __init__(self) -> None:
        self.primitives: dict[str, None] = {}
        self.families: dict[str, Steedman] = {}

    def read(self, line: str) -> NltkWord | None:
        line = line.partition("#")[0]
        if line.strip().startswith(":-"):
            for name in line.strip()[2:].split(","):
                if name.strip() and not name.strip().isidentifier():
                    reason = "primitive categories are names, with commas between them"
                    raise NotationError(reason, line.index(name.strip()) + 1)
                self.primitives |= {name.strip(): None} if name.strip() else {}
            return None
        if not (match := _DEFINITION.fullmatch(line)):
            raise NotationError("expected `word => category {semantics}` or `Family :: category`")
        category = self._category(_syntax(" " * match.start(3) + match[3], "category"))
        if match[2] == "::":
            self.families[match[1]] = category
            return None
        return NltkWord(match[1], category, " " * match.start(4) + match[4] if match[4] else "")

    def _category(self, tree: Syntax) -> Steedman:
        if tree.data == "functor":
            result, slash, argument = tree.children
            whole = Functor(self._category(result), str(slash), self._category(argument))
            if sum(1 for _ in primitives_in(whole)) > MAX_ATOMS:
                raise NotationError(f"a category has more than {MAX_ATOMS} atoms", column(tree))
            return whole
        name, *subscripts = map(str, tree.children)
        if name == VARIABLE and not subscripts:
            return Primitive(VARIABLE)
        if name in self.families:
            return self.families[name]
        if name not in self.primitives:
            reason = f"{name} is neither a family nor a primitive: declare it with :: or :-"
            raise NotationError(reason, column(tree))
        return Primitive(name, frozenset(subscripts))


def term_syntax(semantics: str) -> Syntax:
    """The two connectives that cgneg lacks become ¬(x = y) and a constant."""
    tree = _syntax(semantics, "term")
    for node in list(tree.iter_subtrees()):
        if node.data == "differs":
            node.set("negation", [Tree("equals", node.children, node.meta)])
        elif node.data == "iff":
            name = Tree("name", [Token("NAME", "iff")], node.meta)
            node.set("application", [name, *node.children])
    return tree


@cache
def _parser() -> Lark:
    grammar = (GRAMMARS / "nltk.lark").read_text("utf-8")
    return Lark(grammar, parser="lalr", start=["category", "term"], propagate_positions=True)


def _syntax(text: str, start: str) -> Syntax:
    try:
        tree = _parser().parse(text, start=start)
    except UnexpectedInput as error:
        raise NotationError(f"this is not a {start} as NLTK writes one", error.column) from None
    if sum(node.data not in ("name", "atom") for node in tree.iter_subtrees()) > MAX_NESTING:
        raise NotationError(f"a {start} has more than {MAX_NESTING} operators", column(tree))
    return tree
