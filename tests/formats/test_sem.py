import pytest

from cgneg import CgnegError
from cgneg.formats import sem


def test_an_analysis_is_written_and_read_back(dutch):
    sentence = sem.sentence_of(dutch.parse("Hij komt niet."), 4)
    assert sentence.negations == (({2: "niet"}, {0: "Hij", 1: "komt"}, {1: "komt"}),)
    assert sentence.rows[1][:5] == ("text", "4", "1", "komt", "komen")
    assert list(sem.read(sem.write(sentence).splitlines())) == [sentence]


@pytest.mark.parametrize(
    ("word", "affix", "rest"), [("onmogelijk", "on", "mogelijk"), ("zinloos", "loos", "zin")]
)
def test_an_affix_splits_its_word(dutch, word, affix, rest):
    (negation,) = sem.sentence_of(dutch.parse(f"Dat is {word}.")).negations
    assert (negation.cue[2], negation.scope[2], negation.event[2]) == (affix, rest, rest)


def test_a_spreadsheets_quotes_are_no_part_of_a_word():
    lines = ['"a" 0 0 """" _ _ _ "***"', 'a 0 1 " _ _ _ ***', 'a 0 2 "," _ _ _ ***']
    assert next(sem.read(lines)).words == ['"', '"', ","]


def test_no_negation_and_no_tokens(dutch):
    assert (
        sem.write(sem.AnnotatedSentence(sem.rows_of(["Ja"]))) == "text\t0\t0\tJa\t_\t_\t_\t***\n\n"
    )
    assert sem.write(sem.sentence_of(dutch.parse(""))) == ""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 Ja _ _ _ _ 0 root _ _", "line 1: these are not .SEM columns"),
        ("a 0 0 nee _ _ _ nee _", "2 columns after the seventh"),
        ("a 0 0 ja _ _ _ ***\na 1 0 ja _ _ _ ***", "line 2: position '0', where 1 is due"),
    ],
)
def test_faults_name_their_line(text, message):
    with pytest.raises(CgnegError, match=message):
        list(sem.read(text.splitlines()))
