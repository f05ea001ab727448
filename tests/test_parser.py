import json
import random

import conllu
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cgneg
from cgneg.display import terminal
from cgneg.formats import conllu as conllu_format
from cgneg.formats import jsonl
from cgneg.logic.operators import TYPES as OPERATORS
from cgneg.logic.queries import tokens_of
from cgneg.logic.terms import Const, Var, subterms, type_of
from cgneg.parser import MAX_SENTENCE, MAX_TOKENS

SENTENCES = [
    "Ik ken de man die jij gisteren zag niet.",
    "Nee.",
    "De wethouder van Zwolbroek wil de omstreden snorfietsregeling voorlopig niet afschaffen.",
    "Wie geen kaartje heeft, mag volgens de conducteur nergens zitten, maar niemand luistert.",
    "Hij at niet.",
    "",
]
SOUP = (
    "niet geen nooit niemand noch zonder en of maar die dat wie om te , . ? ( ) ik hij de een man"
    " oude ziet zag heeft gezien kan slapen op met er onmogelijk alle meer Jan"
)


def check(analysis):
    record = json.loads(jsonl.full(analysis))
    assert all(analysis.text[t["start"] : t["end"]] == t["text"] for t in record["tokens"])
    assert sorted(record["order"]) == list(range(len(record["tokens"])))
    assert type_of(analysis.term) == "t"
    assert cgneg.show(cgneg.read_term(record["term"])) == record["term"]
    parts = list(subterms(analysis.term))
    assert not any(isinstance(part, Var) and part.number < 0 for part in parts)
    composed = tokens_of(analysis.meaning.composed)
    assert all(leaf.tokens & composed for leaf in analysis.derivation.leaves)
    assert not any(isinstance(part, Const) and part.name in OPERATORS for part in parts)
    assert all(len(line) <= 80 for line in terminal.render(analysis).splitlines())
    for sentence in conllu.parse(conllu_format.render(analysis)):
        assert [word["head"] for word in sentence].count(0) == 1


@given(st.text(max_size=40))
def test_any_string_gets_an_analysis(dutch, given_text):
    check(dutch.parse(given_text))


@given(st.lists(st.sampled_from(SOUP.split()), max_size=14))
def test_any_run_of_words_gets_a_sound_analysis(dutch, words):
    check(dutch.parse(" ".join(words)))


def test_results_do_not_depend_on_what_else_is_parsed(dutch):
    alone = {s: jsonl.full(cgneg.Parser().parse(s)) for s in SENTENCES}
    for seed in range(5):
        mixed = random.Random(seed).choices(SENTENCES, k=30)
        assert [jsonl.full(a) for a in dutch.parse_many(mixed)] == [alone[s] for s in mixed]


def test_scores_are_the_same_in_any_batch(dutch):
    model, sentences = dutch.search.model, [s.split() for s in SENTENCES if s]
    for i, (_, together) in model.scores(sentences):
        ((_, (_, alone)),) = model.scores([sentences[i]])
        assert (together[: len(alone)] == alone).all()


def test_workers_give_the_same_analyses(dutch):
    lines = SENTENCES * 50
    together = [jsonl.full(a) for a in dutch.parse_many(lines, jobs=2)]
    assert together == [jsonl.full(a) for a in dutch.parse_many(lines)]


def test_unknown_words_and_names_parse():
    analysis = cgneg.parse("Xiomara Brzezinski heeft de flurpen niet gegrombeld.")
    assert analysis.status == "full"
    assert [str(token) for token in analysis.negations[0].predicate] == ["heeft", "gegrombeld"]


def test_a_sentence_past_the_limit_is_refused_and_the_batch_goes_on(dutch):
    refused, after = dutch.parse_many(["niet " * (MAX_TOKENS + 1), "Hij at niet."])
    assert (refused.status, after.status) == ("refused", "full")
    assert str(MAX_TOKENS) in refused.error


def test_an_enormous_sentence_is_refused_before_it_is_split(dutch):
    refused = dutch.parse("a " * MAX_SENTENCE)
    assert (refused.status, refused.tokens) == ("refused", ())
    assert f"{MAX_SENTENCE:,} characters" in refused.error


def test_an_enormous_paragraph_is_split_a_window_at_a_time(monkeypatch):
    parser, sizes = cgneg.Parser("nl"), []
    text = "Hij at niet. " * 40 + "Ja" + ", niet" * 100 + ". Zij wel. " * 30 + "Nee " * 90
    whole, tokenise = list(parser.sentences(text)), parser.tokenise
    monkeypatch.setattr(cgneg.grammar, "WINDOW", 100)
    monkeypatch.setattr(parser, "tokenise", lambda part: sizes.append(len(part)) or tokenise(part))
    assert list(parser.sentences(text)) == whole
    assert max(sizes) == 100


def fail_on_regent(monkeypatch, owner, name):
    """Make a method raise when the word *regent* is anywhere in its arguments."""
    usual = getattr(owner, name)

    def failing(*args):
        if "regent" in repr(args):
            raise IndexError("a fault")
        return usual(*args)

    monkeypatch.setattr(owner, name, failing)


@pytest.mark.parametrize("stage", ["tokenise", "scores", "matches", "interpret"])
def test_a_fault_at_any_stage_refuses_only_its_sentence(dutch, monkeypatch, as_for_users, stage):
    owners = {"scores": dutch.search.model, "matches": dutch.lookup}
    fail_on_regent(monkeypatch, type(owners.get(stage, dutch)), stage)
    found = list(dutch.parse_many(["Hij at niet.", "Het regent.", "Zij slaapt niet."]))
    assert [analysis.status for analysis in found] == ["full", "refused", "full"]
    assert "IndexError: a fault" in found[1].error
    assert [str(token) for token in found[2].negations[0].predicate] == ["slaapt"]


def test_in_tests_a_fault_is_raised(dutch, monkeypatch):
    fail_on_regent(monkeypatch, cgneg.Parser, "interpret")
    with pytest.raises(IndexError):
        dutch.parse("Het regent.")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda parser: parser.parse_many("Hij at niet."), "`lines` takes several sentences"),
        (lambda parser: list(parser.parse_many(["Ja.", None])), "item 1 of `lines`"),
        (lambda parser: parser.parse_many([], jobs=0), "`jobs` must be 1 or more"),
        (lambda parser: parser.parse(["Ja."]), "must be a string, not list"),
        (lambda parser: cgneg.Parser(only=True), "`only` needs a lexicon.*`lexicons`"),
    ],
)
def test_an_error_names_the_argument(dutch, call, message):
    with pytest.raises(cgneg.CgnegError, match=message):
        call(dutch)


def test_a_hopeless_long_sentence_still_ends(dutch):
    words = random.Random(0).choices([w for w in SOUP.split() if w.isalpha()], k=MAX_TOKENS)
    assert dutch.parse(" ".join(words)).status == "fragments"


def test_the_best_parses_come_first_and_differ(dutch):
    sentence = "Ik zie de man met de kijker niet."
    found = [analysis.formula for analysis in dutch.parses(sentence)]
    assert found[0] == dutch.parse(sentence).formula
    assert len(set(found)) == len(found) > 1


def test_universal_dependencies(dutch):
    (words,) = conllu.parse(
        conllu_format.render(dutch.parse("Zij heeft de man die daar woont niet gezien."))
    )
    assert [(w["head"], w["deprel"]) for w in words] == [
        (9, "nsubj"),
        (9, "aux"),
        (4, "det"),
        (9, "obj"),
        (7, "nsubj"),
        (7, "advmod"),
        (4, "acl:relcl"),
        (9, "advmod"),
        (0, "root"),
        (9, "punct"),
    ]


def test_a_sentence_with_only_part_of_a_negating_phrase_is_skipped(dutch):
    texts = ["Hij woont in Gent.", "Hij is in genen dele schuldig."]
    assert [each.status for each in dutch.parse_batch(texts, skip=True)] == ["skipped", "full"]
