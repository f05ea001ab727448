import json
import pickle
from itertools import islice, product
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cgneg
from cgneg import CgnegError
from cgneg.cli.repl.session import Session
from cgneg.errors import LimitError
from cgneg.logic.lambek import sentence_search
from cgneg.workbench.diagnosis import why
from cgneg.workbench.scratch_parser import workbench

TEXTBOOK = r"""
%set language : en
%feature number : sg pl
John, Mary, Bill, Sue, New York := NP[sg]
beans : np[pl]
man, book, record, york : n[sg]
men : n[pl]
new : n[number=?a]/n[number=?a] : λn x.n(x) ∧ new(x)
the : np[number=?a]/n[number=?a] : λn.ιx.n(x)
a : np[sg]/n[sg] : λn.@some(n)
everyone : s/(np[sg]\s) : λP.∀x.(person(x) → P(x))
someone : (s/np)\s : λP.∃x.(person(x) ∧ P(x))
nobody : s/(np[sg]\s) : λP.¬∃x.(person(x) ∧ P(x))
loves, likes, hates : (np[sg]<su>\s)/np<obj>
sleeps, walks : np[sg]<su>\s
sleep : np[pl]\s
gave : (np\s)/(np*np) : λy z x.give(x, y, z)
thinks : np\(s/s) : λx p.think(x, p)
talks : (np\s)/pp : λP x.talk(x) ∧ P(x)
that : (n\n)/(s/np) : λP n x.n(x) ∧ P(x)
and : (X\X)/X : λq p.p ∧ q
never : (np\s)/(np\s) : λP x.@not(P(x))
not : s\s : λp.¬p
today : (np\s)\(np\s) : λP x.today(P(x))
"""
CONTRACTION = r"au : (pp/np)*(np/n) : pair(λy x.to(x, y), λn.ιx.n(x))"
AMBIGUOUS = "everyone loves someone"


@pytest.fixture(scope="module")
def textbook(toy):
    return toy(TEXTBOOK + CONTRACTION, lambek=True)


@pytest.fixture
def options(tmp_path):
    (tmp_path / "a.lex").write_text(TEXTBOOK, "utf-8")
    return "--only", "--lambek", "--lexicon", tmp_path / "a.lex"


@pytest.mark.parametrize(
    ("sentence", "formulas"),
    [
        (
            AMBIGUOUS,
            [
                "∀x.(person(x) → ∃y.(person(y) ∧ loves(x, y)))",
                "∃x.(person(x) ∧ ∀y.(person(y) → loves(y, x)))",
            ],
        ),
        ("everyone sleeps not", ["∀x.(person(x) → ¬sleeps(x))", "¬∀x.(person(x) → sleeps(x))"]),
        (
            "the man that Mary thinks John likes sleeps",
            ["sleeps(ιx.(man(x) ∧ think(mary, likes(john, x))))"],
        ),
        ("John likes and Bill hates beans", ["likes(john, beans) ∧ hates(bill, beans)"]),
        (
            "John gave Mary beans and Sue the book",
            ["give(john, mary, beans) ∧ give(john, sue, ιx.book(x))"],
        ),
        ("John walks and sleeps", ["walks(john) ∧ sleeps(john)"]),
        ("John talks au man", ["talk(john) ∧ to(john, ιx.man(x))"]),
        ("the new men sleep", ["sleep(ιx.(men(x) ∧ new(x)))"]),
        ("New York sleeps", ["sleeps(new_york)"]),
        ("the new york sleeps", ["sleeps(ιx.(york(x) ∧ new(x)))"]),
        ("Mary thinks John never sleeps", ["think(mary, ¬sleeps(john))"]),
        ("the man that John likes today sleeps", []),  # the gap is not at the edge
        ("the new men sleeps", []),
        ("John walks and sleep", []),
        ("loves John Mary", []),
        ("John snores", []),
    ],
)
def test_each_reading_comes_once(textbook, sentence, formulas):
    assert [analysis.formula for analysis in textbook.parses(sentence)] == formulas
    analysis = textbook.parse(sentence)
    assert (analysis.status == "full") == bool(formulas)
    assert not formulas or list(analysis.readings) == formulas


def test_each_proof_has_its_own_negation(textbook):
    scopes = [
        [*map(str, analysis.negations[0].scope)]
        for analysis in textbook.parses("everyone sleeps not")
    ]
    assert scopes == [["sleeps"], ["everyone", "sleeps"]]


@pytest.mark.parametrize(
    ("sentence", "predicate"),
    [
        ("nobody thinks Mary sleeps", "thinks"),
        ("nobody loves someone today", "loves"),
        ("everyone never loves someone", "loves"),
        ("John never sleeps today", "sleeps"),
    ],
)
def test_quantifiers_and_adverbs_are_no_part_of_a_predicate(textbook, sentence, predicate):
    (negation,) = textbook.parse(sentence).negations
    assert [*map(str, negation.predicate)] == [predicate]


def test_a_quantifier_depends_on_the_verb_whose_argument_it_is(textbook):
    tree = textbook.parse(AMBIGUOUS + ".").dependencies
    assert (tree.heads, tree.roles) == ((1, -1, 1, 1), ("su", "root", "obj", "punct"))


def test_what_conjuncts_share_depends_on_the_first(textbook):
    tree = textbook.parse("John likes and Bill hates beans").dependencies
    assert (tree.heads, tree.roles[4]) == ((1, -1, 4, 4, 1, 1), "conj")


def test_a_modifier_passes_on_the_features_of_its_host(toy):
    lexicon = r"""
    %feature form : main sub imp
    %root s[main]
    a : s[main]
    b : s[sub]
    c : s[imp]
    if : s[main]/s[sub|imp]
    m : s[main|sub]$\s$
    """
    parser = toy(lexicon, lambek=True)
    parsed = [s for s in ("a m m", "b m", "if b m", "if a m") if parser.parse(s).status == "full"]
    assert parsed == ["a m m", "if b m"]
    assert [p.formula for p in parser.parses("if c m")] == ["m(if(c(_)))"]


def test_arguments_agree_through_a_variable(toy):
    lexicon = r"""
    %feature number : sg pl
    he, one : np[sg]
    they : np[pl]
    be : (np[number=?a]\s)/np[number=?a]
    """
    parser = toy(lexicon, lambek=True)
    assert [len([*parser.parses(s)]) for s in ("he be one", "he be they")] == [1, 0]


def test_rules_are_postulates_and_may_form_a_cycle(toy):
    lexicon = r"""
    %rule bare : n => np : λn.@some(n)
    %rule pred : np => n : λx y.y = x
    %rule mod : adv => s$\s$ : λa.a
    dogs : n
    bark : np\s
    often : adv
    """
    analysis = toy(lexicon, lambek=True).parse("dogs bark often")
    assert analysis.formula == "∃x.(dogs(x) ∧ often(bark(x)))"
    assert analysis.dependencies.roles == ("arg", "root", "mod")


@pytest.mark.parametrize(
    ("entries", "sentence"),
    [
        (r"v : np\((np\s)/np) : λa b c.v(a, b, c)", "j m v b"),
        (r"v : ((np*np)\s)/np : λa b c.v(a, b, c)", "j m v b"),
        ("v : (np\\s)/np\n" + r"w : (np\(s/np))\s : λR.R(j, m)", "v w"),
        ("v : np\\s\n" + r"w : np\(s$/s$) : λx p.w(x, p)", "j w m v"),
    ],
)
def test_a_term_means_the_same_to_the_chart_and_the_calculus(toy, entries, sentence):
    lexicon = "j, m, b : np\n" + entries
    chart, proof = (toy(lexicon, lambek=on).parse(sentence) for on in (False, True))
    assert (chart.status, proof.status, proof.formula) == ("full", "full", chart.formula)


SENSES = ["np", "s", r"np\s", r"(np\s)/np", r"s/(np\s)", r"(s/np)\s", "s/s", r"s/(np*np)", "np*s"]


@given(st.lists(st.sets(st.sampled_from(SENSES), min_size=2, max_size=3), min_size=1, max_size=4))
def test_a_sentence_has_the_proofs_of_all_its_choices_of_senses(toy, words):
    lines, names = [], []
    for place, senses in enumerate(words):
        names.append([f"w{place}_{n}: {sense}" for n, sense in enumerate(sorted(senses))])
        lines += [f"w{place} {{lemma {name.replace(':', '} :')}" for name in names[-1]]
    proofs = [cgneg.prove(", ".join(choice) + " => s") for choice in product(*names)]
    parser = toy("\n".join(lines), lambek=True)
    parses = list(parser.parses(" ".join(f"w{place}" for place in range(len(words)))))
    assert bool(parses) == any(proofs)
    if not any("np*s" in senses for senses in words):
        assert len(parses) == sum(len(found.proofs) for found in proofs)


def test_readings_are_lazy(toy):
    parser = toy("a : s/s\nb : s\nc : s\\s", lambek=True)
    sentence = "a " * 20 + "b" + " c" * 20  # 138 thousand million readings
    assert len({analysis.formula for analysis in islice(parser.parses(sentence), 5)}) == 5
    assert len(parser.parse(sentence).readings[:5]) == 5


def test_a_search_past_the_limit_is_refused_every_time(textbook, monkeypatch):
    analysis = textbook.parse(AMBIGUOUS)
    monkeypatch.setattr(sentence_search, "MAX_SENTENCE_STEPS", 10)
    assert textbook.parse(AMBIGUOUS).error == "the search for proofs takes more than 10 steps"
    for _ in range(2):
        with pytest.raises(LimitError):
            len(analysis.readings)
    assert json.loads(cgneg.write(analysis, "jsonl"))["more_readings"]
    assert "there may be more readings" in cgneg.write(analysis)


def test_a_term_that_doubles_with_each_clause_is_refused(textbook):
    analysis = textbook.parse("everyone and nobody thinks " * 12 + "John sleeps")
    assert "more than" in analysis.error


def test_an_analysis_survives_pickling(textbook):
    analysis = textbook.parse(AMBIGUOUS)
    copy = pickle.loads(pickle.dumps(analysis))
    assert (copy, list(copy.readings)) == (analysis, list(analysis.readings))


def test_the_calculus_needs_a_lexicon_that_stands_alone(command, toy):
    assert "--lambek needs --only" in command("parse", "--lambek", "Hij slaapt.")[2]
    with pytest.raises(CgnegError, match="gives a product"):
        toy(CONTRACTION)


def test_why_tells_of_the_other_way_to_parse(toy):
    assert "the Lambek calculus proves it" in dict(why(toy(TEXTBOOK).parse(AMBIGUOUS)))["calculus"]
    assert "calculus" not in dict(why(toy(TEXTBOOK).parse("loves John")))
    crossed = toy("a : np\nb : s/s$\nc : np\\s\nd : s^np", lambek=True)
    assert "the chart derives it" in dict(why(crossed.parse("a b c")))["whole"]
    assert "count check" in dict(why(crossed.parse("a a c")))["calculus"]
    assert any("has no gaps" in reason for _, reason in why(crossed.parse("d")))


def test_each_format_has_each_reading(command, options):
    def output(format):
        status, out, _ = command("parse", *options, "--n-best=9", "--format", format, AMBIGUOUS)
        assert status == 0
        return out

    first, second = map(json.loads, output("jsonl").splitlines())
    assert first["readings"] == [first["term"], second["term"]]
    assert len(ElementTree.fromstring(output("svg"))) == 2
    assert output("html").count("<section") == output("latex").count(r"\begin{page}") == 2
    assert output("conllu").count("\tnsubj\t") == 2
    assert all("[v1]" in output(format) for format in ("text", "svg", "html", "latex"))


def test_coverage_counts_proofs(command, options):
    out = command("coverage", *options, "--format=json", "--lines", AMBIGUOUS, "loves John")[1]
    assert json.loads(out)["full"] == 0.5


def test_the_repl_switches_to_the_calculus_and_shows_a_chosen_proof(options, capsys):
    session = Session(workbench("nl", (options[-1],), only=True), lambda: (200, False))
    for line in (AMBIGUOUS, ":calculus on", ":choose 2", ":view terms no-features"):
        session.answer(line)
    assert "no derivation spans" in capsys.readouterr().out
    session.answer(":derivation")
    assert capsys.readouterr().out.startswith("s : ∃x.(person(x) ∧ ∀y.")
    session.answer(":choose 3")
    assert "there is no parse 3" in capsys.readouterr().err
