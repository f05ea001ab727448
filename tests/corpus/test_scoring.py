import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgneg import CgnegError
from cgneg.corpus.annotation.scoring import MAX_NEGATIONS, Score, score, soft, strict
from cgneg.display import tables
from cgneg.formats import sem

WORDS = ["I", "am", "not", "unhappy", ",", "never", "sad", "."]


def span(*places):
    return {i: WORDS[i] for i in places}


def sentence(*negations, words=WORDS):
    return sem.AnnotatedSentence(sem.rows_of(words), tuple(sem.Annotation(*n) for n in negations))


def saved(path, *sentences):
    path.write_text("".join(map(sem.write, sentences)), "utf-8")
    return path


@pytest.mark.parametrize(
    ("counts", "figures"),
    [((327, 573, 882), (0.363, 0.270, 0.310)), ((962, 1032, 702), (0.482, 0.578, 0.526))],
)
def test_the_edinburgh_tables_follow_from_their_counts(counts, figures):
    right, spurious, missed = counts
    cued, plain = sentence((span(2), {}, {})), sentence()
    pairs = [(cued, cued)] * right + [(plain, cued)] * spurious + [(cued, plain)] * missed
    for found in score(pairs)["cue"].values():
        assert (found.precision, found.recall, found.f1) == pytest.approx(figures, abs=5e-4)


def test_a_partial_span_is_wrong_twice_when_strict_and_partly_right_when_soft():
    gold, system = [span(0, 1, 3)], [span(1, 3, 4)]
    assert strict(gold, system) == (0, 1, 1)
    assert soft(gold, system) == (2, 1, 1)


def test_a_span_is_matched_once_and_the_pairing_is_the_best_in_all():
    assert strict([span(2)], [span(2), span(2)]) == (1, 1, 0)
    assert soft([span(0, 1), span(3, 4)], [span(0, 1, 3, 4)]) == (2, 2, 2)
    assert soft([span(0, 1, 2, 3, 4), span(0, 1)], [span(0, 1, 2), span(3, 4)]).right == 4


def test_the_part_of_a_word_counts_only_when_strict():
    assert strict([{3: "un"}], [span(3)]).right == 0
    assert soft([{3: "un"}], [span(3)]).right == 1
    assert strict([{0: "Mr"}], [{0: "Mr."}]).right == 1


spans = st.lists(st.sets(st.integers(0, 7), min_size=1).map(lambda s: span(*s)), max_size=4)


@given(spans, spans)
def test_order_does_not_count_and_swapping_swaps_the_errors(gold, system):
    for compare in strict, soft:
        right, spurious, missed = compare(gold, system)
        assert compare(system[::-1], gold) == (right, missed, spurious)
        assert compare(gold, gold[::-1])[1:] == (0, 0)


def test_the_command(command, tmp_path):
    gold = saved(tmp_path / "gold", sentence((span(2), span(0, 1, 3), {})))
    system = saved(tmp_path / "system", sentence((span(5), span(0, 1, 3, 4), {})))
    status, out, _ = command("score", gold, system, "--format", "json")
    scores = json.loads(out)
    assert (status, list(scores)) == (0, ["cue", "scope", "event"])
    assert scores["scope"]["soft"] == {"precision": 0.75, "recall": 1, "f1": 6 / 7}
    assert scores["cue"]["soft"]["f1"] == scores["scope"]["strict"]["f1"] == Score().f1 == 0
    out = command("score", gold, system, "--no-punctuation")[1]
    assert "scope strict 1.000 1.000 1.000 1 0 0" in " ".join(out.split())


@pytest.mark.parametrize(
    ("others", "message"),
    [
        ([], "gold has 1, "),
        ([sentence()] * 3, "system has 3"),
        ([sentence(words=WORDS[:-1])], "sentence 1 (text 0) has 8 tokens in the gold file and 7"),
        ([sentence(words=WORDS[1:])], "token 0 is 'I' in the gold file and 'am'"),
    ],
)
def test_files_that_do_not_correspond_are_refused(command, tmp_path, others, message):
    gold, system = saved(tmp_path / "gold", sentence()), saved(tmp_path / "system", *others)
    status, out, err = command("score", gold, system)
    assert (status, out) == (2, "")
    assert message in err


def test_the_number_of_negations_is_limited():
    crowded = sentence(*[(span(2), {}, {})] * (MAX_NEGATIONS + 1))
    with pytest.raises(CgnegError, match="more than 100 negations"):
        score([(crowded, crowded)])


def test_text_in_a_spreadsheet_is_no_formula():
    assert tables.tsv([("=1+1", '"a\tb', -0.5, -2)]) == '\'=1+1\t"""a b"\t-0.500\t-2\n'


def test_two_empty_files_get_no_score(command, tmp_path):
    empty = saved(tmp_path / "empty")
    status, out, err = command("score", empty, empty)
    assert (status, out) == (2, "")
    assert "nothing to score" in err
