import pytest

from cgneg.logic.token_sets import members, token_set
from cgneg.parser import bundled_parser
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.scope_bounds import host_of_affix, statement


def parsed(text, language="en"):
    analysis = bundled_parser(language).parse(text)
    return analysis, Clues(analysis.tokens, analysis.dependencies, analysis.grammar.lexicon)


def numbers(analysis, words):
    return token_set(token.number for token in analysis.tokens if token.text in words.split())


def spelt(analysis, tokens):
    return " ".join(analysis.tokens[i].text for i in members(tokens))


@pytest.mark.parametrize(
    ("text", "clause", "expected"),
    [
        ("Of course Tom has not paid.", "Of course Tom has not paid", "Tom has not paid"),
        ("Tom has not paid since he left.", "Tom has not paid", "Tom has not paid since he left"),
        ("Tom has not paid, since he left.", "Tom has not paid", "Tom has not paid"),
        ("When he left Tom has not paid.", "Tom has not paid", "Tom has not paid"),
        ("Tom has not paid -- a scandal.", "Tom has not paid a scandal", "Tom has not paid"),
        (
            "Tom has not paid, for he is poor.",
            "Tom has not paid for he is poor",
            "Tom has not paid",
        ),
        (
            "Tom has not paid rent, or tax.",
            "Tom has not paid rent or tax",
            "Tom has not paid rent or tax",
        ),
    ],
)
def test_a_statement_has_its_time_and_no_asides(text, clause, expected):
    analysis, clues = parsed(text)
    found = statement(numbers(analysis, clause), numbers(analysis, "has not paid"), clues)
    assert spelt(analysis, found) == expected


def test_a_negation_has_the_bounded_scope():
    (negation,) = parsed("Of course Tom has not paid since he left.")[0].negations
    assert " ".join(token.text for token in negation.scope) == "Tom has paid since he left"


def test_a_subordinate_clause_after_a_comma_stays():
    analysis, clues = parsed("Tom has not said that it rains, or that it snows.")
    clause = token_set(range(12))
    assert statement(clause, numbers(analysis, "has not said"), clues) == clause


def test_a_conjunction_that_heads_the_sentence_is_no_circumstance():
    analysis, clues = parsed("Not if he leaves")
    core = numbers(analysis, "Not")
    assert statement(core, core, clues) == core


def test_a_lexicon_without_the_classes_keeps_the_clause():
    analysis, clues = parsed("Jan betaalt natuurlijk niet -- een schande.", "nl")
    clause = token_set(range(7))
    assert statement(clause, numbers(analysis, "betaalt niet"), clues) == clause


def test_the_host_of_an_affix_lacks_the_other_adjectives():
    analysis, clues = parsed("We heard a long and uninteresting talk.")
    host = host_of_affix(numbers(analysis, "a long and uninteresting talk"), 5, clues)
    assert spelt(analysis, host) == "a uninteresting talk"


@pytest.mark.parametrize(
    ("text", "cues"),
    [
        ("This is no doubt the right key.", 0),
        ("There is no doubt that he left.", 1),
        ("This step can be undone.", 0),
        ("The package is installable.", 0),
        ("The caller was none other than Tom.", 0),
    ],
)
def test_phrases_that_deny_nothing(text, cues):
    assert len(parsed(text)[0].negations) == cues
