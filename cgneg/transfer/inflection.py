"""English inflection, by lemminflect."""

from functools import lru_cache

PRESENT, PAST, INFINITIVE, TO, GERUND, PARTICIPLE = "present", "past", "INF", "TO", "ING", "EN"
FINITE = PRESENT, PAST
FIRST, THIRD, PLURAL = "first", "third", "plural"  # what a finite verb agrees with
_TAGS = {PAST: "VBD", GERUND: "VBG", PARTICIPLE: "VBN", PRESENT: "VBZ"}
_BE = {
    PRESENT: {FIRST: "am", THIRD: "is", PLURAL: "are"},
    PAST: {FIRST: "was", THIRD: "was", PLURAL: "were"},
}
_DEGREES = {"JJR": "more", "JJS": "most"}
_PLURALS = {"person": "people"}  # lemminflect's first choice is the lawyer's


@lru_cache(1 << 14)
def inflected(word: str, tag: str) -> str:
    """`tag` is one of the Penn Treebank's. Of several words, the last inflects."""
    from lemminflect import getInflection

    before, space, last = word.rpartition(" ")
    if tag == "NNS" and last in _PLURALS:
        return before + space + _PLURALS[last]
    forms = getInflection(last, tag, inflect_oov=tag not in _DEGREES) if last.isalpha() else ()
    if tag in _DEGREES and (before or not forms):
        return f"{_DEGREES[tag]} {word}"
    return before + space + (forms[0] if forms else last)


@lru_cache(1 << 14)
def is_mass(noun: str) -> bool:
    """Whether a noun can go uncounted, for which lemminflect lists it as its own plural."""
    from lemminflect import getInflection

    return noun.isalpha() and noun in getInflection(noun, "NNS", inflect_oov=False)


def conjugated(verb: str, form: str, person: str) -> str:
    if verb == "be" and form in FINITE:
        return _BE[form][person]
    if form in (INFINITIVE, TO) or (form == PRESENT and person != THIRD):
        return "to " * (form == TO) + verb
    return inflected(verb, _TAGS[form])


@lru_cache(1 << 15)
def lemma(word: str, part: str) -> str | None:
    """`part` is NOUN, VERB or ADJ. None if the word is not known as that."""
    from lemminflect import getAllLemmas

    return next(iter(getAllLemmas(word, part).get(part, ())), None)
