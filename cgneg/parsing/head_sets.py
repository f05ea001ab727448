"""Rules that are meant for some head words only: `%rule mod {head time-noun} : np => …`."""

from cgneg.lexicon.entries import Lexicon

ENDING = "-"  # a member that starts with this stands for the words that end in the rest


def is_member(lexicon: Lexicon, name: str, form: str, lemma: str, tag: str = "") -> bool:
    """Whether the set of this name has the word's folded form, its lemma, its tag or an ending.

    A tag counts whole and by its word class: `NOUN.pl` is in a set that has `NOUN`.
    """
    members = lexicon.members(name)
    word_class = tag.partition(".")[0]
    if not members.isdisjoint((form, lemma, tag, word_class, tag.lower(), word_class.lower())):
        return True
    endings = tuple(member.removeprefix(ENDING) for member in members if member.startswith(ENDING))
    return form.endswith(endings) or lemma.endswith(endings)
