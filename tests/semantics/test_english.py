from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgneg import Parser
from cgneg.formats.sem import sentence_of


@pytest.fixture(scope="module")
def english():
    return Parser("en")


def joined(tokens):
    return " ".join(token.text for token in tokens)


@pytest.mark.parametrize(
    "cut",
    [
        "I do|n't",
        "We ca|n’t and wo|n't",
        "I|'m sure it|'s John|'s",
        "You can|not",
        "He should|n't|'ve",
        "DO|N'T",
        "She did|n&#39;t",
        "She did|n&amp;#39;t",
        "She did|n\\'t",
        "She did|n´t",
        "i do|nt",
        "the parents|' house",
        "O'Brien at six o'clock",
        "&quot;|no|&quot;",
    ],
)
def test_contractions_come_apart(english, cut):
    tokens = english.tokenise(cut.replace("|", ""))
    assert [token.text for token in tokens] == cut.replace("|", " ").split()


@given(
    st.lists(st.sampled_from(["do", "n't", "n", "&#39;", "'s", "&amp;", " ", "\\'", "can", "not"]))
)
def test_tokens_keep_their_offsets(english, parts):
    tokens = english.tokenise(text := "".join(parts))
    assert all(t.text and text[t.start : t.end] == t.text for t in tokens)
    assert all(a.end <= b.start for a, b in pairwise(tokens))
    assert "".join(t.text for t in tokens) == text.replace(" ", "")


@pytest.mark.parametrize(
    ("sentence", "term"),
    [
        ("Mary likes John.", "like(Mary, John)"),
        ("John isn't here.", "¬here(John)"),
        ("She didn&#39;t give up.", "¬give_up(she)"),
        ("I cannot hear you.", "¬can(hear(i, you))"),
        ("I do not know the man you saw.", "¬know(i, ιx.(man(x) ∧ see(you, x)))"),
        ("Nobody laughed.", "¬∃x.(person(x) ∧ laugh(x))"),
        ("Not everyone came.", "¬∀x.(person(x) → come(x))"),
        ("I didn't see anything.", "¬∃x.(thing(x) ∧ see(i, x))"),
        ("I think he left.", "think(i, that(leave(he)))"),
        ("I think that he left.", "think(i, that(leave(he)))"),
        ("Don't you like it?", "question(¬like(you, it))"),
        ("Don't touch it!", "command(¬touch(_, it))"),
        ("What did you see?", "which(λx.thing(x) ∧ see(you, x))"),
        ("John's dog died.", "die(ιx.(dog(x) ∧ of(x, John)))"),
    ],
)
def test_terms(english, sentence, term):
    assert english.parse(sentence).formula == term


@pytest.mark.parametrize(
    ("sentence", "cue", "predicate", "scope"),
    [
        ("I know the man you did not see yesterday.", "not", "see", "you did see yesterday"),
        ("I don't know the man you saw.", "n't", "know", "I do know the man you saw"),
        ("The man who is not smoking is my uncle.", "not", "is smoking", "who is smoking"),
        ("He said that the shop is not open.", "not", "is", "the shop is open"),
        ("She sings but doesn't dance.", "n't", "dance", "She does dance"),
        ("I asked him not to come.", "not", "come", "to come"),
        ("Why didn't you call?", "n't", "call", "Why did you call"),
        ("If it rains, we won't go.", "n't", "wo go", "we wo go"),
        ("The boy who had no money stayed home.", "no", "had", "who had money"),
        ("I have never been there.", "never", "have been", "I have been there"),
        ("He left without paying.", "without", "paying", "paying"),
        ("She is neither rich nor famous.", "neither nor", "is", "She is rich famous"),
        ("He no longer works here.", "no longer", "works", "He works here"),
        ("No, I will stay.", "No", "", ""),
    ],
)
def test_negations(english, sentence, cue, predicate, scope):
    (found,) = english.parse(sentence).negations
    assert tuple(map(joined, (found.cue, found.predicate, found.scope))) == (cue, predicate, scope)


@pytest.mark.parametrize(
    ("word", "affix"),
    [
        ("unhappy", "un"),
        ("impossible", "im"),
        ("illegal", "il"),
        ("irregular", "ir"),
        ("inaudible", "in"),
        ("dishonest", "dis"),
        ("non-toxic", "non-"),
        ("useless", "less"),
    ],
)
def test_affixes(english, word, affix):
    (found,) = english.parse(sentence := f"It is very {word}.").negations
    assert sentence[slice(*found.affix)] == affix


def test_an_affix_is_scored_with_its_noun_phrase(english):
    (found,) = sentence_of(english.parse("I met an unhappy man.")).negations
    assert found.scope == {2: "an", 3: "happy", 4: "man"}


@pytest.mark.parametrize(
    "sentence",
    [
        *(f"It is {word}." for word in ["important", "intense", "unique", "understandable"]),
        *(f"It is {word}." for word in ["distant", "inflatable", "impressive", "universal"]),
        "My uncle joined the union.",
        "She is not only smart but also kind.",
        "You are coming, aren't you?",
        "It is cold, is it not?",
        "I will go whether or not it rains.",
        "He will no doubt come.",
    ],
)
def test_false_cues(english, sentence):
    assert english.parse(sentence).negations == ()


def test_only_a_possible_cue_makes_hints_parse(english):
    units = ["We sat in the garden by the river.", "It is by no means easy."]
    assert [a.status for a in english.parse_batch(units, skip=True)] == ["skipped", "full"]
