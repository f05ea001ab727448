from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgneg import Parser
from cgneg.parsing.derivations import Derivation, Leaf, branch, leaves
from cgneg.resources import LEXICONS

PHRASES = r"""
ik : np
zie : (np\s)/np
de : np/n : λn.ιx.n(x)
man, hond : n
met : (n\n)/np : λy n x.n(x) ∧ met(x, y)
met : (s$\s$)/np : λy p.met(y, p)
"""
CATEGORIES = [
    "np",
    "s",
    r"np\s",
    r"(np\s)/np",
    "s/s$",
    r"s$\s$",
    "s$/s$",
    "np/np",
    r"(X\X)/X",
    r"(np\s)/s$",
    "s^np",
    "np/(s^np)",
    "s/np",
]


def brute_force(parser, sentence):
    tokens = parser.tokenise(sentence)

    def trees(start, end):
        if end - start == 1:
            for entry in parser.lookup.entries(tokens[start].text):
                yield Leaf(entry.category, start, 1 << start, entry, tokens[start].text)
        for split in range(start + 1, end):
            for left in trees(start, split):
                for right in trees(split, end):
                    for result, step in parser.rules.combine(left.category, right.category):
                        yield branch(result, step, left, right)

    whole = ((tree, parser.rules.as_root(tree.category)) for tree in trees(0, len(tokens)))
    derivations = (Derivation((tree,), leaves(tree), *root) for tree, root in whole if root)
    return {parser.interpret(sentence, tokens, d).formula for d in derivations}


@given(
    st.lists(st.sets(st.sampled_from(CATEGORIES), min_size=3, max_size=6), min_size=1, max_size=5)
)
def test_the_packed_chart_gives_each_meaning_of_brute_force_once(toy, words):
    parser = toy("\n".join(f"w{i} : {c}" for i, own in enumerate(words) for c in sorted(own)))
    sentence = " ".join(f"w{i}" for i in range(len(words)))
    assert sorted(a.formula for a in parser.parses(sentence)) == sorted(
        brute_force(parser, sentence)
    )


@pytest.mark.parametrize(("phrases", "catalan"), [(1, 2), (2, 5), (3, 14), (4, 42)])
def test_attachments_of_prepositional_phrases(toy, phrases, catalan):
    assert len(list(toy(PHRASES).parses("ik zie de man" + " met de hond" * phrases))) == catalan


def test_parses_are_unpacked_lazily(toy):
    """There are more than 10**13 of them."""
    found = islice(toy(PHRASES).parses("ik zie de man" + " met de hond" * 25), 3)
    assert len({analysis.formula for analysis in found}) == 3


def test_fragments_keep_terms_and_name_unknown_words(toy):
    analysis = toy(PHRASES + r"niet : s\s : λp.¬p").parse("ik zie de man niet gisteren")
    assert analysis.status == "fragments"
    assert analysis.formula == "¬zie(ik, ιx.man(x)) ∧ mention(gisteren)"
    assert [token.text for token in analysis.negations[0].predicate] == ["zie"]
    assert [token.text for token in analysis.unknown] == ["gisteren"]


@pytest.fixture(scope="module")
def wide_open():
    return Parser(lexicons=[LEXICONS / "nl/induced.lex"], only=True)


@pytest.mark.parametrize(
    ("sentence", "negated", "spared"),
    [
        ("Ik ken de man die jij gisteren zag niet", "ken", "zag"),
        ("Ik ken de man die jij gisteren niet zag", "zag", "ken"),
    ],
)
def test_the_grammar_alone_decides_what_is_negated(wide_open, sentence, negated, spared):
    parses = wide_open.parses(sentence)
    predicates = {t.text for analysis in parses for n in analysis.negations for t in n.predicate}
    assert negated in predicates
    assert spared not in predicates
