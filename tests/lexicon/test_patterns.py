"""Patterns: classes, the conditions of entries, and the built-in set of cues."""

import pytest

from cgneg import Parser
from cgneg.errors import NotationError
from cgneg.lexicon import cues
from cgneg.lexicon.lookup import Lookup
from cgneg.lexicon.patterns import matcher_of
from cgneg.lexicon.reading import lexicon_from_text
from cgneg.logic.token_sets import members

NEGATION = r"niet : s$\s$ : λp.@not(p)"


def found(lines, sentence):
    matcher, words = matcher_of(lexicon_from_text(lines)), sentence.split()
    matches = matcher.in_class("c", [matcher.names(word) for word in words])
    return [" ".join(words[i] for i in members(match)) for match in matches]


@pytest.mark.parametrize(
    ("lines", "sentence", "expected"),
    [
        ("%class c : a b, a\n%class c : d|e", "x A b e", ["A b", "A", "e"]),
        ("%class c : a + b", "b x a", ["b a"]),
        ("%class c : a + a", "x a", []),
        ("%class c : (^) a (!b)", "a b , a x a", ["a"]),
        ("%class c : a * (^)", "a , a b", ["a b"]),
        ('%set c : a "b d"', "b d a b", ["b d", "a"]),
        ("%set s : a b\n%class c : <s> x", "a x d x", ["a x"]),
        ("%set c : *", "a * b", ["*"]),
        (f"{NEGATION}\n%class c : nog <cue>", "nog wel , nog niet", ["nog niet"]),
        ("%class c : too ... to", "to too big , x to to", ["too to"]),
        ("%class c : too ... to", "too to", ["too to"]),
        ("%class c : too ... to", "too 1 2 3 4 5 6 7 8 9 to", []),
        ("%class c : a ... b d", "a b x b d", ["a b d"]),
        ("%class c : no- x|-free n't ?", "no- -free n't ? no- x n't .", ["no- -free n't ?"]),
        ("%class other : a", "a", []),
    ],
)
def test_a_class_is_found_without_a_parse(lines, sentence, expected):
    assert found(lines, sentence) == expected


@pytest.mark.parametrize(
    ("condition", "declaration", "holds", "fails"),
    [
        ("before c", '%set c : a "b d"', ["w a", "w b d"], ["w b", "w x a", "a w", "w"]),
        ("after c", '%set c : a "b d"', ["a w", "b d w"], ["d w", "a x w", "w a"]),
        ("before c", '%set c : . "a ."', ["w", "w .", "w a ."], ["w a", "w ,"]),
        ("after c", "%set c : .", ["w", ". w"], ["a w"]),
        ("along c", "%set c : a .", ["w x a", "w x ."], ["a w", "w x"]),
        ("since c", "%set c : a .", ["a x w"], ["w a", "x w"]),
        ("before c", "%class c : a * d|e", ["w a x e"], ["w a x", "w x a x e"]),
        ("before c", "%class c : a (^)", ["w a", "w a ,"], ["w a b"]),
        ("before c", "%class c : ^", ["w", "w ,"], ["w a"]),
        ("after c", "%class c : (^) a b", ["a b w", "x , a b w"], ["x a b w"]),
        ("along c", "%class c : a + b", ["w x b x a"], ["a w b"]),
        ("not-since c", "%class c : a b", ["a w b", "w a b"], ["a b x w"]),
        ("before cue", NEGATION, ["w niet"], ["w a"]),
        ("not-before c, not-before d", "%set c : a\n%set d : b", ["w x"], ["w a", "w b"]),
    ],
)
def test_conditions(condition, declaration, holds, fails):
    lookup = Lookup(lexicon_from_text(f"w {{{condition}}} : np\n{declaration}"), bool)

    def applies(sentence):
        tokens = sentence.split()
        places = [i for i, token in enumerate(tokens) if token.isalpha()]
        return any(entry.words == ("w",) for _, entry in lookup.matches(tokens, places))

    assert [sentence for sentence in holds + fails if applies(sentence)] == holds


def test_in_a_parse_a_class_sees_lemmas_and_clauses():
    lexicon = lexicon_from_text(
        "Jan, Piet : np\nslaapt {lemma slapen} : np\\s\n%class c : Jan + slapen\n%set d : piet"
    )
    sentence = Parser(lexicons=[lexicon], only=True).parse("Jan slaapt Piet slaapt").sentence
    assert [members(match) for match in sentence.in_class("c")] == [(0, 1)]
    assert [members(match) for match in sentence.in_class("d")] == [(2,)]


def test_many_classes_in_one_pass():
    matcher = matcher_of(lexicon_from_text("%class x.one-a : a, a b\n%set y : b\n%class z : a"))
    matches = matcher.in_classes(("x.one-a", "y"), [matcher.names(word) for word in "ab"])
    assert [(name, members(tokens)) for name, tokens in matches] == [
        ("x.one-a", (0, 1)),
        ("x.one-a", (0,)),
        ("y", (1,)),
    ]


def test_cues_follow_from_terms_and_a_pin_cancels_one():
    lexicon = lexicon_from_text(
        f"{NEGATION}\nnog niet, verre van, nee : s$\\s$ : λp.¬p\nnee :: np\nwel : s$\\s$ : λp.p"
    )
    assert cues.cue_words(lexicon) == {"niet"}
    assert cues.cue_phrases(lexicon) == {("niet",), ("nog", "niet"), ("verre", "van")}
    assert cues.phrases_without_cue(lexicon) == {frozenset({"verre", "van"})}


@pytest.mark.parametrize(
    ("affix", "word", "part"),
    [
        ("-lessly {negating less}", "carelessly", "less"),
        ("-lessly", "carelessly", "lessly"),
        ("non-- {negating non}", "non-stop", "non"),
        ("un-", "unkind", "un"),
    ],
)
def test_the_part_of_an_affix_that_negates(affix, word, part):
    lookup = Lookup(lexicon_from_text(f"%affix {affix} : ap : λx.¬$(x)"), bool)
    (own,) = lookup.affixes(word)
    start, end = cues.affix_span(lookup.affixed(own.category, own), 0, len(word))
    assert word[start:end] == part


def test_options_of_entries():
    first, answer, named = lexicon_from_text(
        "a {opens nor} : np\nb {no.short, answer} : np\nc {cost} : np"
    ).entries
    assert (first.opens, first.answer) == ("nor", False)
    assert (answer.name, answer.answer) == ("no.short", True)
    assert (named.name, named.cost) == ("cost", 0)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("a {cost much} : np", "a cost is a number"),
        ("a {cost nan} : np", "a cost is a number"),
        ("a {cost 1e9} : np", "a cost is a number"),
        ("a {untrained yes} : np", "takes no value"),
        ("%rule r {head} : n => np : λn.@some(n)", "head needs a value"),
        ("%affix -less {negating un} : ap : λx.¬$(x)", "un is no part of -less"),
        ("%class c : <nothing>", "unknown set"),
        ("%class c : a ...", "between two words"),
        ("%class c : a ... a ... a ... a ... a", "3 gaps"),
        ("%rule r {cost -1} : n => np : λn.@some(n)", "cannot be negative"),
        ("%class c : (a)", "needs a word outside brackets"),
    ],
)
def test_faults_in_options_and_classes(line, reason):
    with pytest.raises(NotationError, match=reason):
        lexicon_from_text(line)


def test_the_parts_of_a_pattern_reach_into_an_infinitive(dutch):
    sentence = dutch.parse("Ik ben te moe om te denken.").sentence
    assert [sentence.words(tokens) for tokens, _ in sentence.declared] == ["te om"]
