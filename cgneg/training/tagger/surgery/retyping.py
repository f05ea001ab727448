"""Sentences as people type them in a chat: no capitals, little punctuation, short spellings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from cgneg.lexicon.entries import Lexicon
from cgneg.text.tokens import is_word
from cgneg.training.tagger.examples import Sentence
from cgneg.training.tagger.surgery.splicing import append, root_of, select, with_role
from cgneg.training.treebanks.trees import ROOT

LONGEST = 20  # tokens, of a sentence that is retyped
LONGEST_RUN_ON = 8  # tokens, of each of two sentences that are typed as one
RETYPED = 0.12  # the share of the sentences that get a copy
UNPUNCTUATED, RUN_ON, RESPELLED = 0.7, 0.3, 0.3  # how often a copy is so


def chat_spellings(lexicon: Lexicon) -> dict[str, list[str]]:
    """For each word, the short ways to type it. The lexicon lists them as pairs: "niet ni"."""
    spellings: dict[str, list[str]] = defaultdict(list)
    for pair in sorted(lexicon.members("chat-spelling")):
        standard, *short = pair.split()
        spellings[standard] += short
    return {word: short for word, short in spellings.items() if short}


def as_chat(sentences: Sequence[Sentence], lexicon: Lexicon, random: Random) -> Iterator[Sentence]:
    """Retype a share of the sentences. Their words keep their labels."""
    spellings = chat_spellings(lexicon)
    rooted = [s for s in sentences if len(s) <= LONGEST and [w.head for w in s].count(ROOT) == 1]
    brief = [s for s in rooted if len(s) <= LONGEST_RUN_ON and _is_clause(s)]
    for sentence in random.sample(rooted, int(RETYPED * len(rooted))):
        if len(sentence) <= LONGEST_RUN_ON and _is_clause(sentence) and random.random() < RUN_ON:
            sentence = _unpunctuated(append(sentence, with_role(random.choice(brief), "glue")))
        elif random.random() < UNPUNCTUATED:
            sentence = _unpunctuated(sentence)
        elif not is_word(sentence[-1].form):
            sentence = select(sentence, range(len(sentence) - 1))
        if sentence:
            yield tuple(w._replace(form=_typed(w.form, spellings, random)) for w in sentence)


def _is_clause(sentence: Sentence) -> bool:
    category = sentence[root_of(sentence)].category
    return category is not None and category.atom.name == "s"


def _unpunctuated(sentence: Sentence) -> Sentence:
    return select(sentence, (i for i, word in enumerate(sentence) if is_word(word.form)))


def _typed(form: str, spellings: Mapping[str, list[str]], random: Random) -> str:
    form = form.lower()
    if form in spellings and random.random() < RESPELLED:
        return random.choice(spellings[form])
    return form
