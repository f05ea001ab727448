"""Making a language's sets `animate` and `inanimate`, from the classes of WordNet's nouns.

A noun is listed if the model or the lexicon knows it, or if it is short: short words are the common
ones, and a compound goes by its last part.
"""

from collections.abc import Mapping

from cgneg.parser import Parser
from cgneg.training.set_lines import set_lines

ANIMATE, INANIMATE = "animate", "inanimate"
BEINGS = frozenset({"noun.person", "noun.animal"})
# These may act as a person does: a firm, a town, a newspaper. They are in neither set.
AGENTS = frozenset({"noun.group", "noun.location", "noun.Tops"})
MEAT = ["noun.food", "noun.animal"]  # the first two senses of a word such as chicken
SHORT = range(3, 8)  # letters
HEADER = """\
# Nouns by their commonest sense in WordNet, as `cgneg train-wordnet` wrote them. See NOTICE.
%format 1"""


def animacy_lexicon(nouns: Mapping[str, list[str]], parser: Parser) -> str:
    """The text of a lexicon with the two sets. `nouns` has the classes of each one's senses."""
    sets = {noun: _set_for(fields) for noun, fields in nouns.items() if _is_common(noun, parser)}
    # Only a language whose objects may come first has a use for the second set.
    names = [ANIMATE, INANIMATE] if parser.lexicon.members("agentive") else [ANIMATE]
    lines = [HEADER]
    for name in names:
        lines += set_lines(name, (noun for noun in sets if sets[noun] == name))
    return "\n".join(lines) + "\n"


def _set_for(fields: list[str]) -> str | None:
    """The set for a noun whose common senses, commonest first, have these classes."""
    if fields[0] in BEINGS or fields[:2] == MEAT:
        return ANIMATE
    return INANIMATE if (BEINGS | AGENTS).isdisjoint(fields) else None


def _is_common(noun: str, parser: Parser) -> bool:
    if not noun.isalpha() or len(noun) < SHORT.start:
        return False
    if noun in parser.lexicon.by_word or parser.search is None:
        return True
    known = parser.search.model.features
    # English has many rare short nouns, and a list of forms that leaves those out.
    is_listed = parser.language != "en" or known.knows(noun)
    return noun in known.rows or (len(noun) in SHORT and is_listed)
