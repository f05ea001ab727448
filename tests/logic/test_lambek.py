from functools import cache
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgneg import CgnegError
from cgneg.errors import LimitError
from cgneg.lexicon.entries import Lexicon
from cgneg.logic.categories import Atom
from cgneg.logic.lambek.proof_search import proofs
from cgneg.logic.lambek.proof_terms import term_of
from cgneg.logic.lambek.proving import prove
from cgneg.logic.lambek.sequent_notation import MAX_ATOMS, read_sequent
from cgneg.logic.lambek.sequents import Compound, Sequent, imbalance
from cgneg.logic.notation import read_category, read_term
from cgneg.logic.printing import show
from cgneg.logic.terms import type_of
from cgneg.parsing.rules import Rules
from cgneg.workbench.proof_report import report


def terms(text):
    sequent, names, *_ = read_sequent(text)
    return sorted(show(term_of(proof, names)) for proof in proofs(sequent))


@pytest.mark.parametrize(
    ("sequent", "term"),
    [
        (r"Mary: np, likes: (np\s)/np, John: np => s", "likes(John, Mary)"),
        (r"a => b/(a\b)", "λx.x(w1)"),
        (r"a => (b/a)\b", "λx.x(w1)"),
        (r"a/b, b/c => a/c", "λx.w1(w2(x))"),
        (r"a\b, b\c => a\c", "λx.w2(w1(x))"),
        (r"(a\b)/c => a\(b/c)", "λx.λy.w1(y, x)"),
        (r"a/(b*c) => (a/c)/b", "λx.λy.w1(pair(x, y))"),
        (r"b\(a\c) => (a•b)\c", "λx.w1(snd(x), fst(x))"),
        (r"(a*b)*c ⊢ a*(b*c)", "pair(fst(fst(w1)), pair(snd(fst(w1)), snd(w1)))"),
        (r"(a*b)/c, c, b\d => a*d", "pair(fst(w1(w2)), w3(snd(w1(w2))))"),
        (r"np<su>, np\s[main] => s[main|q]", "w2(w1)"),
    ],
)
def test_theorems(sequent, term):
    assert terms(sequent) == [term]
    assert show(read_term(term)) == term


@pytest.mark.parametrize(
    "sequent",
    [
        r"b/(a\b) => a",
        r"a, b => b*a",
        r"a/b => b\a",
        r"a/b, c\b => c\a",
        r"a, a => a",
        r"a => a*a",
        r"=> a/a",
        r"b/(a/a) => b",
        r"s[main] => s[sub]",
    ],
)
def test_what_is_no_theorem(sequent):
    assert terms(sequent) == []


def test_each_meaning_has_one_proof():
    assert terms(r"s/(np\s), (np\s)/np, (s/np)\s => s") == [
        "w1(λx.w3(λy.w2(y, x)))",
        "w3(λx.w1(λy.w2(x, y)))",
    ]
    assert len(terms(", ".join(["a/a"] * 3 + ["a"] + [r"a\a"] * 3) + " => a")) == 20
    assert len(terms(", ".join(["(a*b)/c, c"] * 6) + " => " + "*".join(["a*b"] * 6))) == 1


def formulas(signs="/\\•", names="ab", leaves=4):
    atoms = st.sampled_from([Atom(name) for name in names])
    grown = lambda inner: st.builds(Compound, inner, st.sampled_from(signs), inner)  # noqa: E731
    return st.recursive(atoms, grown, max_leaves=leaves)


@st.composite
def sequents(draw):
    """A theorem grown by expanding premises; half of the time two of them then change places."""
    goal = draw(formulas())
    premises = [goal]
    for _ in range(draw(st.integers(1, 3))):
        i, new = draw(st.integers(0, len(premises) - 1)), draw(formulas(leaves=2))
        old, after = premises[i], premises[i + 1 : i + 2]
        choices = [(1, [Compound(old, "/", new), new]), (1, [new, Compound(new, "\\", old)])]
        choices += [(2, [Compound(old, "•", next_)]) for next_ in after]
        size, parts = draw(st.sampled_from(choices))
        premises[i : i + size] = parts
    if draw(st.booleans()):
        premises[:2] = premises[:2][::-1]
    return Sequent(tuple(premises), goal)


@cache
def derivable(premises, goal):
    """Lambek's rules, tried in every order, with no pruning."""
    n = len(premises)

    def by_right():
        if goal.sign == "•":
            cuts = ((premises[:k], premises[k:]) for k in range(1, n))
            return any(derivable(a, goal.left) and derivable(b, goal.right) for a, b in cuts)
        wider = (*premises, goal.right) if goal.sign == "/" else (goal.left, *premises)
        return derivable(wider, goal.result)

    def by_left(i, f):
        if f.sign == "•":
            return derivable((*premises[:i], f.left, f.right, *premises[i + 1 :]), goal)
        spans = [(i, j + 1) for j in range(i + 1, n)] if f.sign == "/" else []
        spans += [(j, i + 1) for j in range(i)] if f.sign == "\\" else []
        return any(
            derivable(premises[a:i] + premises[i + 1 : b], f.argument)
            and derivable((*premises[:a], f.result, *premises[b:]), goal)
            for a, b in spans
        )

    return (
        premises == (goal,)
        or (isinstance(goal, Compound) and by_right())
        or any(by_left(i, f) for i, f in enumerate(premises) if isinstance(f, Compound))
    )


@given(sequents())
def test_the_prover_agrees_with_the_plain_rules_and_its_theorems_balance(sequent):
    found = list(islice(proofs(sequent), 20))
    assert bool(found) == derivable(*sequent)
    assert not (found and imbalance(sequent))
    meanings = [term_of(proof, "abcdefgh"[: len(sequent.premises)]) for proof in found]
    assert len(set(meanings)) == len(found)
    assert len(set(map(type_of, meanings))) <= 1
    assert str(read_sequent(str(sequent))[0]) == str(sequent)


@given(*[formulas("/\\", ["np", "s"], 3)] * 2, st.sampled_from(["np", "s"]), st.booleans())
def test_the_charts_application_and_harmonic_composition_are_theorems(a, c, b, forward):
    applied = (f"({a})/({c})", f"{c}") if forward else (f"{c}", f"({c})\\({a})")
    composed = (f"({a})/{b}$", f"{b}/({c})") if forward else (f"({c})\\{b}", f"{b}$\\({a})")
    for pair in applied, composed:
        joins = Rules(Lexicon()).combine(*map(read_category, pair))
        results = [result for result, step in joins if step.forward == forward]
        assert results
        for result in results:
            assert terms(f"{', '.join(pair)} => {result}".replace("$", ""))


def test_a_product_in_a_lexicon_is_its_curried_form(toy):
    lexicon = "Jan : np\nboeken : np\nweg : pp\nlegt : (np*pp)\\(np\\s) : λx p y.leggen(y, x, p)"
    parser = toy(lexicon)
    assert parser.parse("Jan boeken weg legt").formula == "leggen(jan, boeken, λx.weg(x))"
    assert parser.parse("Jan weg boeken legt").status == "fragments"


def test_the_command(command):
    status, out, _ = command("prove", r"np, np\s => s")
    assert (status, out.splitlines()[:3]) == (
        0,
        ["np ⇒ np   s ⇒ s", "─" * 15 + r" \L", r"  np, np\s ⇒ s"],
    )
    assert command("prove", "np, np => s")[:2] == (
        1,
        "no proof of np, np ⇒ s: the count check fails, with 2 np too many and 1 s too few\n",
    )
    assert command("prove", r"a/a, a, a\a => a", "--max=1")[1].endswith("shown; there are more\n")
    for faulty, message in (("np =>", "ends too early"), ("s^np => s", "has no $, no ^")):
        status, _, err = command("prove", faulty)
        assert (status, message in err) == (2, True)


def test_the_function_gives_values(capsys):
    found = prove(r"Jan: np, slaapt: np\s => s")
    assert (bool(found), found.complete, [*map(show, found.terms)]) == (True, True, ["slaapt(Jan)"])
    cut_off = prove(r"a/a, a, a\a => a", max_proofs=1)
    assert (len(cut_off.proofs), cut_off.complete) == (1, False)
    refuted = prove("np => s")
    assert (bool(refuted), "count check" in refuted.reason) == (False, True)
    with pytest.raises(CgnegError, match="max_proofs"):
        prove("a => a", max_proofs=0)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("sequent", "term"),
    [
        (r"NP, NP\S → S", "w2(w1)"),
        (r"Mary := np, np\s -> s", "w2(Mary)"),
        (r"X/Y:f, Y:a → X:f(a)", "f(a)"),
        (r"np: mary, np\s: λx.¬sleep(x) => s", "¬sleep(mary)"),
        (r"a: b, b\a => a", "w2(a)"),
        (r"np/n: λn.ιx.n(x), n: λx.man(x) → np", "ιx.man(x)"),
        (r"all: s/(np\s): λP.∀x.(man(x) -> P(x)), walk: np\s -> s", "∀x.(man(x) → walk(x))"),
        (r"s: wet -> cold => s", "wet → cold"),
    ],
)
def test_a_sequent_is_read_as_people_write_it(sequent, term):
    assert [*map(show, prove(sequent).terms)] == [term]


def test_a_term_with_the_goal_picks_its_proof():
    sequent = r"f: a/a, b: a, g: a\a => a : "
    assert [*map(show, prove(sequent + "g(f(b))").terms)] == ["g(f(b))"]
    assert prove(sequent + "f(b)").reason == "it gives f(g(b)), not f(b)"


@pytest.mark.parametrize(
    ("sequent", "message"),
    [
        (r"s: ¬a, s\np: λx.ιy.(x = y) => np", "this has type"),
        (r"np, (np\s => s", "brackets"),
        ("s/s: λp.p ∧ p, " * 20 + "s => s", "copy a phrase"),
    ],
)
def test_faults_in_a_sequent_are_named(sequent, message):
    with pytest.raises(CgnegError, match=message):
        prove(sequent)


def test_a_tree_that_is_too_wide_is_indented():
    lines = report(prove(r"np, np\s => s"), width=12).splitlines()
    assert lines[:3] == [r"np, np\s ⇒ s   [\L]", "├ np ⇒ np   [Ax]", "└ s ⇒ s   [Ax]"]


def test_limits():
    assert prove("a/a, " * (MAX_ATOMS // 2 - 1) + "a => a").proved
    with pytest.raises(LimitError, match="200 atoms"):
        prove("a, " * MAX_ATOMS + "a => a")
    with pytest.raises(LimitError, match="steps"):
        prove("(a*b)/c, c, " * 30 + r"d/(e\d) => " + "a*b*" * 30 + "e")


PIECES = [*"ab/\\*•()[],|:$^<>=?# \n", "=>", "=>", "a", "b", ", "]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=12))
def test_any_text_gets_an_answer_or_a_clear_error(text):
    try:
        assert report(prove(f"a/a, a{text} => a")).endswith("\n")
    except CgnegError as error:
        assert str(error)
