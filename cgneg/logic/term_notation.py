"""Reading written terms, such as `λx.¬slapen(x)`, and giving each name its type."""

from collections.abc import Mapping, Sequence

from lark import Token, Tree

from cgneg.errors import NotationError
from cgneg.logic import terms
from cgneg.logic.syntax_trees import MAX_ATOMS, Syntax, column, tokens_in, word
from cgneg.logic.terms import (
    App,
    Arrow,
    Const,
    Lam,
    Term,
    Type,
    Var,
    arrow,
    map_leaves,
    subterms,
    uses_of,
)
from cgneg.logic.type_inference import Inference

SENTENCE_LETTERS = ("p", "q", "r")  # a variable that starts so is of type t, if in doubt

# By the names of the rules in grammars/notation.lark.
_CONNECTIVES = {
    "negation": terms.NOT,
    "both": terms.AND,
    "either": terms.OR,
    "implies": terms.IMPLIES,
    "equals": terms.EQUALS,
}
_QUANTIFIERS = {"exists": terms.EXISTS, "forall": terms.FORALL, "iota": terms.IOTA}

_Scope = Mapping[str, Var]  # the variables that are bound here, by their written names


def written_type(tree: Syntax | Token) -> Type:
    """The type that a syntax tree stands for."""
    return Arrow(*map(written_type, tree.children)) if isinstance(tree, Tree) else str(tree)


def term_of(tree: Syntax, type_: Type | None, operators: Mapping[str, Type]) -> Term:
    """The term that a syntax tree stands for, checked against a type if one is given.

    If `operators` gives any types, a name that starts with @ must be among them.
    """
    reader = TermReader(operators)
    term = reader.read(tree, type_ or reader.inference.unknown(), {})
    return reader.with_final_types(term)


class TermReader:
    """Reads from the outside in, with the type that is wanted, so that errors point at a name."""

    def __init__(self, operators: Mapping[str, Type]) -> None:
        self.inference = Inference()
        self._operators = operators
        self._likely_sentences: list[Type] = []

    def read(self, node: Syntax, wanted: Type, scope: _Scope) -> Term:
        if len(node.children) > MAX_ATOMS:
            raise NotationError(f"more than {MAX_ATOMS} arguments", column(node))
        if node.data == "name":
            return self._name(node, wanted, scope)
        if node.data == "application":
            return self._application(node, wanted, scope)
        if node.data == "abstraction":
            *bindings, body = node.children
            return self._abstraction(bindings, body, wanted, scope)
        return self._logical(node, wanted, scope)

    def with_final_types(self, term: Term) -> Term:
        """Fill in the types that were inferred, and the defaults for those that are still open."""
        resolve = self.inference.resolve
        for type_ in self._likely_sentences:
            self.inference.unify(resolve(type_, terms.T), type_, 1)
        return terms.canonical(
            map_leaves(term, lambda leaf: leaf._replace(type=resolve(leaf.type)))
        )

    def _stated_type(self, node: Syntax) -> Type:
        """The type in `x<e>`, or an unknown one for a name that states none."""
        _, *stated = node.children
        return written_type(stated[0]) if stated else self.inference.unknown()

    def _name(self, node: Syntax, wanted: Type, scope: _Scope) -> Term:
        written = tokens_in(node)[0]
        name, stated = word(written), self._stated_type(node)
        if written.startswith("@") and self._operators and name not in self._operators:
            raise NotationError(f"unknown operator {name}", column(node))
        leaf = scope.get(written) or Const(name, self._operators.get(name, stated))
        self.inference.unify(leaf.type, stated, column(node))
        self.inference.unify(leaf.type, wanted, column(node))
        return leaf

    def _application(self, node: Syntax, wanted: Type, scope: _Scope) -> Term:
        function, *arguments = node.children
        types = [self.inference.unknown() for _ in arguments]
        head = self.read(function, arrow(*types, wanted), scope)
        args = tuple([self.read(a, t, scope) for a, t in zip(arguments, types, strict=True)])
        return App(head.head, head.args + args) if isinstance(head, App) else App(head, args)

    def _abstraction(
        self, bindings: Sequence[Syntax], body: Syntax, wanted: Type, scope: _Scope
    ) -> Term:
        variables = []
        for binding in bindings:
            name, variable = tokens_in(binding)[0], terms.fresh(self._stated_type(binding))
            result = self.inference.unknown()
            self.inference.unify(Arrow(variable.type, result), wanted, column(binding))
            if name.startswith(SENTENCE_LETTERS):
                self._likely_sentences.append(variable.type)
            variables.append(variable)
            wanted, scope = result, {**scope, name: variable}
        return terms.abstract(variables, self.read(body, wanted, scope))

    def _logical(self, node: Syntax, wanted: Type, scope: _Scope) -> Term:
        """A connective with its operands, or a quantifier with its variable and body."""
        constant = _CONNECTIVES.get(node.data) or _QUANTIFIERS[node.data]
        takes, gives = terms.unfold(constant.type)
        self.inference.unify(gives, wanted, column(node))
        if node.data in _QUANTIFIERS:
            binding, body = node.children
            return App(constant, (self._abstraction([binding], body, takes[0], scope),))
        operands = zip(node.children, takes, strict=True)
        return App(constant, tuple([self.read(operand, t, scope) for operand, t in operands]))


def refuse_growth(term: Term, at: int) -> None:
    """Refuse a term whose normal form may be vast, as that of a few Church numerals is."""
    parts = list(subterms(term))
    calls = [part for part in parts if isinstance(part, App)]
    if any(map(_applies_to_own_result, calls)):
        reason = "this term applies a variable to its own result, which grows without bound"
        raise NotationError(reason, at)
    applies_lambda = any(isinstance(call.head, Lam) for call in calls)
    if applies_lambda and any(uses_of(part) > 1 for part in parts if isinstance(part, Lam)):
        reason = "this term applies a λ and copies a variable: write it in its reduced form"
        raise NotationError(reason, at)


def _applies_to_own_result(call: App) -> bool:
    """Whether this is like the `f(f(x))` of a variable f."""
    return isinstance(call.head, Var) and any(call.head in subterms(arg) for arg in call.args)
