from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgneg import CgnegError, NotationError, read_term, show
from cgneg.lexicon.reading import lexicon_from_text, read_lexicon

TWICE = "(λf x.f(f(x)))"
DOUBLING = "%alias A0 = np\n" + "".join(f"%alias A{i + 1} = A{i}/A{i}\n" for i in range(60))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a : s : (λx.x(x))(λx.x(x))", "type"),
        (f"a : s : {TWICE}({TWICE})({TWICE})({TWICE})({TWICE})(f)(c)", "own result"),
        ("a : (s/s)/(s/s) : λf p.f(f(p))", "own result"),
        ("a : s : " + "(λp.p ∧ p)(" * 40 + "c" + ")" * 40, "reduced form"),
        ("a : s : " + "¬" * 5000 + "c", "nested"),
        ("a : s : λ" + "x " * 5000 + ".c", "type|arguments"),
        ("a : s : f(" + ", ".join(["g(" + ", ".join("c" * 50) + ")"] * 50) + ")", "200 names"),
        ("a : " + "s/(" * 3000 + "s" + ")" * 3000, "nested"),
        ("a : s" + "/np" * 120, "100 atoms"),
        ("%atom q : " + "e->" * 5000 + "t", "nested"),
        (DOUBLING, "100 atoms"),
        ("%alias A = A", "unknown atom"),
        ("a " * 20_000 + ": s", "20,000 characters"),
        (":- S\nA :: S/S\n" + "A :: A/A\n" * 60, "100 atoms"),
        (":- S\na => S" + "/S" * 5000, "150 operators"),
        ("a : X", "X stands only"),
        (r"a : X\s", "X stands only"),
        (r"a : n/(s\X)", "X stands only"),
        (r"a : (X\X)/np", "X stands only"),
        ("%rule r : s => X/X : λx y.y", "a rule with X"),
        ("%rule r : X => np : λp.c", "a rule with X"),
        ("%root X/X", "X cannot stand here"),
        ("a : n$/s<flat>", "<flat> stands only"),
        (r'a : np : "\ud800"', "no word"),
        ('"" : np', "no word"),
        (r'%include "\u0000"', "null"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_its_limit(text, reason):
    with pytest.raises(NotationError, match=reason):
        lexicon_from_text(text)


def test_a_chain_of_aliases_takes_linear_time():
    chain = "%alias A0 = np\n" + "".join(f"%alias A{i + 1} = A{i}\n" for i in range(2000))
    assert str(lexicon_from_text(chain + "a : A2000").entries[0].category) == "np"


def test_includes_nest_only_so_deep(tmp_path):
    for i in range(30):
        (tmp_path / f"{i}.lex").write_text(f'%include "{i + 1}.lex"')
    with pytest.raises(NotationError, match="nested more than 20 deep"):
        read_lexicon([tmp_path / "0.lex"])


def soup(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=12).map("".join)


ATOMS = st.sampled_from(["s", "np", "n", "X", "s$", "np<su>", "prt<prt>", "s[a]", "s[f=?v]"])
CATEGORIES = st.recursive(
    ATOMS, lambda c: st.builds("({}{}{})".format, c, st.sampled_from("/\\/\\^*"), c), max_leaves=4
)


@given(soup("λx.", "λp.", "∃x.", "¬", "f", "x", "p", "(", ")", "(x)", ",", " ∧ ", "<e>", '"', "="))
def test_a_term_is_refused_or_reads_back(text):
    with suppress(CgnegError):
        term = read_term(text)
        assert read_term(show(term, types=True)) == term


@given(CATEGORIES, CATEGORIES, st.lists(st.sampled_from("abc"), min_size=1, max_size=4))
def test_what_loads_can_be_parsed_with(toy, a, b, words):
    with suppress(NotationError):
        parser = toy(f"%atom prt : t -> t\na : {a}\nb : {b}\nc : np\nc : s")
        assert parser.parse(" ".join(words)).formula


def test_copying_past_the_limit_refuses_only_that_sentence(toy):
    parser = toy("a : s\ndubbel : s/s : λp.p ∧ p")
    few, many = parser.parse_batch(["dubbel dubbel a", "dubbel " * 40 + "a"])
    assert (few.formula.count("a"), many.status) == (4, "refused")
    assert "dubbel may copy a phrase" in many.error
