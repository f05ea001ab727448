"""From the analyses of a text's sentences to the `Side` that the check compares."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from cgneg.analysis import Analysis
from cgneg.formats.markup import untagged
from cgneg.lexicon.entries import ANY_WORD
from cgneg.lexicon.patterns import Names, matcher_of
from cgneg.logic.token_sets import TokenSet, members
from cgneg.parsing.dependencies import ROOT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.text.token_kinds import is_placeholder
from cgneg.text.tokens import Token
from cgneg.translation.check.bilingual_vocabulary import CLOSE, BilingualVocabulary, WordMeanings
from cgneg.translation.check.classes import (
    ALL,
    CONNECTIVE,
    HARMLESS,
    INFINITIVE_MARKER,
    LIGHT_WORD,
    ONLY,
    RESTRICTING,
    class_name,
)
from cgneg.translation.check.help_entries import TextEntry
from cgneg.translation.check.phrase_senses import senses_in
from cgneg.translation.check.reversals import ReversalFinder, spans_of
from cgneg.translation.check.segments import (
    CONTENT,
    LIGHT,
    PASSAGE_ENDS,
    PUNCTUATION,
    SLIGHT,
    SegmentWord,
    Side,
    Spans,
)
from cgneg.translation.check.shades import SHADING_CLASSES
from cgneg.translation.check.wordings import classes_named

_CONTENT_TAGS = "NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "INTJ", "X", ""
_NOUN_TAGS = "NOUN", "PROPN", "NUM", "X"
LONGEST_FUNCTION_WORD = 8  # letters
_READ = (*ALL, *SHADING_CLASSES)
_CODE_NAMES = frozenset({ANY_WORD, "NOUN", "NUM"})  # what a pattern may call a piece of code
_OPTIONAL_ENDING = re.compile(r"\('?(?:e?[ns]|e)\)")  # file(s)
_CODE_BEFORE, _CODE_AFTER = frozenset("-=_/\\|@$."), frozenset("=_|(")


def side_of(
    entry: TextEntry, sentences: Sequence[Analysis], vocabulary: BilingualVocabulary
) -> Side:
    """Join the analyses of a text's sentences into one side."""
    side = Side([], [])
    for sentence, offset in _placed(entry, sentences):
        first = len(side.words)
        words, phrases = _read(sentence, vocabulary, offset, first)
        finder = ReversalFinder(sentence, words, phrases, vocabulary, first)
        side.words.extend(words)
        side.reversals.extend(finder.reversals())
    return side


def negations_of(entry: TextEntry, sentences: Sequence[Analysis]) -> list[Spans]:
    """The characters of each negation that the parser found."""
    placed = _placed(entry, sentences)
    return [spans_of(own, sentence, at) for sentence, at in placed for own in sentence.negations]


def _placed(entry: TextEntry, sentences: Sequence[Analysis]) -> Iterator[tuple[Analysis, int]]:
    """Each sentence, with the character of the whole text at which it starts."""
    visible, offset = untagged(entry.text), 0
    for sentence in sentences:
        offset = visible.find(sentence.text, offset)
        yield sentence, entry.start + offset
        offset += len(sentence.text)


def _read(
    sentence: Analysis, vocabulary: BilingualVocabulary, offset: int, first: int
) -> tuple[list[SegmentWord], list[tuple[str, TokenSet]]]:
    """The words of a sentence that starts at character `offset` and at place `first`.

    With them come the phrases that match a class, each after the name of that class.
    """
    tree, forms = sentence.dependencies, sentence.grammar.words(sentence.tokens).folded
    senses = senses_in(forms, vocabulary)
    for token in sentence.tokens:
        if _is_code(sentence.text, token.start, token.end):
            senses[token.number] = WordMeanings(same={forms[token.number]: CLOSE})
    phrases = _phrases(sentence, senses, vocabulary)
    classes: list[set[str]] = [set() for _ in forms]
    for name, tokens in phrases:
        for number in members(tokens):
            classes[number].add(name)
    for own in classes:
        if HARMLESS in own:
            own -= {ONLY, RESTRICTING}
    words, passage, is_shouted = [], 0, sentence.text.isupper()
    for number, token in enumerate(sentence.tokens):
        is_break = forms[number] in PASSAGE_ENDS and not _is_inline(sentence.tokens, number)
        if is_break or CONNECTIVE in classes[number]:
            passage = number
        head, leaf = tree.heads[number], tree.leaves[number]
        word = SegmentWord(
            text=token.text,
            start=offset + token.start,
            end=offset + token.end,
            senses=senses[number],
            classes=frozenset(classes[number]),
            weight=_weight(leaf, senses[number], classes[number], vocabulary),
            is_noun=leaf is not None and leaf.tag.startswith(_NOUN_TAGS),
            is_adjective=leaf is not None and leaf.tag.startswith("ADJ"),
            head=first + (number if head == ROOT else head),
            clause=first + _clause(tree, number, classes),
            passage=first + passage,
            sentence=first,
            is_code=not senses[number].lemmas or (token.text.isupper() and not is_shouted),
        )
        words.append(word)
    return words, phrases


def _is_inline(tokens: Sequence[Token], number: int) -> bool:
    """Whether a mark parts no phrases: a bracket round one word, or one inside `%s:%s`."""
    token, before, after = tokens[number], tokens[:number], tokens[number + 1 :]
    match token.text:
        case "(":
            return [each.text for each in after[1:2]] == [")"]
        case ")":
            return [each.text for each in before[-2:-1]] == ["("]
        case ":" | "-":
            return any(each.start == token.end for each in after[:1])
    return False


def _clause(tree: Dependencies, number: int, classes: Sequence[set[str]]) -> int:
    """The head of a token's clause. The infinitive of a verb such as *promise* is a clause too."""
    clause, at = tree.clause_of(number), number
    while at != clause:
        above = tree.heads[at]
        if (
            INFINITIVE_MARKER in classes[at]
            and tree.roles[at] == "vc"
            and LIGHT_WORD not in classes[above]
        ):
            break
        at = above
    return at


def _is_code(text: str, start: int, end: int) -> bool:
    """Whether a token is part of an option, a path or a name in a program: `-nt`, `mode=never`."""
    before, after = text[max(start - 2, 0) : start].rjust(2), text[end : end + 2].ljust(2)
    if before[1] in _CODE_BEFORE and before != ".." and text[start].isalnum():
        return True
    if _OPTIONAL_ENDING.match(text, end):
        return False
    return is_placeholder(text[start:end]) or (after[0] in _CODE_AFTER and after[1] != " ")


def _weight(
    leaf: Leaf | None, senses: WordMeanings, classes: set[str], vocabulary: BilingualVocabulary
) -> float:
    if leaf is None:
        return PUNCTUATION
    form = senses.word
    if form in vocabulary.cues or form in vocabulary.lexicon.members("check-function-word"):
        return SLIGHT
    if LIGHT_WORD in classes and CLOSE not in senses.opposite.values():  # go up says more than go
        return LIGHT
    word_class, _, _ = leaf.tag.partition(".")
    # The tagger often takes a word that it does not know for a preposition or a pronoun.
    is_long = len(form) > LONGEST_FUNCTION_WORD and CONNECTIVE not in classes
    return CONTENT if word_class in _CONTENT_TAGS or is_long else SLIGHT


def _phrases(
    sentence: Analysis, senses: Sequence[WordMeanings], vocabulary: BilingualVocabulary
) -> list[tuple[str, TokenSet]]:
    """The matches of the classes that the check reads. A signature's classes go by its name."""
    matcher = matcher_of(vocabulary.lexicon)
    names: list[Names] = []
    for token, leaf, own in zip(sentence.tokens, sentence.dependencies.leaves, senses, strict=True):
        if leaf and not own.lemmas:  # code
            names.append(_CODE_NAMES)
        elif (
            leaf
        ):  # with every lemma that it may have, since the tagger may have missed the right one
            tagged = matcher.names(token.text, token.text, leaf.tag)
            names.append(tagged | _with_sets(vocabulary, own.lemmas))
        else:
            names.append(matcher.names(token.text))
    found = matcher.in_classes(
        classes_named(vocabulary.lexicon, _READ), names, sentence.sentence.clause
    )
    return [(class_name(name), tokens) for name, tokens in found]


@lru_cache(1 << 16)
def _with_sets(vocabulary: BilingualVocabulary, lemmas: frozenset[str]) -> frozenset[str]:
    return matcher_of(vocabulary.lexicon).with_sets(lemmas)
