"""What English adds to a noun phrase, or turns round in it: articles, *of*, *Mary's*."""

from cgneg.transfer.draft import Draft
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.word_order import ARTICLE

LONGEST_OWNER = 3  # words


def complete_noun(draft: Draft, i: int) -> None:
    """Add the preposition or the article that a translated word needs before it, if any."""
    source, said = draft.source, draft.said
    if source.roles[i] == "mod" and (preposition := _added_preposition(draft, i)):
        position = (i, ARTICLE) if source.atoms[i] == "n" else i
        said[position] = f"{preposition} {said.get(position, '')}".strip()
    elif source.atoms[i] == "n" and source.tags[i] == "NOUN":
        if source.lemmas[i] in source.sets["titles"] and i + 1 in source.under(i, "app"):
            said[i] = said[i].title()  # President Lincoln
        else:
            _add_article(draft, i)


def mark_gerunds(draft: Draft) -> None:
    """Leave out the words round an infinitive with an object: *het lezen van*, reading."""
    source = draft.source
    for preposition in _genitive_prepositions(source):
        verb = source.heads[preposition]
        if is_gerund(source, verb):
            draft.absorbed.update([preposition, *source.under(verb, "det")])


def is_gerund(source: Source, i: int) -> bool:
    """Whether a word is an infinitive that stands between an article and its object's *van*."""
    if source.tags[i] != "VERB.inf" or source.atoms[i] != "n":
        return False
    has_object = source.word_after(i) in source.sets["genitive"] and source.heads[i + 1] == i
    return has_object and source.word_before(i) in source.sets["articles"]


def say_owners(draft: Draft) -> None:
    """Put an owner before its noun, where the weights prefer *Mary's dog* to *the dog of Mary*."""
    source, said = draft.source, draft.said
    for preposition in _genitive_prepositions(source):
        noun, owner = source.heads[preposition], _owner(source, preposition)
        if owner is None or not said.get(noun) or (noun, ARTICLE) in said:
            continue
        words = source.phrase(owner)
        english = " ".join(filter(None, map(said.get, words)))
        if english and _prefers_genitive(draft, noun, owner):
            ending = draft.rules.spelling["english-genitive"]
            is_plural = source.is_plural(owner) and english.endswith("s")
            said[noun, ARTICLE] = english + (ending.removesuffix("s") if is_plural else ending)
            said.update(dict.fromkeys([*source.under(noun, "det"), preposition, *words], ""))


def _genitive_prepositions(source: Source) -> list[int]:
    """Return each *van* that follows the noun that it modifies."""
    genitive = source.sets["genitive"]
    return [
        i
        for i, word in enumerate(source.words)
        if word in genitive and i > 0 and source.heads[i] == i - 1 and source.atoms[i - 1] == "n"
    ]


def _owner(source: Source, preposition: int) -> int | None:
    """Return the object of *van* if it is a short name or a person, and the noun has *de*."""
    noun, objects = source.heads[preposition], source.under(preposition, "pobj")
    determiners = [source.words[i] for i in source.under(noun, "det")]
    if not objects or not source.tags[noun].startswith("NOUN") or source.has_cue(noun):
        return None
    if source.lemmas[noun] in source.sets["unowned"]:
        return None
    if len(determiners) != 1 or determiners[0] not in source.sets["definite-articles"]:
        return None
    owner, words = objects[0], source.phrase(objects[0])
    is_simple = words == list(range(preposition + 1, preposition + 1 + len(words)))
    if not is_simple or len(words) > LONGEST_OWNER or any(i in source.marks for i in words):
        return None
    if source.tags[owner] == "PROPN":
        return owner if all(source.tags[i] == "PROPN" for i in words) else None
    is_person = source.lemmas[owner] in source.lexicon.members("animate")
    is_definite = source.words[words[0]] in source.sets["definite"] and words[-1] == owner
    return owner if is_person and is_definite and source.tags[owner].startswith("NOUN") else None


def _prefers_genitive(draft: Draft, noun: int, owner: int) -> bool:
    source = draft.source
    kind = "name" if source.tags[owner] == "PROPN" else "person"
    partners = [
        f"noun {source.lemmas[noun]}",
        f"owner {source.words[owner]}",
        f"role {source.roles[noun]}",
        f"words {len(source.phrase(owner))}",
        f"translated {draft.said[owner] != source.tokens[owner].text}",
        *source.register,
    ]
    variants = draft.rules.insertions.get(f"owner {kind}")
    if not variants:  # a user's own table may lack it
        return False
    chosen = draft.choose((noun, "owner"), f"owner {kind}", variants, partners.copy)
    return chosen == draft.rules.spelling["english-genitive"]


def _added_preposition(draft: Draft, noun: int) -> str:
    """Return the preposition that English needs before a noun that modifies without one, or ""."""
    source, spelling = draft.source, draft.rules.spelling
    if _is_bare_weekday(source, noun):
        return spelling["day"]
    if source.atoms[noun] != "n":
        return ""
    if _is_measured(source, noun):
        return spelling["partitive"]
    return spelling["duration"] if _is_negated_duration(draft, noun) else ""


def _is_measured(source: Source, noun: int) -> bool:
    """Whether a noun follows the one that measures it: *een glas wijn*, a glass of wine."""
    head = source.heads[noun]
    if source.atoms[noun] != "n" or source.roles[noun] != "mod" or not 0 <= head < noun:
        return False
    is_measure = source.tags[head].startswith("NOUN") or source.words[head] in source.sets["units"]
    are_nouns = is_measure and source.tags[noun].startswith("NOUN")
    if not are_nouns or source.under(noun, "det", "num") or source.phrase(noun)[0] != head + 1:
        return False
    return source.words[head] not in source.sets["numerals"]


def _is_bare_weekday(source: Source, i: int) -> bool:
    """Whether a day's name is an adverbial by itself: *hij komt dinsdag*, on Tuesday."""
    if source.words[i] not in source.sets["weekdays"] or source.roles[i] != "mod":
        return False
    return i not in source.below and source.is_verb(source.heads[i])


def _is_negated_duration(draft: Draft, noun: int) -> bool:
    """Whether a bare phrase says how long something failed to happen: *drie dagen niet eten*."""
    source = draft.source
    if source.heads[noun] not in draft.negated or source.roles[noun] != "mod":
        return False
    if noun in draft.after_negation or source.lemmas[noun] in source.sets["occasions"]:
        return False
    is_counted = bool(source.under(noun, "num")) or source.is_plural(noun)
    is_time = source.lemmas[noun] in source.lexicon.members("time")
    return is_time and is_counted and source.phrase(noun)[-1] == noun


def _add_article(draft: Draft, noun: int) -> None:
    """Choose an article, or none, for a bare singular: *hij is leraar* gives *he is a teacher*."""
    source = draft.source
    if noun in draft.unknown or source.under(noun, "det", "num", "flat", "app"):
        return
    partners = [f"noun {source.lemmas[noun]}", draft.countability(noun), *source.partners[noun]]
    role = source.roles[noun]
    if role == "conj" and source.atoms[source.heads[noun]] == "n":
        role = source.roles[source.heads[noun]]
    key, variants = f"article {role}", draft.rules.insertions[ARTICLE]
    draft.said[noun, ARTICLE] = draft.choose((noun, ARTICLE), key, variants, partners.copy)
