"""Names that look like ordinary words: *het liedje dat Doe Maar zong*, *Fleur komt niet*.

The tagger takes their words for cues, verbs and nouns. So such a name becomes one word, and the
tagger reads a common name in its place.
"""

from collections.abc import Callable, Iterator
from itertools import takewhile

from cgneg.lexicon.cues import cue_words
from cgneg.lexicon.entries import Lexicon
from cgneg.parsing.words import FINITE, NAME, PARTICIPLE, StandIn, Words
from cgneg.text.capitals import capitalised_runs, is_opening, is_title
from cgneg.text.sentences import sentence_ranges
from cgneg.text.token_kinds import is_placeholder
from cgneg.text.tokens import is_word

_QUOTES = frozenset(['"', "'", "*", "_"])  # folded; the last two mark italics


class NameFinder:
    """Finds such names, by the sets of a lexicon's names.lex."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._cues, self._minor = cue_words(lexicon), lexicon.members("minor-word")
        self._ordinary = self._cues | lexicon.members("ordinary-word")
        self._tags = tuple(lexicon.members("ordinary-tag"))
        self._given, self._doubtful = lexicon.members("given-name"), lexicon.members("name-or-word")
        self._particles = lexicon.members("surname-particle")
        self._stand_in = min(lexicon.members("stand-in-name"), default="").capitalize()

    def with_names(self, words: Words, tag_of: Callable[[int], str]) -> Words:
        """The words with each such name as one. `tag_of` gives a token's likeliest word class."""
        if not self._stand_in:
            return words
        names = list(self._names(words, tag_of))
        given = self._given_names(words, tag_of)
        names += [own for own in given if all(set(own).isdisjoint(name) for name in names)]
        if not names:
            return words
        folded, inner = list(words.folded), {i for name in names for i in name[1:]}
        for name in names:
            # No entry and no condition may see the words of a name.
            folded[name.start : name.stop] = [self._stand_in.lower()] * len(name)
        return words._replace(
            places=[place for place in words.places if place not in inner],
            folded=folded,
            names=tuple(StandIn(name, name.start, self._stand_in) for name in names),
        )

    def _names(self, words: Words, tag_of: Callable[[int], str]) -> Iterator[range]:
        def is_ordinary(i: int) -> bool:
            return words.folded[i] in self._ordinary or tag_of(i).lower().startswith(self._tags)

        # A message often opens with a placeholder for its subject, which the tagger cannot know.
        opening = words.places[:2]
        is_unknown = opening == [0, 1] and is_placeholder(words.tokens[0].text)
        if is_unknown and tag_of(1).startswith(FINITE):
            yield range(1)

        for run in capitalised_runs(words.tokens):
            # Only a capital that its place does not explain shows anything.
            opens = is_opening(words.tokens, run.start)
            telling = run[1:] if opens else run
            if not any(map(is_ordinary, telling)) or self._is_in_title(words, run):
                continue
            name = self._from_opening(words, run) if opens else run
            if name:
                yield name

    def _given_names(self, words: Words, tag_of: Callable[[int], str]) -> Iterator[range]:
        """The given names that the tagger takes for other words."""
        if self._given.isdisjoint(words.folded):
            return
        for i in words.places:
            form = words.folded[i]
            if form not in self._given or not words.tokens[i].text.istitle():
                continue
            opens = is_opening(words.tokens, i)
            name = self._with_surname(words, i, tag_of) if opens else range(i, i + 1)
            is_described = not opens and tag_of(i - 1).startswith(("DET", "ADJ"))  # een Noor
            if is_described or all(tag_of(own) == NAME for own in name):
                continue
            is_shown = not (opens or self._is_in_title(words, name))
            if is_shown or form not in self._doubtful or self._is_subject(words, name[-1], tag_of):
                yield name

    def _is_subject(self, words: Words, word: int, tag_of: Callable[[int], str]) -> bool:
        """Whether a verb follows. The tagger may take that of *Grace skied* for a participle."""
        is_sentence = words.folded[-1] == "." and word + 3 < len(words.folded)
        verbs = (*FINITE, PARTICIPLE) if is_sentence else FINITE
        return word + 1 < len(words.folded) and tag_of(word + 1).startswith(verbs)

    def _with_surname(self, words: Words, given: int, tag_of: Callable[[int], str]) -> range:
        """A given name with its surname: *Roos de Bakker*, and *Will Young* before a verb."""
        particles = takewhile(self._particles.__contains__, words.folded[given + 1 : -1])
        surname = given + 1 + len(list(particles))
        if surname > given + 1:
            has_surname = words.tokens[surname].text.istitle()
        else:
            is_doubtful = words.folded[given] in self._doubtful
            has_verb = is_doubtful and self._is_subject(words, surname, tag_of)
            has_surname = has_verb and self._is_surname(words, surname)
        return range(given, surname + 1 if has_surname else given + 1)

    def _is_surname(self, words: Words, word: int) -> bool:
        """*Will Young came* has one, but not *Will Young come?* or *Hope Tom is well*."""
        text = words.tokens[word].text
        is_name = len(text) > 1 and text.istitle() and words.folded[word] not in self._given
        return is_name and words.folded[-1] != "?"

    def _is_in_title(self, words: Words, run: range) -> bool:
        first, end = next(own for own in sentence_ranges(words.tokens) if run.start < own[1])
        return is_title(words.tokens[first:end], self._minor)

    def _from_opening(self, words: Words, run: range) -> range | None:
        """The name in a run whose first word would have a capital anyway.

        That word belongs to *Doe Maar zong* and to *Nooit Meer Slapen is een roman*, but not to
        *Toen Doe Maar zong*. A label, or its value, is in title case: *Error: File Not Found*.
        """
        padded = ["", *words.folded, ""]
        before, after = padded[run.start], padded[run.stop + 1]
        if before in _QUOTES and after in _QUOTES:
            return run
        if before == ":" or not is_word(after):
            return None
        starts_name = len(run) == 2 or words.folded[run.start] in self._cues
        return run if starts_name else run[1:]
