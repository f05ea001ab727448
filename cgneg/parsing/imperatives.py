"""Telling a command from a statement that leaves out its subject: *Rook niet* from *Rookt niet*.

Both have the category of a command, as in the treebank. The verb's form decides.
"""

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import VERBAL
from cgneg.logic.categories import Category
from cgneg.parsing.defaults import members_or_default
from cgneg.parsing.subjects import SUBJECT
from cgneg.parsing.tagger.features import Features

_NO_IMPERATIVE = (".past", ".pl")  # how such tags end
STEM_END = 3  # the last letters of a lemma, among which its stem ends: the t of laten


def takes_participle(verb: Category) -> bool:
    """Whether a verb asks for the participle of a perfect."""
    return any(slot.label == VERBAL and slot.category.atom.has("pt") for slot in verb.slots)


class Imperatives:
    """Knows which verbs can give a command, by a lexicon's sets and a model's list of forms."""

    def __init__(self, lexicon: Lexicon, known: Features) -> None:
        self._members, self._known = lexicon.members, known
        self._commanding = members_or_default(lexicon, "commanding")

    def is_bare_command(self, category: Category) -> bool:
        """Whether this is the category of a verb that commands and has no subject."""
        has_subject = any(slot.label == SUBJECT for slot in category.slots)
        is_command = any(map(category.atom.has, self._commanding))
        return is_command and not (has_subject or category.modifies)

    def can_command(self, form: str, lemma: str, tag: str, category: Category) -> bool:
        """Whether a folded verb can be an imperative. That of *Heb niet geslapen* cannot."""
        members = self._members
        is_perfect = form in members("having") and takes_participle(category)
        if is_perfect or form in members("declarative"):
            return False
        if form in members("imperative") or not members("imperative-form"):
            return True
        if as_verb := [own.lower() for own in self._known.inflections(form) if own.startswith("V")]:
            return not members("imperative-form").isdisjoint(as_verb)
        endings = (end for end in members("finite-ending") if form.endswith(end))
        is_inflected = any(end not in lemma[-STEM_END:] for end in endings)
        return not (is_inflected or tag.endswith(_NO_IMPERATIVE))
