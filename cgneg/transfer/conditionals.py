"""Conditions and their consequences, which Dutch marks less than English does.

In *als ik het had geweten, was ik niet gekomen*, both verbs are in the past perfect. English needs
*would have* in the second clause.
"""

from cgneg.parsing.dependencies import ROOT
from cgneg.transfer.source_sentence import Source


def is_bare_condition(source: Source, verb: int) -> bool:
    """Whether a clause is a condition only by having its verb first: *komt hij, dan ga ik*."""
    head = source.heads[verb]
    if source.atoms[verb] != "s" or source.has(verb, "sub") or source.is_verb_second(verb):
        return False
    if source.roles[verb] not in ("glue", "mod") or not verb < head or source.atoms[head] != "s":
        return False
    is_asked = source.in_question(verb) or source.in_different_sentences(verb, head)
    return not is_asked and any(subject > verb for subject in source.under(verb, "su"))


def wishing_word(source: Source, verb: int) -> int | None:
    """Return the *maar* that makes a verb-first clause a wish: *had hij maar gebeld*."""
    if verb != 0 or not source.is_past(verb) or source.in_question(verb):
        return None
    subjects = source.under(verb, "su")
    if not subjects or source.roles[verb] != "root":
        return None
    adverbs = (i for i, role in enumerate(source.roles) if role == "mod")
    return next((i for i in adverbs if source.words[i] in source.sets["wishing"]), None)


def is_condition(source: Source, verb: int) -> bool:
    """Whether a finite verb heads a clause with *als* or the like, or one that works as such."""
    head = source.heads[verb]
    if head != ROOT and source.roles[verb] == "body" and source.atoms[head] == "advcl":
        return source.words[head] in source.sets["conditional"]
    return is_bare_condition(source, verb) or wishing_word(source, verb) is not None


def is_unreal(source: Source, chain: list[int]) -> bool:
    """Whether a clause in the past says what would have happened under a condition."""
    top = chain[0]
    if not source.is_past(top) or is_condition(source, top):
        return False
    is_perfect = len(chain) > 1 and source.leaf(top).lemma in source.sets["holding"]
    for i in (i for verb in chain for i in source.under(verb, "mod", "glue")):
        for verb in source.under(i, "body") or [i]:
            if source.is_past(verb) and is_condition(source, verb):
                return is_perfect or _is_supposition(source, verb)
        if is_perfect and _implies_condition(source, i, top):
            return True
    return False


def _is_supposition(source: Source, condition: int) -> bool:
    """Whether a condition in the past is no habit: *als ik jou was*, *als hij zou komen*."""
    if source.leaf(condition).lemma in source.sets["supposing"]:
        return True
    return any(source.tags[i] == "PRON" for i in source.under(condition, "pred"))


def _implies_condition(source: Source, adverbial: int, verb: int) -> bool:
    """Whether an adverbial stands for a condition: *anders*, *zonder hulp*, *met meer tijd*."""
    is_fronted = adverbial < verb
    is_negated = any(source.tokens[verb] in negation.predicate for negation in source.negations)
    nouns = {source.lemmas[i] for i in source.under(adverbial, "pobj") if source.under(i, "det")}
    if is_fronted and source.words[adverbial] in source.sets["granting"]:
        if not nouns.isdisjoint(source.sets["situations"]):
            return True
        opening = f"{source.words[adverbial]} {source.word_after(adverbial)}"
        if is_negated and opening in source.sets["equipping"]:
            return True
        degrees = source.lexicon.members("own-constant")
        phrase = source.phrase(adverbial)
        return any(source.tags[i] == "ADJ.cmp" or source.words[i] in degrees for i in phrase)
    if source.words[adverbial] not in source.sets["otherwise"]:
        return False
    if not source.is_cue(adverbial):
        return is_fronted
    objects = source.under(adverbial, "pobj")
    if not objects:
        return False
    is_definite = source.atoms[objects[0]] == "np" or bool(source.under(objects[0], "det"))
    return is_negated or (is_fronted and is_definite)
