"""The faults of placement that each kind of negation word can have."""

from collections.abc import Callable
from functools import lru_cache

from cgneg.lexicon.entries import Lexicon
from cgneg.parsing.derivations import Derivation
from cgneg.parsing.placement import clause_fields as clause
from cgneg.parsing.placement import negative_phrases as phrase
from cgneg.parsing.placement import negative_pronouns as pronoun
from cgneg.parsing.placement.cue_sites import PREFIX, CueSite, TaggedDerivation, word_kinds_of
from cgneg.parsing.sentence_costs import Scored
from cgneg.parsing.words import NAME

FaultTest = Callable[[CueSite], bool]

_ANY_CUE = (
    clause.is_outside_its_fields,
    clause.lacks_finite_clause,
    clause.follows_last_verb,
    clause.makes_verb_third,
    phrase.splits_phrase,
)
_ADVERB = (*_ANY_CUE, clause.precedes_weak_pronoun, phrase.is_doubled, phrase.precedes_single)
# By the lexicon's set of the words that can have these faults.
FAULTS: dict[str, tuple[FaultTest, ...]] = {
    "not": (*_ADVERB, phrase.replaces_determiner, phrase.takes_auxiliary),
    "never": (*_ADVERB, phrase.modifies_noun_phrase),
    "no": (*_ANY_CUE, phrase.lacks_bare_noun, phrase.is_doubled, phrase.modifies_noun_phrase),
    "nobody": (
        *_ANY_CUE,
        clause.precedes_weak_pronoun,
        pronoun.serves_as_determiner,
        pronoun.is_one_argument_too_many,
    ),
    "answer": (phrase.answers_inside_clause,),
    "nor": (phrase.joins_nothing,),
    "without": (phrase.lacks_object, phrase.modifies_noun_phrase),
}
_FALSE_NOUN = (pronoun.serves_as_determiner,)  # het niets boek
FALSE_CUE = "false."  # what the name of an entry starts with, if it does not negate


def has_misplaced_cue(
    derivation: Derivation, scored: Scored, tags: list[str], lexicon: Lexicon, cost: float
) -> bool:
    """Whether a negation in a full derivation stands where the language does not allow it."""
    return placement_fault(derivation, scored, tags, lexicon, cost) is not None


def placement_fault(
    derivation: Derivation, scored: Scored, tags: list[str], lexicon: Lexicon, cost: float
) -> FaultTest | None:
    """The first fault that a negation in a full derivation has.

    `tags` are the model's word classes, and `cost` is the derivation's plain cost.
    """
    faults_of, forms = _faults_by_word(lexicon), scored.words.folded
    if faults_of.keys().isdisjoint(forms):
        return None
    sentence = TaggedDerivation(derivation, scored, tags, word_kinds_of(lexicon), cost)
    for number, word in enumerate(derivation.leaves):
        form = forms[word.head]
        if len(word.entry.words) > 1:
            if word.category.is_atomic and not word.entry.name.startswith(FALSE_CUE):
                continue  # a fixed phrase, such as geen bal, has its own inside
            form = next((own for own in reversed(word.entry.words) if own in faults_of), form)
        if form not in faults_of or word.tag == NAME:
            continue
        faults = faults_of[form]
        if word.entry.name.startswith(FALSE_CUE):
            faults = _FALSE_NOUN if word.category.atom.name == "np" else ()
        site = CueSite(sentence, number, form)
        for has_fault in faults:
            if has_fault(site):
                return has_fault
    return None


@lru_cache(16)
def _faults_by_word(lexicon: Lexicon) -> dict[str, tuple[FaultTest, ...]]:
    return {word: FAULTS[kind] for kind in FAULTS for word in lexicon.members(PREFIX + kind)}
