import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgneg import Parser
from cgneg.lexicon.reading import lexicon_from_text
from cgneg.semantics.entailment import prover
from cgneg.semantics.entailment.verdicts import entails

DUTCH = """
Geen man slaapt. | Geen oude man slaapt. | entailment
Geen oude man slaapt. | Geen man slaapt. | neutral
Een oude man slaapt. | Een man slaapt. | entailment
Een man slaapt. | Een oude man slaapt. | neutral
Een oude man slaapt. | Geen man slaapt. | contradiction
Een man slaapt. | Geen oude man slaapt. | neutral
Ik ken de man die jij zag niet. | Jij zag de man niet. | contradiction
Ik ken de man die jij zag niet. | Jij zag de man. | entailment
Ik ken de man die jij niet zag. | Ik ken de man. | entailment
Ik ken de man die jij niet zag. | Jij zag de man niet. | entailment
Alle mannen slapen. | Alle oude mannen slapen. | entailment
Alle oude mannen slapen. | Alle mannen slapen. | neutral
Alle mannen slapen lang. | Alle mannen slapen. | entailment
Alle mannen slapen. | Sommige mannen slapen. | entailment
Alle mannen slapen. | Geen man slaapt. | contradiction
Alle mannen slapen. | Niet alle mannen slapen. | contradiction
Niet alle mannen slapen. | Sommige mannen slapen niet. | entailment
Sommige mannen slapen. | Sommige mannen slapen niet. | neutral
Niemand komt niet. | Iedereen komt. | entailment
Iedereen slaapt. | Jan slaapt. | entailment
Jan slaapt. | Niemand slaapt. | contradiction
Jan slaapt. | Piet slaapt niet. | neutral
Alle honden blaffen en Max is een hond. | Max blaft. | entailment
De hond bijt de man. | De man bijt de hond. | neutral
De man wordt door een hond gevolgd. | Een dier volgt de man. | entailment
Geen dier slaapt. | Geen hond slaapt. | entailment
Geen hond slaapt. | Geen dier slaapt. | neutral
Weinig mannen slapen. | Weinig oude mannen slapen. | entailment
Weinig oude mannen slapen. | Weinig mannen slapen. | neutral
Weinig mannen slapen. | Veel mannen slapen. | contradiction
Hij zingt zelden. | Hij zingt zelden hard. | entailment
Hij zingt en danst. | Hij zingt of danst. | entailment
Hij zingt of danst. | Hij zingt. | neutral
Noch Jan noch Piet komt. | Piet komt niet. | entailment
Niet Jan maar Piet kwam. | Jan kwam. | contradiction
Hij woont niet in Gent maar in Brugge. | Hij woont in Brugge. | entailment
Hij komt nooit. | Hij komt niet. | entailment
Hij komt niet. | Hij komt nooit. | neutral
Hij komt altijd. | Hij komt nooit. | contradiction
Hij sliep. | Hij slaapt niet. | neutral
Ik denk dat hij slaapt. | Hij slaapt. | neutral
Ik weet niet dat hij slaapt. | Hij slaapt. | entailment
Hij wil een rode auto kopen. | Hij wil een auto kopen. | entailment
Hij wil een auto kopen. | Hij koopt een auto. | neutral
Hij weigert te zingen. | Hij zingt. | neutral
Hij slaapt misschien. | Hij slaapt. | neutral
Als het regent, slaapt hij. | Hij slaapt. | neutral
Als hij zingt, lach ik. | Als hij hard zingt, lach ik. | entailment
Hij slaapt omdat hij ziek is. | Hij is ziek. | entailment
Slaapt hij? | Hij slaapt. | neutral
Alleen Jan zingt hard. | Alleen Jan zingt. | neutral
De grootste hond blaft. | De hond blaft. | entailment
Een man zonder jas loopt. | Een man zonder rode jas loopt. | entailment
De fles is leeg. | De fles is vol. | contradiction
Een man en een vrouw dansen. | Twee mensen dansen. | entailment
Een man en een vrouw dansen. | Twee mannen dansen. | neutral
Hij woont naast de kerk. | Hij woont in de buurt van de kerk. | entailment
Hij woont in de buurt van de kerk. | Hij woont in de kerk. | neutral
Jan is er niet. | Piet slaapt. | neutral
Jan is er niet. | Jan is er. | contradiction
Jan slaapt en Jan slaapt niet. | Piet zingt. | neutral
Er is geen man die slaapt. | Geen man slaapt. | entailment
Hij sliep. | Hij slaapt. | neutral
Een grote hond blaft. | Een kleine hond blaft. | neutral
"""
ENGLISH = """
No man sleeps. | No old man sleeps. | entailment
No old man sleeps. | No man sleeps. | neutral
Every dog is sleeping. | No dog is sleeping. | contradiction
A dog was killed by a cat. | An animal killed a dog. | entailment
I do not know the man that you saw. | You saw the man. | entailment
"""
TOY = r"""
every : np/n : λn.@every(n)
some : np/n : λn.@some(n)
no : np/n : λn.@no(n)
old : n/n : λn x.old(x) ∧ n(x)
cat, dog : n
sees : (np\s)/np
%set partitive : some
"""


def cases(text):
    return [line.split(" | ") for line in text.strip().splitlines()]


@pytest.mark.parametrize(("premise", "hypothesis", "label"), cases(DUTCH))
def test_dutch(dutch, premise, hypothesis, label):
    assert entails(dutch.parse(premise), dutch.parse(hypothesis)).label == label


def test_english():
    parse = Parser("en").parse
    assert [entails(parse(p), parse(h)).label for p, h, _ in cases(ENGLISH)] == [
        label for *_, label in cases(ENGLISH)
    ]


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
        ("...", "Hij slaapt.", "the premise has no term"),
    ],
)
def test_reasons(dutch, premise, hypothesis, part):
    assert part in entails(dutch.parse(premise), dutch.parse(hypothesis)).reason


def test_running_out_of_steps_is_neutral(dutch, monkeypatch):
    monkeypatch.setattr(prover, "MAX_STEPS", 3)
    verdict = entails(dutch.parse("Geen man slaapt."), dutch.parse("Geen oude man slaapt."))
    assert verdict.label == "neutral"
    assert "steps" in verdict.reason


def test_too_many_cases_are_refused(toy):
    parser = toy(r"""
        he : np
        walks : np\s
        either : s\s : λp.near(@or(a, b), p)
    """)
    verdict = entails(parser.parse("he walks" + " either" * 12), parser.parse("he walks"))
    assert verdict == ("neutral", "a sentence has more than 2,000 parts, its cases spelt out")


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
        "Jan koopt een sloep.\tJan koopt een schip.\tENTAILMENT",
        "Jan koopt een peer.\tJan koopt een appel.\tentailment",
        "Ik eet een peer.\tIk eet een appel.\tneutral",
    ]
    (path := tmp_path / "labelled.tsv").write_text("\n".join(rows))
    out = command("entails", "--learn", "-i", path)[1]
    assert [line for line in out.splitlines() if "%relation" in line] == ["%relation sloep < schip"]
    parse = Parser(lexicons=[lexicon_from_text(out, dutch.lexicon)]).parse
    assert entails(parse("Ik zie geen schip."), parse("Ik zie geen sloep.")).label == "entailment"
