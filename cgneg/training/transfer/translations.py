"""From the word links of a sentence pair to the English of each Dutch word."""

from cgneg.training.transfer.bitext import stem
from cgneg.training.transfer.verb_translations import verb_translation
from cgneg.training.transfer.wiktionary import LONGEST_TRANSLATION
from cgneg.training.transfer.word_links import WordLinks
from cgneg.transfer.dictionary import ABSORBS, VERB
from cgneg.transfer.dictionary_keys import key_of
from cgneg.transfer.inflection import lemma
from cgneg.transfer.word_choice import absorbable_phrases, may_vanish


def linked_translations(links: WordLinks) -> dict[int, str]:
    """Return the translation of each token for which the links show one, as a dictionary has it."""
    source, draft = links.source, links.draft
    found: dict[int, str] = {}
    absorbed: set[int] = set()
    chained = (verb for clause in draft.layout.clauses for verb in clause.chain)
    for verb in (verb for verb in chained if not source.is_marker(verb)):
        phrases = absorbable_phrases(draft, verb)
        english, phrase = verb_translation(links, verb, phrases)
        if phrase:
            found[verb] = english + ABSORBS + phrase
            absorbed.update(phrases[phrase])
        elif english:
            found[verb] = english
    for i in links.tokens:
        if source.is_punctuation(i) or i in absorbed or draft.source.is_cue(i):
            continue
        if key_of(i, draft.layout).endswith(VERB) or len(links.words(i)) > LONGEST_TRANSLATION:
            continue
        english = " ".join(_trimmed(links, i))
        if english or _is_left_out(links, i):
            found[i] = english
    return found


def _trimmed(links: WordLinks, i: int) -> list[str]:
    """Return a word's English without what the rules add, or what cannot belong to it."""
    source, sets, spelling = links.source, links.sets, links.source.rules.spelling
    words = [spelling["article"] if w == spelling["before-vowel"] else w for w in links.words(i)]
    if links.has_tag(i, "ADJ.cmp"):
        endings = tuple(sets["comparative-endings"])
        if not any(word.endswith(endings) for word in words):
            return []
    if links.has_tag(i, "NOUN", "ADJ") and source.atoms[i] != "adv":
        function_words = sets["english-articles"] | sets["prepositions"]
        return [word for word in words if word not in function_words and len(word) > 1]
    holds_pronoun = source.words[i].startswith(tuple(sets["locative"]))
    if links.has_tag(i, "ADP", "SCONJ", "CCONJ", "DET"):
        words = [word for word in words if not _is_inflected_verb(word)]
    elif holds_pronoun and sets["prepositions"].issuperset(words):
        return []  # about is only half of hierover
    return [word for word in words if word == "to" or stem(word) not in sets["added"]]


def _is_inflected_verb(word: str) -> bool:
    """Whether a word is a verb in a form that no preposition has. *Regarding* may be one."""
    return lemma(word, "VERB") not in (None, word) and not word.endswith("ing")


def _is_left_out(links: WordLinks, i: int) -> bool:
    """Whether a token that has no English really goes untranslated, and was not just missed.

    For an article or a preposition, the English of its two neighbours must stand side by side.
    """
    if not may_vanish(links.source, i):
        return False
    if links.source.roles[i] != "det" and not links.has_tag(i, "ADP"):
        return True
    tokens, at = links.tokens, links.tokens.index(i)
    if at + 1 == len(tokens):
        return False
    before = links.owned[tokens[at - 1]] if at > 0 else [-1]  # -1 is before the first word
    after = links.owned[tokens[at + 1]]
    return bool(before and after) and min(after) == max(before) + 1
