"""Negations that stand where the language does not allow them, though the categories combine.

The categories are coarse, and the tagger finds some reading for any word. So *Hij is geen ziek*
combines, with *ziek* as a noun. The lexicon's class `misplaced` states what they cannot, in
patterns over the words of a derivation, and the class `well-placed` gives the exceptions.
"""

from functools import cache

from cgneg.lexicon.cues import cue_words
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.patterns import matcher_of
from cgneg.logic.categories import Category
from cgneg.logic.token_sets import last_token, union
from cgneg.parsing.derivations import Derivation, branches
from cgneg.parsing.sentence_costs import Scored

MISPLACED, WELL_PLACED = "misplaced", "well-placed"


def has_misplaced_cue(
    derivation: Derivation, scored: Scored, tags: list[str], lexicon: Lexicon
) -> bool:
    """Whether a pattern of `misplaced` matches words that no pattern of `well-placed` excuses."""
    if MISPLACED not in lexicon.classes or not _may_be_misplaced(scored, lexicon):
        return False
    matcher, words = matcher_of(lexicon), scored.words
    names = list(map(matcher.names, words.folded))
    # The tagger's own word classes, since the leaves have those that suit their categories.
    guessed = dict(zip(words.places, scored.tags.tolist(), strict=True))
    joins = branches(derivation)
    roles = {branch.dependent.head: branch.step.role for branch in joins}
    for leaf in derivation.leaves:
        tag, role = tags[guessed[leaf.head]], roles.get(leaf.head, "root")
        own = matcher.names(words.folded[leaf.head], leaf.lemma, tag)
        names[leaf.head] = own | _names_of(leaf.category, tag, leaf.entry.name, role)
    found = matcher.in_class(MISPLACED, names)
    if not found:
        return False
    for phrase in (branch.dependent for branch in joins):
        names[last_token(phrase.tokens)] |= {f"ENDS.{phrase.category.atom.name}"}
    excused = union(matcher.in_class(WELL_PLACED, names))
    return any(not tokens & excused for tokens in found)


def _may_be_misplaced(scored: Scored, lexicon: Lexicon) -> bool:
    words = scored.words.folded
    return not (
        cue_words(lexicon).isdisjoint(words) and lexicon.members("answer").isdisjoint(words)
    )


@cache
def _names_of(category: Category, tag: str, functor: str, role: str) -> frozenset[str]:
    """What these patterns may call a word, beside its form, lemma and tag.

    docs/grammar.md has an example of each of these names.
    """
    names = [f"FUNCTOR.{functor}", f"FUNCTOR.{functor}.as.{role}", f"ROLE.{role}"]
    if category.modifies:
        return frozenset(names)
    atom, wanted = category.atom, [f"WANTS.{slot.label}" for slot in category.right]
    values = [value for _, values in atom.features for value in values]
    phrases = [atom.name, *(f"{atom.name}.{value}" for value in values)]
    names += [f"IS.{phrase}" for phrase in phrases]
    names += [f"IS.{phrase}.{want}" for phrase in phrases for want in wanted]
    names += [f"{tag}.as.{phrase}" for phrase in phrases[1:]]
    return frozenset([*names, *wanted, f"{tag.partition('.')[0]}.as.{atom.name}"])
