"""The lines of an NLTK CCG lexicon, as `nltk.ccg.lexicon.fromstring` reads them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple, Union

from lark import Lark, Token, Tree, UnexpectedInput

from cgneg.errors import NotationError
from cgneg.logic.syntax_trees import MAX_ATOMS, MAX_NESTING, Syntax, column
from cgneg.resources import GRAMMARS

VARIABLE = "var"  # stands for any category
PRIMITIVES = ":-"  # starts the line that declares them
_DEFINITION = re.compile(
    r"\s*(?P<name>\S*?[^\s=-])\s*(?P<sign>::|[-=]+>)"
    r"(?P<category>[^{}]*)(?:\{(?P<semantics>[^}]*)\})?\s*"
)

# A category in Steedman's notation, which writes the result first whichever way the slash leans.
Steedman = Union["Primitive", "Functor"]


class Primitive(NamedTuple):
    """A basic category, such as `NP[sg]`."""

    name: str
    subscripts: frozenset[str] = frozenset()


class Functor(NamedTuple):
    """A category that wants an argument, such as `S\\NP`."""

    result: Steedman
    slash: str  # with its restrictions
    argument: Steedman

    @property
    def is_forward(self) -> bool:
        return self.slash.startswith("/")


class NltkWord(NamedTuple):
    """A line `word => category {semantics}`."""

    text: str
    category: Steedman
    semantics: str  # after as many blanks as stand before it, so that columns stay true


def is_comment_or_blank(line: str) -> bool:
    """Whether a line of a lexicon says nothing, in NLTK's notation or in cgneg's."""
    return not line.strip() or line.lstrip().startswith("#")


def is_nltk(lines: Iterable[str]) -> bool:
    """Whether these lines are NLTK's, which declare the primitives before anything else."""
    first = next((line for line in lines if not is_comment_or_blank(line)), "")
    return first.lstrip().startswith(PRIMITIVES)


def primitives_in(category: Steedman) -> Iterator[Primitive]:
    """All the primitives of a category, the result first."""
    if isinstance(category, Primitive):
        yield category
    else:
        yield from primitives_in(category.result)
        yield from primitives_in(category.argument)


class Declarations:
    """The primitives and families so far. The first primitive is the start category."""

    def __init__(self) -> None:
        self.primitives: dict[str, None] = {}  # an ordered set
        self.families: dict[str, Steedman] = {}

    def read(self, line: str) -> NltkWord | None:
        """Read a line. A word is returned; primitives and families are remembered."""
        line = line.partition("#")[0]
        if line.lstrip().startswith(PRIMITIVES):
            self._declare_primitives(line)
            return None
        match = _DEFINITION.fullmatch(line)
        if not match:
            raise NotationError("expected `word => category {semantics}` or `Family :: category`")
        category = self._category(_syntax(_in_place(match, "category"), "category"))
        if match["sign"] == "::":
            self.families[match["name"]] = category
            return None
        semantics = _in_place(match, "semantics") if match["semantics"] else ""
        return NltkWord(match["name"], category, semantics)

    def _declare_primitives(self, line: str) -> None:
        names = (name.strip() for name in line.strip().removeprefix(PRIMITIVES).split(","))
        for name in filter(None, names):
            if not name.isidentifier():
                reason = "primitive categories are names, with commas between them"
                raise NotationError(reason, line.index(name) + 1)
            self.primitives[name] = None

    def _category(self, tree: Syntax) -> Steedman:
        if tree.data == "functor":
            result, slash, argument = tree.children
            whole = Functor(self._category(result), str(slash), self._category(argument))
            if len(list(primitives_in(whole))) > MAX_ATOMS:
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


def _in_place(match: re.Match[str], group: str) -> str:
    """A part of a line, after as many blanks as stand before it, so that columns stay true."""
    return " " * match.start(group) + match[group]


def term_syntax(semantics: str) -> Syntax:
    """The tree of NLTK's semantics, as one of cgneg's: `!=` becomes ¬(x = y), `<->` a constant."""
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
