import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgneg import NotationError, read_term, show
from cgneg.logic.evaluation import normalise
from cgneg.logic.terms import (
    AND,
    EXISTS,
    NOT,
    App,
    Arrow,
    Const,
    Lam,
    Var,
    canonical,
    subterms,
    type_of,
    unfold,
)

types = st.recursive(st.sampled_from("et"), lambda t: st.builds(Arrow, t, t), max_leaves=3)
names = st.sampled_from(
    ["a", "kennen", "x", "'s avonds", "λ", "exists", "niet-roker", 'a"b', "3,5"]
)


@st.composite
def terms(draw, type_=None, scope=(), depth=3):
    """Well-typed closed terms with redexes, whose few variable numbers clash on purpose."""
    type_ = type_ or draw(types)
    visible = [v for v in scope if v.type == type_]
    kind = draw(st.sampled_from(["leaf", "apply", "bind", "logic"] if depth else ["leaf"]))
    if kind == "bind" and isinstance(type_, Arrow):
        var = Var(draw(st.integers(0, 1)), type_.argument)
        return Lam(var, draw(terms(type_.result, (*scope, var), depth - 1)))
    if kind == "logic" and type_ == "t":
        head = draw(st.sampled_from([AND, NOT, EXISTS]))
        return App(head, tuple(draw(terms(t, scope, depth - 1)) for t in unfold(head.type)[0]))
    if kind == "leaf":
        return draw(st.sampled_from(visible)) if visible else Const(draw(names), type_)
    argument = draw(types)
    function = draw(terms(Arrow(argument, type_), scope, depth - 1))
    return App(function, (draw(terms(argument, scope, depth - 1)),))


def value(term, env):
    """An independent meaning, in a model where constants build tuples."""

    def constant(name, type_, *args):
        if isinstance(type_, Arrow):
            return lambda x: constant(name, type_.result, *args, probe(x, type_.argument))
        return (name, *args)

    def probe(x, type_):
        return (
            probe(x(constant("?", type_.argument)), type_.result) if isinstance(type_, Arrow) else x
        )

    def run(term, env):
        if isinstance(term, Lam):
            return lambda x: run(term.body, {**env, term.var: x})
        if isinstance(term, App):
            result = run(term.head, env)
            for argument in term.args:
                result = result(run(argument, env))
            return result
        return env[term] if isinstance(term, Var) else constant(term.name, term.type)

    return probe(run(term, env), type_of(term))


@given(terms())
def test_normalisation_keeps_type_and_meaning(term):
    normal = normalise(term)
    assert type_of(normal) == type_of(term)
    assert value(normal, {}) == value(term, {})
    assert normalise(normal) == normal
    assert not any(isinstance(t, App) and isinstance(t.head, Lam) for t in subterms(normal))


def test_no_variable_is_captured():
    term = read_term("λy.(λx y.kennen(x, y))(y)")
    assert show(normalise(term)) == "λx.λy.kennen(x, y)"


@given(terms())
def test_printing_and_reading_round_trip(term):
    normal = normalise(term)
    assert read_term(show(normal, types=True)) == normal
    assert show(read_term(show(normal))) == show(normal)


def test_ascii_and_symbols_are_one_notation():
    plain = read_term(r"\x. ~a(x) & exists y.(b(y) | x = iota z.c(z)) -> forall y.d(y)")
    assert show(plain) == "λx.¬a(x) ∧ ∃y.(b(y) ∨ x = ιz.c(z)) → ∀y.d(y)"


def test_alpha_equivalent_terms_are_equal():
    assert read_term("λa.f(a)") == canonical(read_term("λb.f(b)"))


@pytest.mark.parametrize(
    ("text", "reason", "column"),
    [
        ("λx.x(x)", "type", 6),
        ("f(a", "ends too early", 4),
        ("a ∧ λx.x", "unexpected", 5),
        ("¬" * 500 + "a", "nested", 151),
    ],
)
def test_a_bad_term_is_refused_with_its_place(text, reason, column):
    with pytest.raises(NotationError, match=reason) as caught:
        read_term(text)
    assert caught.value.column == column
