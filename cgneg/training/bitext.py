"""What a parallel corpus and a dictionary say each Dutch word's English is."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from cgneg.files import read_lines
from cgneg.formats.pharaoh import Links
from cgneg.lexicon.spelling import fold
from cgneg.transfer import dictionary
from cgneg.transfer.dictionary import ABSORBS, key_of, may_vanish
from cgneg.transfer.draft import Draft
from cgneg.transfer.inflection import lemma
from cgneg.transfer.rules import Rules

_WORD = re.compile(r"\w+(?:['.,-]\w+)*|\S")
_ENTRY = re.compile(r"(.+?) \{(\w+)\} ?(.*?) ?:: (.+)")
_ASIDE = re.compile(r"\{.*?\}|\(.*?\)|\[.*?\]")
_CLASSES = {
    "n": dictionary.NOUN,
    "v": dictionary.VERB,
    "adj": dictionary.ADJECTIVE,
    "adv": dictionary.ADVERB,
    "prop": dictionary.NAME,
    **dict.fromkeys(("prep", "interj", "num", "pron", "conj", "determiner"), dictionary.ANY),
}
_NAMES = ("given name", "surname", "biblical", "Biblical")  # people keep their names
LONGEST = 3  # words, of a translation


def english_words(text: str, rules: Rules | None = None) -> list[str]:
    """With rules, contractions are written out."""
    words = _WORD.findall(text.replace("’", "'"))
    if not rules:
        return words
    full = {short.lower(): pair for pair, short in rules.contractions.items()}
    full["cannot"] = "can not"
    return " ".join(full.get(word.lower(), word) for word in words).split()


def usual_cases(sentences: Iterable[Sequence[str]]) -> dict[str, str]:
    """How each word is written where it starts no sentence."""
    inside = (w for s in sentences for before, w in pairwise(s) if before.isalpha())
    return {word.lower(): word for word, _ in reversed(Counter(inside).most_common())}


def stem(word: str) -> str:
    return lemma(word.lower(), "VERB") or lemma(word.lower(), "NOUN") or word.lower()


def read_wiktionary(path: Path) -> dict[str, Counter[str]]:
    """Lines like `cycle {v} (a gloss) :: fietsen, rijden`. The first Dutch word counts most."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for match in filter(None, map(_ENTRY.fullmatch, read_lines(path))):
        english, part, gloss, dutch = match.groups()
        plain = len(english.split()) <= LONGEST and not re.search(
            r"one's|oneself|some(one|th)", english
        )
        if part in _CLASSES and plain and not any(name in gloss for name in _NAMES):
            for rank, word in enumerate(re.split("[,;]", _ASIDE.sub("", dutch)), 1):
                word = fold(word.strip().removeprefix("zich ").strip())
                if word and " " not in word:
                    found[f"{word} {_CLASSES[part]}"][english] += max(3 - rank, 1)
    return found


def units(draft: Draft) -> list[int]:
    """The tokens to align, in English order."""
    joined = set(draft.source.particles.values())
    return [i for i in draft.layout.order if i not in joined]


def aligned(
    draft: Draft, english: Sequence[str], forward: Links, reverse: Links
) -> Iterator[tuple[int, str]]:
    """Each token whose translation the alignments show, with that translation."""
    source, tokens = draft.source, units(draft)
    sure = forward & reverse
    taken = {j for _, j in sure}
    own: dict[int, list[int]] = {i: [] for i in tokens}
    for k, j in sorted(sure):
        own[tokens[k]].append(j)
    for before, i, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        # One word between neighbours that are aligned, on both sides, is a pair too.
        gap = {j + 1 for j in own[before]} & {j - 1 for j in own[after]} - taken
        if gap and not own[i] and (leaf := source.tree.leaves[i]) and not source.is_verb(i):
            if (leaf.tag == "ADP") == (english[min(gap)] in source.sets["prepositions"]):
                own[i], taken = [min(gap)], taken | gap
    for i in (i for i in tokens if not own[i] and source.under(i, "pobj")):
        first = min((j for k in source.phrase(i) for j in own.get(k, ())), default=0)
        start = (j for j in range(first - 1, max(first - 3, -1), -1) if j not in taken)
        own[i] = [j for j in start if english[j] in source.sets["prepositions"]][:1]
        taken.update(own[i])
    for k, j in sorted(forward - sure) + sorted(forward - sure, reverse=True):
        near = any(abs(j - other) == 1 for other in own[tokens[k]])
        particle = own[tokens[k]] and english[j] in source.sets["particles"]
        if j not in taken and (near or (particle and source.is_verb(tokens[k]))):
            own[tokens[k]].append(j)
            taken.add(j)
    for k, j in sorted(reverse - sure):
        leaf = source.tree.leaves[tokens[k]]
        if leaf and leaf.tag.startswith(dictionary.OPEN) and not own[tokens[k]] and j not in taken:
            if len(english[j]) > LONGEST:
                own[tokens[k]].append(j)
                taken.add(j)

    def words(i: int) -> list[str]:
        found = (english[j] for j in sorted(own.get(i, ())))
        return [w for w in found if w[0].isalnum() and w.lower() not in source.sets["negators"]]

    absorbed = set()
    for verb in (v for c in draft.layout.clauses for v in c.chain if not source.is_marker(v)):
        phrases = draft.absorbable(verb)
        if not _as_verb(words(verb), draft):
            # Nodig hebben: the English verb is aligned with the adjective.
            for i in (
                i for phrase in phrases.values() for i in phrase if _acts(own.get(i), english)
            ):
                own[verb], own[i] = own[i], []
                break
        if found := _as_verb(words(verb), draft):
            lost = (
                name
                for name, phrase in phrases.items()
                if not any(map(words, [i for i in phrase if not draft.is_cue(i)]))
                if found not in ("be", "do", "have")
                if any(source.leaf(i).tag.startswith(("NOUN", "ADJ")) for i in phrase)
            )
            name = next(lost, "")
            for i in source.under(verb, "obj") if found == "be" else ():
                if words(i) and source.words[i] in phrases:  # honger hebben: be hungry
                    found, name = " ".join([found, *words(i)]), source.words[i]
            absorbed.update(phrases.get(name, ()))
            yield verb, found + (ABSORBS + name) * bool(name)
    for i in tokens:
        if source.tree.leaves[i] and i not in absorbed and not draft.is_cue(i):
            is_verb = key_of(i, draft.layout).endswith(dictionary.VERB)
            text = " ".join(_trimmed(words(i), i, draft))
            if not is_verb and len(words(i)) <= LONGEST and (text or _is_left_out(i, own, draft)):
                yield i, text


def _acts(places: list[int] | None, english: Sequence[str]) -> bool:
    """Whether these English words start with a verb that is used as one."""
    if not places or not min(places):
        return False
    before, word = english[min(places) - 1], english[min(places)]
    subject = before in ("I", "you", "he", "she", "we", "they", "not", "to") or before.istitle()
    copular = any(stem(other) == "be" for other in english[max(min(places) - 3, 0) : min(places)])
    return subject and not copular and bool(lemma(word, "VERB"))


def _as_verb(words: list[str], draft: Draft) -> str:
    """Uninflected, and without the auxiliaries that the transfer rules add themselves."""
    while words[1:] and (
        stem(words[0]) in ("do", "will", "to", "have")
        or (stem(words[0]) == "be" and words[1].endswith("ing"))
        or not lemma(words[0], "VERB")
    ):
        words = words[1:]
    if not words or len(words) > LONGEST:
        return ""
    first = words[0] if words[0] in draft.rules.modals else lemma(words[0], "VERB")
    rest = [word for word in words[1:] if word not in ("the", "a", "an", "to", "it", "that")]
    return (
        " ".join([{"could": "can"}.get(first, first), *rest]) if first and first != "will" else ""
    )


def _trimmed(words: list[str], i: int, draft: Draft) -> list[str]:
    """A noun's article is chosen apart, and so is the difference between a and an."""
    words = ["a" if word == "an" else word for word in words]
    if draft.source.leaf(i).tag == "ADJ.cmp" and not any(w.endswith(("er", "re")) for w in words):
        return []
    if draft.source.leaf(i).tag.startswith(("NOUN", "ADJ")) and draft.source.atoms[i] != "adv":
        return [word for word in words if word not in ("a", "the", "to", "of")]
    if draft.source.leaf(i).tag in ("ADP", "SCONJ", "CCONJ", "DET"):
        words = [word for word in words if lemma(word, "VERB") in (None, word) or "ing" in word]
    return [word for word in words if stem(word) not in ("do", "be", "will", "have")]


def _is_left_out(i: int, own: dict[int, list[int]], draft: Draft) -> bool:
    """Whether English has no word here: its neighbours' translations stand side by side."""
    tokens, at = list(own), list(own).index(i)
    before, after = (own[tokens[k]] if 0 <= k < len(tokens) else [-1] for k in (at - 1, at + 1))
    closed = bool(before and after) and min(after) == max(before) + 1
    takes_noun = draft.source.roles[i] == "det" or draft.source.leaf(i).tag == "ADP"
    return may_vanish(i, draft.source) and (closed or not takes_noun)


def without_support(words: list[str]) -> list[str]:
    """The do of a negation or a question translates nothing."""

    def supports(k: int) -> bool:
        asks = words[-1] == "?" and k < min(3, len(words) - 2) and words[k - 1] != "to"
        return words[k].lower() in ("do", "does", "did") and (
            asks or words[k + 1 : k + 2] == ["not"]
        )

    return [word for k, word in enumerate(words) if not supports(k)]
