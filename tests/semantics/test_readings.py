import pickle
import subprocess
import sys
from itertools import islice

import networkx
import pytest

from cgneg import Parser, read_term, show
from cgneg.semantics.algebra import simplified

MANY = " ".join(["Elke leraar geeft een leerling een boek", *["in elke klas op een dag"] * 6])


@pytest.mark.parametrize(
    ("sentence", "readings"),
    [
        ("Alle honden blaffen niet.", ["∀x.(hond(x) → ¬blaffen(x))", "¬∀x.(hond(x) → blaffen(x))"]),
        ("Niet iedereen slaapt.", ["¬∀x.(persoon(x) → slapen(x))"]),
        ("Je hoeft niet te komen.", ["¬hoeven(komen(jij))"]),
        ("Hij mag niet komen.", ["¬mogen(komen(hij))"]),
        ("Hij moet niet komen.", ["moeten(¬komen(hij))", "¬moeten(komen(hij))"]),
        (
            "Ik denk niet dat hij komt.",
            ["¬denken(ik, that(komen(hij)))", "denken(ik, that(¬komen(hij)))"],
        ),
        ("Ik zeg niet dat hij komt.", ["¬zeggen(ik, that(komen(hij)))"]),
        (
            "Hij hoeft geen jas te dragen.",
            ["¬hoeven(∃x.(jas(x) ∧ dragen(hij, x)))", "¬∃x.(jas(x) ∧ hoeven(dragen(hij, x)))"],
        ),
        ("Komt hij niet?", ["question(¬komen(hij))"]),
        ("Wie komt niet?", ["which(λx.persoon(x) ∧ ¬komen(x))"]),
        ("Hij komt vaak niet.", ["vaak(¬komen(hij))"]),
        ("Hij is niet dom maar lui.", ["¬dom(hij) ∧ lui(hij)"]),
        ("Hij komt niet vandaag maar morgen.", ["¬vandaag(komen(hij)) ∧ morgen(komen(hij))"]),
        ("Zij zingt maar danst niet.", ["zingen(zij) ∧ ¬dansen(zij)"]),
        ("Hij heeft noch geld noch tijd.", ["¬∃x.((geld(x) ∨ tijd(x)) ∧ hebben(hij, x))"]),
        ("...", []),
    ],
)
def test_readings(dutch, sentence, readings):
    analysis = dutch.parse(sentence)
    assert list(analysis.readings) == readings
    assert readings[:1] in ([analysis.formula], [])


@pytest.mark.parametrize(
    ("sentence", "count"),
    [
        ("Iedereen kent iemand.", 2),
        ("Iedereen spreekt twee talen.", 2),
        ("Iedereen drinkt water.", 1),
        ("Een man geeft een vrouw een boek.", 1),
        ("Elke man geeft een vrouw een boek.", 4),
        ("Niemand kent iedereen.", 1),
        ("Iedereen die niet werkt, slaapt.", 1),
        ("Iemand komt niet.", 1),
    ],
)
def test_equivalent_and_impossible_orders_are_left_out(dutch, sentence, count):
    assert len(dutch.parse(sentence).readings) == count


def test_english():
    parse = Parser("en").parse
    assert len(parse("Everyone loves someone.").readings) == 2
    assert list(parse("You must not go.").readings) == ["must(¬go(you))"]
    assert list(parse("You need not go.").readings) == ["¬need(go(you))"]


def test_orders_that_two_negations_make_equivalent_are_merged(toy):
    parser = toy(r"""
        one : np : @some(λx.cat(x))
        not : (np\s)/(np\s) : λv x.@not(v(x))
        sleeps : np\s
    """)
    assert list(parser.parse("one not not sleeps").readings) == [
        "∃x.(cat(x) ∧ ¬¬sleeps(x))",
        "¬∃x.(cat(x) ∧ ¬sleeps(x))",
    ]


def test_many_readings_come_one_by_one_and_are_closed(dutch):
    readings = dutch.parse(MANY).readings
    first = list(islice(readings, 20))
    assert len(set(first)) == 20
    assert (readings[:20], readings[19]) == (first, first[19])
    assert [show(read_term(formula)) for formula in first] == first
    assert not any("(v" in formula or " v" in formula for formula in first)


def test_an_analysis_can_be_pickled_halfway(dutch):
    analysis = dutch.parse("Alle honden blaffen niet.")
    assert analysis.readings[0]
    assert list(pickle.loads(pickle.dumps(analysis)).readings) == list(analysis.readings)


def test_the_graph_orders_only_what_is_fixed(dutch):
    graph = dutch.parse("Hoeven alle studenten niet te komen?").scope_graph
    assert networkx.is_directed_acyclic_graph(graph)
    edges = {(graph.nodes[a]["label"], graph.nodes[b]["label"]) for a, b in graph.edges}
    assert {("question", "¬ niet"), ("question", "∀ alle studenten"), ("¬ niet", "Hoeven")} <= edges
    assert not {("¬ niet", "∀ alle studenten"), ("∀ alle studenten", "¬ niet")} & edges


@pytest.mark.parametrize(
    ("sentence", "rivals"),
    [
        ("Alle honden blaffen niet.", ["Alle"]),
        ("Hij moet niet komen.", ["moet"]),
        ("Een hond blaft niet.", []),
        ("Niet alle honden blaffen.", []),
        ("Ik denk niet dat hij komt.", []),
    ],
)
def test_ambiguous_negations(dutch, sentence, rivals):
    assert [x.text for (x,) in dutch.parse(sentence).ambiguous_negations.values()] == rivals


@pytest.mark.parametrize(
    ("term", "simpler"),
    [
        ("¬∃x.(man(x) ∧ ¬slaapt(x))", "∀x.(man(x) → slaapt(x))"),
        ("¬∀x.(man(x) → ¬slaapt(x))", "∃x.(man(x) ∧ slaapt(x))"),
        ("¬(¬a ∨ ¬b)", "a ∧ b"),
        ("¬∃x.(man(x) ∧ slaapt(x))", "¬∃x.(man(x) ∧ slaapt(x))"),
    ],
)
def test_simplifying_takes_out_the_negations_that_cancel(term, simpler):
    assert show(simplified(read_term(term))) == simpler


def test_hints_import_no_algebra(dutch):
    line = [sys.executable, "-X", "importtime", "-m", "cgneg", "hints", "Iedereen hoeft niet."]
    imported = subprocess.run(line, capture_output=True, text=True, check=True).stderr
    assert "cgneg.semantics.scope.discharge" in imported
    assert "sympy" not in imported
    assert "networkx" not in imported


def test_the_class_of_a_licensor_is_remembered_between_runs():
    script = (
        "import sys, cgneg;"
        "(item,) = cgneg.parse('Niemand hoeft te komen.').polarity_items;"
        "print(item.licensor.negativity, 'sympy' in sys.modules)"
    )
    runs = [subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(2)]
    assert runs[-1].split() == ["anti-additive", "False"]
