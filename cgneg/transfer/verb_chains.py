"""Choosing the English verbs for a chain of Dutch ones. conjugation.py then inflects them.

*Heeft kunnen komen* may become `have` + EN, `can` + INF, `come`: each verb, and the form that it
gives the next. That is later spelled *has been able to come*.
"""

from collections.abc import Iterator

from cgneg.parsing.dependencies import FLAT
from cgneg.transfer.clause_types import EnglishClause
from cgneg.transfer.conditionals import is_condition, is_unreal
from cgneg.transfer.draft import Draft
from cgneg.transfer.english_subjects import IMPERSONAL, PROMOTED
from cgneg.transfer.inflection import INFINITIVE
from cgneg.transfer.rehanging import BESIDE, NEGATION
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.word_choice import translate_word
from cgneg.values import Frozen

# Two variants in the table `auxiliaries` turn a Dutch perfect into an English past. PAST makes no
# verb, and puts the next one in the past. "was EN" is be, in the past.
NEXT_IN_PAST, BE_IN_PAST = "PAST", "was"
LONGEST_DATE = 4  # words


class EnglishVerb(Frozen, frozen=True):
    """One link in an English chain of verbs."""

    token: int  # the Dutch verb in whose place it stands
    words: list[str]  # its lemma and any fixed words, as in be able; empty if it is left out
    governs: str = ""  # the form that it gives the next verb


def verb_of_variant(token: int, variant: str) -> EnglishVerb:
    """Read a variant such as "be able TO": the words, and then the form of the next verb."""
    *words, governs = variant.split()
    return EnglishVerb(token, words, governs)


def english_verbs(draft: Draft, clause: EnglishClause) -> list[EnglishVerb]:
    """Choose the verbs of a clause, highest first, and mark the Dutch words that they cover."""
    source = draft.source
    remaining = []
    for verb in clause.chain:
        if source.is_marker(verb):  # te and om: the form of the next verb says as much
            draft.absorbed.update([verb, *source.under(verb, FLAT)])
        else:
            draft.said[verb] = ""  # its English goes into its slots
            remaining.append(verb)
    if not remaining:
        return []
    chosen = list(_adverbs_as_verbs(draft, clause))
    if len(remaining) == 1 and not chosen and is_unreal(source, clause.chain):
        chosen.append(verb_of_variant(clause.top, draft.rules.spelling["unreal"]))
    if len(remaining) == 1 and not chosen and _has_lasted(source, clause):
        chosen.append(verb_of_variant(clause.top, draft.rules.spelling["since"]))
    while len(remaining) > 1:
        english, covered = _governing_verb(draft, clause, remaining)
        chosen.append(english)
        remaining = remaining[covered:]
    return [*chosen, _main_verb(draft, clause, remaining[0])]


def _has_lasted(source: Source, clause: EnglishClause) -> bool:
    """Whether a present names its start, as in *woont hier sinds mei*: has lived here since."""
    verb = clause.top
    if source.atoms[verb] != "s" or clause.is_command or source.is_past(verb):
        return False
    return any(source.words[i] in source.sets["since"] for i in source.under(verb, "mod"))


def _main_verb(draft: Draft, clause: EnglishClause, verb: int) -> EnglishVerb:
    """Translate the last verb of a chain."""
    source = draft.source
    if source.experiencer(verb) is None:
        return EnglishVerb(verb, translate_word(draft, verb).split())
    # Het spijt me is I am sorry, with nothing left of het.
    subjects = (i for link in clause.chain for i in source.under(link, "su", "expl"))
    draft.absorbed.update(i for i in subjects if source.words[i] in source.sets["articles"])
    draft.absorbed.add(source.particles.get(verb, verb))
    return EnglishVerb(verb, draft.rules.experiencers[source.lemmas[verb]].split())


def _adverbs_as_verbs(draft: Draft, clause: EnglishClause) -> Iterator[EnglishVerb]:
    """Render adverbs such as *graag* as verbs: *zwemt graag* gives *likes to swim*."""
    source, table, top = draft.source, draft.rules.auxiliaries, clause.top
    if source.atoms[top] != "s":
        return
    is_simple_past = source.is_past(top) and len(clause.chain) == 1
    for adverb in (i for verb in clause.chain for i in source.under(verb, "mod")):
        pattern = source.words[adverb]
        if is_simple_past and pattern not in table:
            pattern += ".past"  # zwom vroeger, used to swim
        if pattern in table and source.atoms[adverb] == "adv":
            if (
                len(clause.chain) > 1 and f"{source.lemmas[top]} {pattern}" in table
            ):  # wil graag: the verb has it
                draft.absorbed.add(adverb)
                continue
            partners = [f"first {source.lemmas[top]}", f"form {source.words[top]}"]
            site, key = (adverb, "auxiliary"), f"adverb {pattern}"
            draft.absorbed.add(adverb)
            yield verb_of_variant(top, draft.choose(site, key, table[pattern], partners.copy))


def _governing_verb(
    draft: Draft, clause: EnglishClause, remaining: list[int]
) -> tuple[EnglishVerb, int]:
    """Translate the first of the remaining verbs, and say how many of them that covers.

    It covers two where the rules have both as one pattern: *zou moeten* gives *should*.
    """
    source, rules = draft.source, draft.rules
    verb, next_verb, *later = remaining
    governed = clause.chain[clause.chain.index(verb) + 1]  # the next verb, or its te
    lemma, form = source.lemmas[verb], dutch_form(draft, governed)
    if form == "pass" and lemma in source.sets["holding"] and _has_no_passive(source, next_verb):
        form = "pt"  # the parser took a perfect for a passive
    tense = ".past" if source.is_past(verb) else ""

    def partners() -> list[str]:
        return _partners(draft, clause, verb, next_verb)

    def by_rule(pattern: str) -> EnglishVerb:
        variants = rules.auxiliaries[pattern]
        if source.atoms[verb] != "s" or clause.is_command:  # only a finite verb has a past
            untensed = [v for v in variants if v.split()[0] not in (NEXT_IN_PAST, BE_IN_PAST)]
            variants = untensed or variants
        if _has_no_passive(source, next_verb):  # is gevallen
            variants = [v for v in variants if not _is_passive(v)] or variants
        if not tense and NEXT_IN_PAST in variants and _is_dated(source, clause):
            variants = [v for v in variants if not v.startswith("have")]
        key = f"auxiliary{tense} {pattern}"
        return verb_of_variant(verb, draft.choose((verb, "auxiliary"), key, variants, partners))

    both_verbs = f"{lemma}{tense} {source.lemmas[next_verb]}"
    if later and rules.auxiliaries.get(both_verbs):
        return by_rule(both_verbs), 2
    patterns = [f"{lemma} {source.lemmas[governed]}"]
    patterns[:0] = (f"{lemma} {source.words[i]}" for i in _absorbed_adverbs(draft, clause, verb))
    if mood := _mood(draft, clause, verb):
        patterns = [f"{lemma} {form} {mood}", f"{lemma} {mood}", *patterns]
    if verb in draft.negated:
        patterns += f"{lemma}{tense} not", f"{lemma} not"
        if _has_plain_subject(source, clause) and not source.under(verb, "pred"):
            patterns.insert(0, f"{lemma} {source.words[governed]} not")  # is niet te bereiken
    for pattern in (*patterns, f"{lemma} {form}", lemma):
        if rules.auxiliaries.get(pattern):
            return by_rule(pattern), 1

    english = translate_word(draft, verb)
    forms = [INFINITIVE] if english in rules.modals else rules.complements[form]
    if source.is_marker(governed) and english not in source.sets["bare-infinitive"]:
        forms = [each for each in forms if each != INFINITIVE] or forms
    governs = draft.choose((verb, "form"), f"complement {english} {form}", forms, partners)
    return EnglishVerb(verb, english.removesuffix(" to").split(), governs), 1


def _is_dated(source: Source, clause: EnglishClause) -> bool:
    """Whether a clause names a time in the past, which rules out the English perfect."""
    for adverbial in (i for verb in clause.chain for i in source.under(verb, "mod")):
        words = [source.words[i] for i in source.phrase(adverbial)[:LONGEST_DATE]]
        if words[0] not in source.sets["since"] and not source.sets["dated"].isdisjoint(words):
            return True
    return False


def _has_plain_subject(source: Source, clause: EnglishClause) -> bool:
    """Whether a clause has a subject, and that is not the *there* of *there is*."""
    return clause.subject is not None and source.atoms[clause.subject] != "adv"


def _has_no_passive(source: Source, verb: int) -> bool:
    lemma = source.lemmas[verb]
    if lemma in source.lexicon.members("unaccusative"):
        return True
    stems = (lemma.removeprefix(particle) for particle in source.sets["away"])
    return not source.sets["motion"].isdisjoint(stems)


def _is_passive(variant: str) -> bool:
    return variant.endswith(("be EN", "been EN", f"{BE_IN_PAST} EN"))


def _absorbed_adverbs(draft: Draft, clause: EnglishClause, verb: int) -> list[int]:
    """Return the adverbs that the highest verb's English must cover: *graag* in *wil graag*."""
    adverbs = (i for link in clause.chain for i in draft.source.under(link, "mod"))
    return [i for i in adverbs if i in draft.absorbed] if verb == clause.top else []


def _mood(draft: Draft, clause: EnglishClause, verb: int) -> str:
    """Name what gives an auxiliary other English than it has in a plain statement, or give ""."""
    source = draft.source
    place = None if clause.subject is None else draft.layout.places.get(clause.subject)
    if place in (IMPERSONAL, PROMOTED):
        return place
    if verb != clause.top:
        return "governed"
    if source.roles[verb] == "wh" and source.atoms[source.heads[verb]] == "cp":
        return "asked"  # ik weet niet wat ik moet doen
    if not source.is_past(verb):
        return ""
    if is_condition(source, verb):
        return "condition"
    return "unreal" if is_unreal(source, clause.chain) else ""


def _partners(draft: Draft, clause: EnglishClause, verb: int, next_verb: int) -> list[str]:
    """Return all that may sway the choice of an auxiliary."""
    source = draft.source
    adverbs = (i for link in clause.chain for i in source.under(link, "mod", NEGATION, BESIDE))
    found = [
        f"main {source.lemmas[clause.chain[-1]]}",
        f"next {source.lemmas[next_verb]}",
        *(f"with {source.words[adverb]}" for adverb in adverbs),
        f"form {source.words[verb]}",
    ]
    if verb in draft.negated:
        found.append("negated")
    subject = "" if clause.subject is None else source.words[clause.subject]
    return [
        *found,
        *source.register,
        f"asks {clause.inverted}",
        f"subject {subject} {clause.inverted}",
        f"in {source.roles[clause.top]}",
    ]


def dutch_form(draft: Draft, verb: int) -> str:
    """Name the form of a Dutch verb that is not finite, as the table `complements` does."""
    return next((form for form in draft.rules.complements if draft.source.has(verb, form)), "inf")
