"""Print a language's sets `animate` and `inanimate`, from the classes of WordNet's nouns.

    python scripts/animacy.py LANGUAGE wordnet.jsonl.xz > animacy.lex

The result replaces lexicons/LANGUAGE/animacy.lex. A noun is listed if the model or the lexicon
knows it, or if it is short: short words are the common ones, and a compound goes by its last part.
"""

import sys
from pathlib import Path
from textwrap import wrap

from cgneg import Parser
from cgneg.semantics.entailment.wordnet import NOUN
from cgneg.training.wordnet_tables import ENGLISH, _ranked_senses, _read

BEINGS = {"noun.person", "noun.animal"}
# These act as a person does: a firm, a town, a newspaper. They are in neither set.
AGENTS = {"noun.group", "noun.location", "noun.Tops"}
FOOD, ANIMAL = "noun.food", "noun.animal"
SHORT = range(3, 8)  # letters
HEADER = """\
# Nouns by their commonest sense in WordNet, as scripts/animacy.py printed them. See NOTICE.
%format 1
"""


def set_for(fields: list[str]) -> str | None:
    """The set for a noun whose common senses, commonest first, have these classes."""
    if fields[0] in BEINGS or fields[:2] == [FOOD, ANIMAL]:
        return "animate"
    return "inanimate" if (BEINGS | AGENTS).isdisjoint(fields) else None


def main(language: str, source: str) -> None:
    parser = Parser(language)
    assert parser.search, "a word is common if the model knows it"
    features = parser.search.model.features
    known = features.rows.keys() | parser.lexicon.by_word.keys()

    def is_short_and_listed(noun: str) -> bool:
        # Only the English list of forms has nouns. The Dutch WordNet has few rare ones.
        return len(noun) in SHORT and (language != ENGLISH or features.knows(noun))

    synsets = {synset.name: synset for synset in _read(Path(source), language)}
    sets = {
        word.lemma: set_for([sense.field for sense in senses])
        for word, senses in _ranked_senses(synsets, parser).items()
        if word.word_class == NOUN and word.lemma.isalpha() and len(word.lemma) >= SHORT.start
        if word.lemma in known or is_short_and_listed(word.lemma)
    }
    # Only a language whose objects may come first has a use for the second set.
    names = ["animate", "inanimate"] if parser.lexicon.members("agentive") else ["animate"]
    print(HEADER, end="")
    for name in names:
        members = " ".join(sorted(word for word in sets if sets[word] == name))
        start = f"%set {name} : "
        print("", *wrap(members, 100, initial_indent=start, subsequent_indent=start), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
