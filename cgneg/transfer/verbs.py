"""A Dutch chain of verbs as an English one: auxiliaries, tense, agreement and do-support."""

from collections.abc import Iterator
from typing import NamedTuple

from cgneg.parsing.dependencies import FLAT, ROOT
from cgneg.transfer.draft import Draft
from cgneg.transfer.inflection import (
    FINITE,
    FIRST,
    GERUND,
    INFINITIVE,
    PARTICIPLE,
    PAST,
    PLURAL,
    PRESENT,
    THIRD,
    TO,
    conjugated,
    lemma,
)
from cgneg.transfer.word_order import AUXILIARY, NOT, SUPPORT, TAIL, VERB, EnglishClause

COMMAND = "command"
BACK = "PAST"  # of an auxiliary that English leaves out for a past tense


class Link(NamedTuple):
    """One English verb: its lemma and fixed words, and the form that it gives the next."""

    verb: int
    words: list[str]
    governs: str = ""


def chosen_links(draft: Draft, clause: EnglishClause) -> list[Link]:
    source, chain = draft.source, clause.chain
    verbs = [verb for verb in chain if not source.is_marker(verb)]
    for marker in set(chain).difference(verbs):
        draft.absorbed.update([marker, *source.under(marker, FLAT)])
    links = list(_adverbs_as_verbs(draft, clause)) if verbs else []
    while verbs:
        verb, *verbs = verbs
        draft.said[verb] = ""
        if not verbs and source.experiencer(verb) is not None:
            empty = (i for v in chain for i in source.under(v, "su", "expl"))
            draft.absorbed.update(i for i in empty if source.words[i] in source.sets["articles"])
            draft.absorbed.update({source.particles.get(verb, verb)})
            return [*links, Link(verb, draft.rules.experiencers[source.lemmas[verb]].split())]
        if not verbs:
            return [*links, Link(verb, draft.translated(verb).split())]
        variant, spans_next = _auxiliary(draft, clause, verb, verbs)
        *words, governs = variant.split()
        links.append(Link(verb, words, governs))
        if spans_next:
            draft.said[verbs.pop(0)] = ""
    return links


def _adverbs_as_verbs(draft: Draft, clause: EnglishClause) -> Iterator[Link]:
    """Graag is to like."""
    source, table, top = draft.source, draft.rules.auxiliaries, clause.chain[0]
    for i in (i for verb in clause.chain for i in source.under(verb, "mod")):
        word = source.words[i]
        past = ".past" in source.leaf(top).tag and not clause.chain[1:]
        pattern = word if word in table or not past else f"{word}.past"
        if pattern in table and source.atoms[i] == "adv" and source.atoms[top] == "s":
            partners = [f"first {source.lemmas[top]}", f"form {source.words[top]}"]
            variant = draft.variant(
                (i, "auxiliary"), f"adverb {pattern}", table[pattern], partners.copy
            )
            draft.absorbed.add(i)
            yield Link(top, variant.split()[:-1], variant.split()[-1])


def _auxiliary(
    draft: Draft, clause: EnglishClause, verb: int, later: list[int]
) -> tuple[str, bool]:
    """The English of a verb that governs others, and whether it renders the next of them too."""
    source, rules, chain = draft.source, draft.rules, clause.chain
    own, following = source.lemmas[verb], chain[chain.index(verb) + 1]
    form = _dutch_form(draft, following)
    tense = ".past" * (".past" in source.leaf(verb).tag)
    both = f"{own}{tense} {source.lemmas[later[0]]}"
    negated = f"{own} not" if verb in draft.negated else ""
    patterns = both * bool(later[1:]), f"{own} {source.lemmas[following]}", negated, f"{own} {form}"

    def partners() -> list[str]:
        adverbs = (source.words[i] for v in chain for i in source.under(v, "mod", "neg", "beside"))
        found = [f"main {source.lemmas[chain[-1]]}", f"next {source.lemmas[later[0]]}"]
        found += [f"with {word}" for word in adverbs] + [f"form {source.words[verb]}"]
        found += ["negated"] * bool(negated) + [f"asks {clause.inverted}"]
        subject = "" if clause.subject is None else source.words[clause.subject]
        return [*found, f"subject {subject} {clause.inverted}", f"in {source.roles[chain[0]]}"]

    for pattern in (*patterns, own):
        if variants := rules.auxiliaries.get(pattern):
            if source.atoms[verb] != "s" or clause.commands:
                variants = [v for v in variants if v.split()[0] not in (BACK, "was")]
            key = f"auxiliary{tense} {pattern}"
            return draft.variant((verb, "auxiliary"), key, variants, partners), pattern == patterns[
                0
            ]
    english = draft.translated(verb)
    forms = [INFINITIVE] if english in rules.modals else rules.complements[form]
    key = f"complement {english} {form}"
    return (
        f"{english.removesuffix(' to')} {draft.variant((verb, 'form'), key, forms, partners)}",
        False,
    )


def _dutch_form(draft: Draft, verb: int) -> str:
    return next((f for f in draft.rules.complements if draft.source.has(verb, f)), "inf")


def first_form(draft: Draft, clause: EnglishClause, forms: dict[int, str]) -> str:
    """`forms` has those of the verbs in the clauses around this one."""
    source, top = draft.source, clause.chain[0]
    head, role = source.heads[top], source.roles[top]
    if source.atoms[top] == "s" and (form := source.infinite_form(head)):
        return form
    if clause.commands:
        return COMMAND
    if source.atoms[top] == "s":
        return PAST if ".past" in source.leaf(top).tag else PRESENT
    if head in forms and (role == "conj" or source.is_marker(head)):
        return INFINITIVE if forms[head] == TO and not source.is_marker(top) else forms[head]
    form = _dutch_form(draft, top)
    if role in ("body", "pobj") or (role == "su" and form == "inf"):
        return GERUND
    if form == "inf" or not source.is_marker(top):
        return INFINITIVE if form == "inf" else PARTICIPLE
    above = source.lemmas[head] if head != ROOT else ""
    variants, key = draft.rules.complements[form], f"complement {role} {form}"
    return draft.variant((top, "first"), key, variants, lambda: [f"under {above}"])


def person_of(draft: Draft, clause: EnglishClause) -> str:
    source, top = draft.source, clause.chain[0]
    shares = clause.subject is None and source.roles[top] == "conj"
    if shares and (around := draft.clause_of.get(source.heads[top])):
        return person_of(draft, around)
    word = "" if clause.subject is None else draft.said.get(clause.subject, "").rpartition(" ")[2]
    if clause.subject is not None and source.under(clause.subject, "conj"):
        word = ""
    if word == "I" or word in source.sets["singulars"]:
        return FIRST if word == "I" else THIRD
    many = word in source.sets["plurals"] or source.leaf(top).tag.endswith(".pl")
    noun = word.endswith("s") and word.islower() and lemma(word, "NOUN")
    return PLURAL if many or (noun and noun != word) else THIRD


def say_verbs(
    draft: Draft, clause: EnglishClause, links: list[Link], forms: dict[int, str]
) -> None:
    said, top, modals = draft.said, clause.chain[0], draft.rules.modals
    form, person = first_form(draft, clause, forms), person_of(draft, clause)
    forms[top] = form
    negated = said.get((top, NOT), "").partition(" ")[0] == "not"
    hortative = any(
        draft.layout.places.get(i) == "hortative" for i in draft.source.under(top, "su")
    )
    waiting = links[::-1]
    while waiting:
        verb, words, governs = waiting.pop()
        forms[verb] = form
        if not words:
            form = PAST if governs == BACK and form in FINITE else form
            continue
        first, *rest = words
        if first == "was":
            first, form = "be", PAST if form in FINITE else form
        spelled = None
        if first in modals:
            *instead, spelled = modals[first][(*FINITE, form).index(form)].split()
            if spelled.isupper():  # a periphrasis, for a form that the modal lacks
                if rest:
                    waiting.append(Link(verb, rest, governs))
                waiting.append(Link(verb, instead, spelled))
                continue
        is_auxiliary = (
            bool(spelled) or first == "be" or (first == "have" and _perfect(rest, governs))
        )
        if form == COMMAND:
            said[top, SUPPORT], form = "do" * (negated and not hortative), INFINITIVE
        elif form in FINITE and not is_auxiliary and (negated or clause.inverted):
            said[top, AUXILIARY if clause.inverted else SUPPORT] = conjugated("do", form, person)
            form = INFINITIVE
        text = spelled or (first if verb in draft.unknown else conjugated(first, form, person))
        if form in FINITE and is_auxiliary:
            said[top, AUXILIARY], text = text, ""
        if rest[-1:] and rest[-1] in draft.source.sets["particles"]:
            said[verb, TAIL] = rest.pop()
        said[verb, VERB] = " ".join(filter(None, [said.get((verb, VERB)), text, *rest]))
        form = governs
    if hortative and negated and links[1:]:
        said[links[1].verb, VERB] = f"{said.pop((top, NOT))} {said.get((links[1].verb, VERB), '')}"


def _perfect(rest: list[str], governs: str) -> bool:
    return rest[:1] == ["been"] or (not rest and governs == PARTICIPLE)
