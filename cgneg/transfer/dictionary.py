"""The learned bilingual lexicon: a word's key in it, and what stands in for a word that it lacks.

A key is a lemma and a class, or for a closed class a word and its use. A verb's translation may
end in `+word`: it then also renders that dependent, as `need +nodig` does for hebben.
"""

import re
from collections.abc import Iterator
from functools import cache

from cgneg.parsing.dependencies import ROOT
from cgneg.text.spelling import fold
from cgneg.transfer.inflection import inflected
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.transfer_rules import TransferRules, rules_of
from cgneg.transfer.word_order import Layout

VERB, NOUN, ADJECTIVE, ADVERB, NAME, ANY = "VERB", "NOUN", "ADJ", "ADV", "PROPN", "*"
OPEN = VERB, NOUN, ADJECTIVE, ADVERB, NAME
ABSORBS = " +"
SHORTEST_PART, LONGEST_COMPOUND = 3, 60
_INFLECTIONS = {"NOUN.pl": "NNS", "ADJ.cmp": "JJR", "ADJ.sup": "JJS"}
_PARTICIPLES = {"VERB.part": "VBN", "VERB.ger": "VBG", "VERB.inf": "VBG"}
_CLAUSES = {"rel": "rel", "np": "free"}
_NUMBER = re.compile(r"\d{1,3}(\.\d{3})+(,\d+)?|\d+,\d+")


def translations(language: str, lemma: str) -> frozenset[str]:
    """Every English word that may render a lemma, in lower case."""
    rules, word = rules_of(language), fold(lemma)
    if not rules:
        return frozenset()
    found = (rules.dictionary.get(f"{word} {kind}") for kind in (*OPEN, *_INFLECTIONS, ANY))
    phrases = [v for weights in found if weights for v in weights.own] or [
        compound(word, rules) or ""
    ]
    return frozenset(w for p in phrases for w in p.partition(ABSORBS)[0].lower().split())


def key_of(i: int, layout: Layout) -> str:
    source = layout.source
    leaf, word, atom = source.leaf(i), source.words[i], source.atoms[i]
    part, lemma = leaf.tag.partition(".")[0], fold(source.lemmas[i] or word)
    if source.is_verb(i) and not source.is_marker(i):
        return f"{lemma} {VERB}"
    if part == VERB:
        return f"{word} {NOUN if atom in ('n', 'np') else ADJECTIVE}"
    if use := _use(i, layout):
        return f"{word} {use}"
    if part == ADJECTIVE and atom == "adv":
        return f"{word} {ADVERB}"
    if part in (NOUN, ADJECTIVE):
        return f"{lemma} {leaf.tag}"
    return f"{word} {_pronoun(i, layout) if part == 'PRON' else part or ANY}"


def _use(i: int, layout: Layout) -> str:
    """Of a word beside a negation, and of one that takes a phrase."""
    source = layout.source
    if layout.places.get(i) == "last" and (use := source.beside_negation(i)):
        return use
    if source.infinite_form(i):
        return "infinite"
    if layout.places.get(i) == "stranded" and source.leaf(i).tag == "ADP":
        return "pobj"
    if source.roles[i] == "num" and f"{source.words[i]} num" in source.rules.words:
        return _pronoun(i, layout)
    taken = [source.roles[j] for j in source.under(i, "pobj", "body", "than")]
    adnominal = source.roles[i] == "mod" and source.atoms[source.heads[i]] in ("n", "np")
    return taken[0] + ".n" * adnominal if taken else ""


def _pronoun(i: int, layout: Layout) -> str:
    """What settles its English case and number."""
    source, place = layout.source, layout.places.get(i)
    role, head, atom = source.roles[i], source.heads[i], source.atoms[i]
    if clause := source.under(i, "wh"):
        stranded = any(layout.places.get(j) == "stranded" for j in source.phrase(clause[0]))
        gap = source.tree.gaps.get(i, (0, "stranded" if stranded else ""))[1]
        named = atom == "rel" and source.leaf(head).tag == NAME
        if (
            atom == "rel"
            and gap == "su"
            and (named or source.lemmas[head] in source.sets["persons"])
        ):
            return "rel.person"
        apart = atom == "rel" and gap in ("su", "obj") and source.words[i - 1] == ","
        return "rel.apart" if apart else f"{_CLAUSES.get(atom, 'wh')}.{gap}"
    if place == "subject" and role in ("iobj", "obj", "refl"):
        return "su"
    if place == "obj" and role == "su":
        return "obj"
    if place == "stranded" or (place == "subject" and atom == "adv"):
        return place
    if place == "hortative" or (role == "su" and source.infinite_form(source.heads[head])):
        return "obj"
    if role in ("su", "expl", "det", "num"):
        return role + ".pl" * (head != ROOT and source.leaf(head).tag.endswith(".pl"))
    if role in ("obj", "iobj", "refl") and (around := layout.clause_of.get(head)):
        subject = "" if around.subject is None else source.words[around.subject]
        said = bool(subject) or around.commands
        if role == "refl" or (said and f"{subject} {source.words[i]}" in source.sets["reflexive"]):
            return "refl"
    alone = head != ROOT and source.lemmas[head] in source.sets["existence"]
    if atom == "adv" and alone and not source.under(head, "pred", "vc", "prt"):
        return "place"
    return ADVERB if atom == "adv" else "obj"


def may_vanish(i: int, source: Source) -> bool:
    """Whether English may leave this word out."""
    governed = source.leaf(i).tag == "ADP" and source.atoms[source.heads[i]] not in ("n", "np")
    return (governed and source.roles[i] != "conj") or source.words[i] in source.sets["droppable"]


def stand_ins(i: int, key: str, layout: Layout) -> Iterator[tuple[str, str]]:
    """Keys to try in turn, each with the English inflection that its translation then needs."""
    source, (base, _, kind) = layout.source, key.rpartition(" ")
    leaf, word = source.leaf(i), source.words[i]
    yield key, ""
    if kind == NAME and not source.tokens[i].text.islower():
        return
    if kind == VERB:
        yield f"{leaf.lemma} {VERB}", ""
        yield f"{word} {VERB}", ""
        return
    yield f"{base} {kind.partition('.')[0]}", _INFLECTIONS.get(kind, "")
    yield f"{word} {ANY}", ""
    for name, inflection in _PARTICIPLES.items():
        if leaf.tag.startswith(name):
            yield f"{leaf.lemma} {VERB}", inflection
    for other in (NOUN, ADJECTIVE, ADVERB, NAME):
        yield f"{word} {other}", ""
        yield f"{source.lemmas[i]} {other}", _INFLECTIONS.get(leaf.tag, "")


def guess(i: int, key: str, layout: Layout) -> str | None:
    """For a word with no entry: a number, a name, an affixed word or a compound."""
    source, kind = layout.source, key.rpartition(" ")[2]
    leaf, text, rules = source.leaf(i), source.tokens[i].text, source.rules
    if _NUMBER.fullmatch(text):
        return text.translate(str.maketrans(".,", ",."))
    if kind == NAME and source.roles[i] == "det" and text.endswith("s") and text[-2:-1].isalpha():
        return text[:-1] + "'s"
    if (kind == NAME and not text.islower()) or not text[0].isalpha():
        return text
    if leaf.entry.affix:
        stem = _commonest(leaf.lemma, rules, ADJECTIVE, NOUN) or compound(leaf.lemma, rules)
        form = rules.affixes.get(leaf.entry.name.partition(".")[0], "not {}")
        return form.format(stem or leaf.lemma)
    if kind == VERB:
        for prefix, form in rules.affixes.items():
            rest = leaf.lemma.removeprefix(prefix)
            is_prefix = rest != leaf.lemma and not form.startswith(("not", "non"))
            if is_prefix and (verb := _commonest(rest, rules, VERB)):
                return form.format(verb.partition(ABSORBS)[0])
        return None
    found = compound(leaf.lemma, rules, ADJECTIVE if kind.startswith("AD") else NOUN)
    return inflected(found, "NNS") if found and kind == "NOUN.pl" else found


def _commonest(word: str, rules: TransferRules, *kinds: str) -> str | None:
    weights = next(filter(None, (rules.dictionary.get(f"{word} {kind}") for kind in kinds)), None)
    return next(filter(None, weights.own), None) if weights else None


def compound(word: str, rules: TransferRules, kind: str = NOUN) -> str | None:
    """Known parts, the last as long as can be. A short first part must be a noun."""

    def first_part(part: str) -> str | None:
        others = (ADJECTIVE, NAME) if len(part) > SHORTEST_PART else ()
        if len(part) < SHORTEST_PART or part in rules.negations:
            return None
        return _commonest(part, rules, NOUN, *others) or split(part, NOUN)

    @cache
    def split(word: str, kind: str) -> str | None:
        for at in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            if last := _commonest(word[at:], rules, kind):
                firsts = (word[:at].removesuffix(joint) for joint in sorted(rules.sets["joints"]))
                if found := next(filter(None, map(first_part, firsts)), None):
                    return f"{found} {last}"
        return None

    stems = (word.removesuffix(ending) for ending in sorted(rules.sets["diminutives"]))
    small = next(filter(None, (_commonest(stem, rules, kind) for stem in stems)), None)
    return small or (split(word, kind) if len(word) <= LONGEST_COMPOUND else None)
