"""Reading categories and terms, with lark."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from cgneg.errors import NotationError
from cgneg.logic import terms
from cgneg.logic.categories import SCHEMA, Atom, Category, FeatureValue, Slot
from cgneg.logic.terms import App, Arrow, Const, Lam, Term, Type, Var, arrow, map_leaves
from cgneg.logic.type_inference import Inference
from cgneg.resources import GRAMMARS

MAX_NESTING = 150
MAX_ATOMS = 100

Syntax = Tree[Any]
_CONNECTIVES = {
    "negation": terms.NOT,
    "both": terms.AND,
    "either": terms.OR,
    "implies": terms.IMPLIES,
    "equals": terms.EQUALS,
}
_QUANTIFIERS = {"exists": terms.EXISTS, "forall": terms.FORALL, "iota": terms.IOTA}


class Signature(NamedTuple):
    """What a lexicon has declared so far."""

    atoms: Mapping[str, Type] | None = None  # None allows any atom
    attributes: Mapping[str, str] = {}  # of each feature value
    aliases: Mapping[str, str] = {}


@cache
def _parser() -> Lark:
    grammar = (GRAMMARS / "notation.lark").read_text("utf-8")
    starts = ["line", "category", "term", "sequent"]
    return Lark(grammar, parser="lalr", start=starts, propagate_positions=True)


def syntax(text: str, start: str) -> Syntax:
    try:
        tree = _parser().parse(text, start=start)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type != "$END":
            raise NotationError(f"unexpected {error.token.value!r}", error.column) from None
        if isinstance(error, UnexpectedCharacters):
            raise NotationError(f"unexpected {error.char!r}", error.column) from None
        raise NotationError("this ends too early", len(text.rstrip()) + 1) from None
    level = [tree]
    for _ in range(MAX_NESTING):
        level = [child for node in level for child in node.children if isinstance(child, Tree)]
        if not level:
            return tree
    raise NotationError(f"nested more than {MAX_NESTING} deep", column(level[0]))


@contextmanager
def located(text: str, line: int = 1, file: str = "") -> Iterator[None]:
    """Give the errors raised inside their line and file."""
    try:
        yield
    except NotationError as error:
        if error.text:
            raise
        raise NotationError(error.reason, error.column, text, line, file) from None


def column(node: Syntax | Token) -> int:
    return (node.meta.column if isinstance(node, Tree) else node.column) or 1


def tokens_in(node: Syntax) -> list[Token]:
    """The children of a node that are words or signs, and no subtrees."""
    return [child for child in node.children if isinstance(child, Token)]


def word(token: Any) -> str:
    text = str(json.loads(token, strict=False) if token.type == "STRING" else token)
    if not text or re.search("[\ud800-\udfff]", text):
        raise NotationError("this is no word", column(token))
    return text


def read_category(text: str, signature: Signature | None = None) -> Category:
    with located(text):
        return category_of(syntax(text, "category"), signature or Signature())[0]


def read_term(text: str, type_: Type | None = None) -> Term:
    """A closed term. A name that nothing binds is a constant; a type left open is e."""
    with located(text):
        return term_of(syntax(text, "term"), type_, {})


def category_of(tree: Syntax, signature: Signature) -> tuple[Category, tuple[int, ...]]:
    """A category, and for each of its slots the place among the arguments as written."""
    atoms = 0

    def expanded(tree: Syntax) -> Syntax:
        while (
            tree.data == "atom" and not tree.children[1:] and tree.children[0] in signature.aliases
        ):
            tree = syntax(signature.aliases[str(tree.children[0])], "category")
        return tree

    def slots(tree: Syntax) -> list[Slot]:
        tree = expanded(tree)
        if tree.data == "product":
            return [slot for part in tree.children for slot in slots(part)]
        inner, *marks = tree.children if tree.data == "marked" else [tree]
        category = read(inner)[0]
        if "$" in marks and not category.is_atomic:
            raise NotationError("only an atom can carry $", column(marks[0]))
        return [Slot(category, next((str(m) for m in marks if m != "$"), ""), "$" in marks)]

    def read(tree: Syntax) -> tuple[Category, tuple[int, ...]]:
        nonlocal atoms
        tree = expanded(tree)
        if tree.data == "atom":
            if (atoms := atoms + 1) > MAX_ATOMS:
                raise NotationError(f"a category has more than {MAX_ATOMS} atoms")
            return Category(_atom(tree, signature)), ()
        if tree.data in ("marked", "product"):
            raise NotationError("a product, label or $ must be part of a functor", column(tree))
        result, wanted = tree.children[::-1] if tree.data == "under" else tree.children
        modifier = result.data == "marked" and result.children[1:] == ["$"]
        inner, order = read(result.children[0] if modifier else result)
        new = tuple(slots(wanted))
        modifier = modifier or (inner.is_atomic and inner.atom.name == SCHEMA)
        if modifier and (len(new) > 1 or not inner.is_atomic or tree.data == "gap"):
            raise NotationError("a modifier has one host and an atom as result", column(tree))
        if inner.modifier:
            inner, order = Category(inner), ()
        places, later = tuple(range(len(new))), tuple(place + len(new) for place in order)
        inner, rights = inner._replace(modifier=modifier), len(inner.right)
        if tree.data == "over":
            return inner._replace(right=new + inner.right), places + later
        if tree.data == "under":
            order = later[:rights] + places[::-1] + later[rights:]
            return inner._replace(left=new[::-1] + inner.left), order
        if inner.gap or len(new) > 1:
            raise NotationError("a category has one gap at most", column(tree))
        return inner._replace(gap=new[0]), later + places

    return read(tree)


def _atom(tree: Syntax, signature: Signature) -> Atom:
    name, *written = tree.children
    if signature.atoms is not None and name not in signature.atoms and name != SCHEMA:
        raise NotationError(f"unknown atom {name}: declare it with %atom or %alias", column(name))
    features: dict[str, FeatureValue] = {}
    for feature in written:
        names = [str(child) for child in feature.children]
        value: FeatureValue = names[1] if feature.data == "variable" else tuple(sorted(set(names)))
        # Values that no %feature declares all exclude each other.
        found = {signature.attributes.get(name, "") for name in names}
        attribute, *others = [names[0]] if feature.data == "variable" else found
        if others:
            raise NotationError("these values belong to different features", column(feature))
        if attribute in features:
            reason = "a second value for one feature: declare the two apart with %feature"
            raise NotationError(reason, column(feature))
        features[attribute] = value
    return Atom(str(name), tuple(sorted(features.items())))


def written_type(tree: Syntax | Token) -> Type:
    return Arrow(*map(written_type, tree.children)) if isinstance(tree, Tree) else str(tree)


def term_of(tree: Syntax, type_: Type | None, constants: Mapping[str, Type]) -> Term:
    """Check a written term against a type, from the outside in, so that errors point at a leaf."""
    inference = Inference()
    sentences: list[Type] = []  # of the variables p, q and r, which are of type t if in doubt

    def stated(node: Syntax) -> Type:
        return written_type(node.children[1]) if node.children[1:] else inference.unknown()

    def binder(names: list[Any], body: Syntax, wanted: Type, scope: dict[str, Var]) -> Term:
        if not names:
            return check(body, wanted, scope)
        var, result = terms.fresh(stated(names[0])), inference.unknown()
        inference.unify(Arrow(var.type, result), wanted, column(names[0]))
        sentences.extend([var.type] * (names[0].children[0][0] in "pqr"))
        return Lam(var, binder(names[1:], body, result, {**scope, names[0].children[0]: var}))

    def check(node: Syntax, wanted: Type, scope: dict[str, Var]) -> Term:
        parts: list[Any] = node.children
        if len(parts) > MAX_ATOMS:
            raise NotationError(f"more than {MAX_ATOMS} arguments", column(node))
        if node.data == "abstraction":
            return binder(parts[:-1], parts[-1], wanted, scope)
        if node.data == "name":
            name, own = word(parts[0]), stated(node)
            if parts[0][0] == "@" and constants and name not in constants:
                raise NotationError(f"unknown operator {name}", column(node))
            leaf = scope.get(parts[0]) or Const(name, constants.get(name, own))
            inference.unify(leaf.type, own, column(node))
            inference.unify(leaf.type, wanted, column(node))
            return leaf
        if node.data == "application":
            types = [inference.unknown() for _ in parts[1:]]
            head = check(parts[0], arrow(*types, wanted), scope)
            args = tuple(check(a, t, scope) for a, t in zip(parts[1:], types, strict=True))
            return App(head.head, head.args + args) if isinstance(head, App) else App(head, args)
        constant = _CONNECTIVES.get(node.data) or _QUANTIFIERS[node.data]
        takes, gives = terms.unfold(constant.type)
        inference.unify(gives, wanted, column(node))
        if node.data in _QUANTIFIERS:
            return App(constant, (binder(parts[:1], parts[1], takes[0], scope),))
        return App(constant, tuple(check(a, t, scope) for a, t in zip(parts, takes, strict=True)))

    term = check(tree, type_ or inference.unknown(), {})
    for open_type in sentences:
        inference.unify(inference.resolve(open_type, terms.T), open_type, 1)
    return terms.canonical(map_leaves(term, lambda x: x._replace(type=inference.resolve(x.type))))
