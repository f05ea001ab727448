"""A lexicon that lacks the sets which have a default is read as if it had them."""

from dataclasses import replace

from cgneg import Parser
from cgneg.formats import conllu
from cgneg.lexicon.loading import load_lexicon
from cgneg.resources import LEXICONS

SENTENCES = [
    "'t Is Hans' boek niet.",
    "Kan niet wachten!",
    "Zij probeert morgen niet te komen.",
    "Hij zegt dat de kinderen slapen en werkt niet.",
]


def test_dutch_without_these_sets_gives_the_same_results(dutch):
    defaults = load_lexicon(None, [LEXICONS / "defaults.lex"]).sets
    sets = {name: members for name, members in dutch.lexicon.sets.items() if name not in defaults}
    bare = Parser("nl", [replace(dutch.lexicon, sets=sets)])
    for sentence in SENTENCES:
        usual, found = dutch.parse(sentence), bare.parse(sentence)
        assert (found.formula, conllu.render(found)) == (usual.formula, conllu.render(usual))
