"""Reading one sentence by the parse of another, with lexicons that parse the two differently."""

from cgneg import entails

TOY = r"""
he : np
no : np/n : λn.@no(n)
a : np/n : λn.@some(n)
sees, cuts : (np\s)/np
tall, former : n/n : λn x.$(x) ∧ n(x)
"""


def labels(parser, *pairs):
    return [entails(*map(parser.parse, pair)).label for pair in pairs]


def test_a_shorter_sentence_gets_the_parse_of_the_longer(toy):
    parser = toy(
        TOY
        + "crane {after tall, sole} : n : λx.machine(x)\ncrane : n : λx.bird(x)\n%set tall : tall"
    )
    assert labels(
        parser,
        ("he sees a tall crane", "he sees a crane"),
        ("he sees no crane", "he sees no tall crane"),
        ("he sees a crane", "he sees a tall crane"),
        ("he sees no tall crane", "he sees no crane"),
    ) == ["entailment", "entailment", "neutral", "neutral"]


def test_a_word_that_is_left_out_takes_its_logic_with_it(dutch):
    assert (
        labels(
            dutch,
            ("Hoogstens drie studenten roken.", "Drie studenten roken."),
            ("Bijna niemand rookt.", "Niemand rookt."),
            ("Jan werkt elke zondag niet.", "Jan werkt niet."),
        )
        == ["neutral"] * 3
    )


def test_a_phrase_goes_with_the_same_word_in_both(dutch):
    pair = "Anna is een plank in stukken aan het zagen.", "Niemand zaagt een plank in stukken."
    assert labels(dutch, pair) == ["contradiction"]
