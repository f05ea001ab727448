import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgneg import Parser
from cgneg.lexicon.reading import lexicon_from_text
from cgneg.semantics.entailment import prover, verdicts
from cgneg.semantics.entailment.verdicts import entails

TOY = r"""
every : np/n : λn.@every(n)
some : np/n : λn.@some(n)
no : np/n : λn.@no(n)
old : n/n : λn x.old(x) ∧ n(x)
cat, dog : n
sees : (np\s)/np
"""


PHRASES = st.tuples(*map(st.sampled_from, (["every", "some", "no"], ["", "old"], ["cat", "dog"])))
SENTENCES = st.tuples(PHRASES, PHRASES)
ANIMALS = st.lists(st.sets(st.sampled_from(["old", "cat", "dog"])), max_size=3)
SIGHTS = st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4)))


def holds(sentence, animals, sights):
    def quantified(phrase, scope):
        word, *names = phrase
        own = [scope(i) for i, x in enumerate(animals) if x >= set(filter(None, names))]
        return {"every": all(own), "some": any(own), "no": not any(own)}[word]

    return quantified(sentence[0], lambda x: quantified(sentence[1], lambda y: (x, y) in sights))


@pytest.fixture(scope="module")
def animal_talk(toy):
    return toy(TOY)


@given(SENTENCES, PHRASES, st.booleans(), st.lists(st.tuples(ANIMALS, SIGHTS), min_size=12))
def test_no_model_refutes_a_verdict(animal_talk, premise, phrase, side, models):
    hypothesis = (premise[0], phrase) if side else (phrase, premise[1])
    first, second = (
        animal_talk.parse(" ".join([*s[0], "sees", *s[1]])) for s in (premise, hypothesis)
    )
    assert entails(first, first).label == "entailment"
    label = entails(first, second).label
    for animals, sights in models:
        animals = [*animals, {"old", "cat"}, {"old", "dog"}]  # every has an instance
        if label != "neutral" and holds(premise, animals, sights):
            assert holds(hypothesis, animals, sights) == (label == "entailment")


@pytest.mark.parametrize(
    ("premise", "hypothesis", "part"),
    [
        ("Een hond blaft.", "Een dier blaft.", "“hond” gives “dier”"),
        ("Een man slaapt.", "Een oude man slaapt.", "nothing in the premise gives “oude”"),
        ("Een man slaapt.", "Geen man slaapt.", "“Geen” in the hypothesis rules out"),
        (
            "Niet alle mannen slapen.",
            "Alle mannen slapen niet.",
            "2 of the hypothesis it is entail",
        ),
        ("De man in het park slaapt.", "Een oude vrouw koopt brood.", "bears on “koopt”"),
        ("Heeft u vragen, wij helpen u.", "U heeft vragen.", "may open with a condition"),
        ("Jan rookt en drinkt niet samen.", "Jan rookt.", "two things go together"),
        ("...", "Hij slaapt.", "the premise has no term"),
    ],
)
def test_reasons(dutch, premise, hypothesis, part):
    assert part in entails(dutch.parse(premise), dutch.parse(hypothesis)).reason


def test_unrelated_sentences_are_not_drawn(dutch, monkeypatch):
    monkeypatch.delattr(verdicts, "meaning_of")
    pair = "De minister van Financiën bezocht de haven.", "Later at de minister een broodje kaas."
    assert entails(*map(dutch.parse, pair)).label == "neutral"


def test_no_proof_rests_on_fragments(toy):
    parser = toy(r"""
        he : np
        walks : np\s
        perhaps : pp
    """)
    verdict = entails(parser.parse("perhaps he walks"), parser.parse("he walks"))
    assert verdict == ("neutral", "the premise was parsed only in fragments")


def test_no_proof_rests_on_a_negation_that_a_catch_all_placed(toy):
    parser = toy(r"""
        %rule extra {catch-all} : np => s$\s$ : λx p.namely(x, p)
        he : np
        nobody : np : @no(λx.person(x))
        walks : np\s
        fast : s\s : λp.fast(p)
    """)
    verdict = entails(parser.parse("he walks nobody"), parser.parse("he walks fast nobody"))
    assert verdict.label == "neutral"
    assert "a negation in a phrase that fits no place" in verdict.reason


def test_running_out_of_steps_is_neutral(dutch, monkeypatch):
    monkeypatch.setattr(prover, "MAX_STEPS", 3)
    verdict = entails(dutch.parse("Geen man slaapt."), dutch.parse("Geen oude man slaapt."))
    assert verdict.label == "neutral"
    assert "steps" in verdict.reason


def test_a_predicate_without_arguments_may_have_an_infinitive(toy):
    parser = toy(r"""
        rains : s : rain
        here : s\s : λp.purpose(that(work(_)), p)
    """)
    assert entails(parser.parse("rains here"), parser.parse("rains")).label == "entailment"


def test_too_many_cases_are_refused(toy):
    parser = toy(r"""
        he : np
        walks : np\s
        either : s\s : λp.near(@or(a, b), p)
    """)
    verdict = entails(parser.parse("he walks" + " either" * 12), parser.parse("he walks"))
    assert verdict == ("neutral", "a sentence has more than 2,000 parts, its cases spelt out")


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("Een man slaapt.", "Een oude man slaapt niet.", "contradiction"),
        ("Een man speelt gitaar.", "De man speelt geen gitaar.", "contradiction"),
        ("Een fles is leeg.", "Een fles is vol.", "contradiction"),
        ("Een grote hond blaft.", "Een groot dier blaft.", "entailment"),
        ("Jonge honden blaffen.", "Dieren blaffen.", "entailment"),
    ],
)
def test_what_holds_only_of_the_same_situation(dutch, premise, hypothesis, label):
    pair = dutch.parse(premise), dutch.parse(hypothesis)
    assert (entails(*pair).label, entails(*pair, same_situation=True).label) == ("neutral", label)


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("Sommige mannen slapen.", "Sommige mannen slapen niet."),
        ("Een man slaapt.", "Een vrouw slaapt niet."),
        ("Een grote hond blaft en een kleine hond slaapt.", "Een hond blaft niet."),
    ],
)
def test_one_situation_may_have_several_individuals(dutch, premise, hypothesis):
    assert entails(dutch.parse(premise), dutch.parse(hypothesis), True).label == "neutral"


def test_the_command_takes_same_situation(command):
    pair = "Een man slaapt.", "Een man slaapt niet."
    assert command("entails", *pair)[1].startswith("neutral")
    assert command("entails", "--same-situation", *pair)[1].startswith("contradiction")


def test_a_lexicon_adds_relations(dutch):
    lines = (
        "%relation zwabbel < frutsel\n%relation glim | dof\n%relation wandelen = maken+wandeling"
    )
    parse = Parser(lexicons=[lexicon_from_text(lines, dutch.lexicon)]).parse
    for premise, hypothesis, label in [
        ("Ik zie geen frutsel.", "Ik zie geen zwabbel.", "entailment"),
        ("Ik zie geen zwabbel.", "Ik zie geen frutsel.", "neutral"),
        ("De ring is glim.", "De ring is dof.", "contradiction"),
        ("Jan maakt een wandeling.", "Jan wandelt.", "entailment"),
    ]:
        assert entails(parse(premise), parse(hypothesis)).label == label, premise


def test_two_arguments_give_a_label_and_a_reason(command):
    status, out, _ = command("entails", "Een hond blaft.", "Een dier blaft.")
    assert (status, out.splitlines()[0], len(out.splitlines())) == (0, "entailment", 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_each_line_gets_one_line(command, tmp_path, encoding):
    lines = [
        '"Eén hond blaft."\t"Een dier blaft."\tmore',
        "",
        "no tab",
        "Jan komt.\tJan komt niet.",
    ]
    (path := tmp_path / "pairs.tsv").write_bytes("\r\n".join(lines).encode(encoding))
    status, out, err = command("entails", "-i", path)
    assert (status, out.splitlines()) == (0, ["entailment", "", "neutral", "contradiction"])
    assert "line 3: there is no tab" in err
    explained = command("entails", "-i", path, "--explain")[1].splitlines()
    assert [line.count("\t") for line in explained] == [1, 0, 1, 1]


def test_bad_usage_is_named(command, tmp_path):
    (path := tmp_path / "pairs.csv").write_text("Jan komt.;Jan komt niet.\n")
    for args, message in [
        (["Jan komt."], "a premise and a hypothesis"),
        ([path], "--input"),
        (["-i", path], "line 1: put a tab"),
        (["Jan komt. " * 200, "Jan komt."], "400 tokens"),
    ]:
        status, _, err = command("entails", *args)
        assert (status, message in err) == (2, True), err


def test_learned_relations_load_and_prove(command, tmp_path, dutch):
    rows = [
        "premise\thypothesis\tlabel",
        "Jan koopt een zwabbel.\tJan koopt een schip.\tENTAILMENT",
        "Jan koopt een peer.\tJan koopt een appel.\tentailment",
        "Ik eet een peer.\tIk eet een appel.\tneutral",
    ]
    (path := tmp_path / "labelled.tsv").write_text("\n".join(rows))
    out = command("entails", "--learn", "-i", path)[1]
    assert [line for line in out.splitlines() if "%relation" in line] == [
        "%relation zwabbel < schip"
    ]
    parse = Parser(lexicons=[lexicon_from_text(out, dutch.lexicon)]).parse
    assert entails(parse("Ik zie geen schip."), parse("Ik zie geen zwabbel.")).label == "entailment"
