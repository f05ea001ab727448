"""Making a language's set `noun`, by which a plural or a diminutive finds its lemma."""

from collections.abc import Iterable

from cgneg.lexicon.entries import Lexicon
from cgneg.parsing.tagger.lemmatiser import LemmaSets, tails
from cgneg.training.set_lines import set_lines

SHORTEST = 3  # letters
HEADER = """\
# The nouns that animacy.lex leaves out, as `cgneg train-wordnet` wrote them. See NOTICE.
%format 1"""


def noun_lexicon(nouns: Iterable[str], lexicon: Lexicon) -> str:
    """The text of a lexicon with these nouns. A compound is left out: it goes by its last part."""
    words = {noun for noun in nouns if noun.isalpha() and len(noun) >= SHORTEST}
    listed = LemmaSets.of(lexicon)._replace(others=frozenset())
    simple = (word for word in words if words.isdisjoint(tails(word)))
    new = (word for word in simple if not listed.has_noun(word))
    return "\n".join([HEADER, *set_lines("noun", new)]) + "\n"
