"""What the lexicon and the tagger say of the words of one sentence."""

from collections import defaultdict
from functools import cached_property, lru_cache
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.patterns import matcher_of
from cgneg.lexicon.shapes import BEING
from cgneg.logic.queries import constant_names, is_call
from cgneg.logic.terms import App, Const, Lam, Term, constants_in, subterms
from cgneg.logic.token_sets import (
    NO_TOKENS,
    TokenSet,
    first_token,
    last_token,
    members,
    token_range,
    token_set,
    union,
)
from cgneg.semantics.entailment.drs import Fact, Kind
from cgneg.semantics.entailment.knowledge import knowledge_of
from cgneg.semantics.entailment.to_drs import amounts
from cgneg.semantics.entailment.to_drs.fact_names import FactNames
from cgneg.semantics.entailment.to_drs.term_parts import LISTS, restrictor_of
from cgneg.semantics.entailment.to_drs.verb_groups import VerbGroups
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.semantics.signatures import (
    DENIED,
    Complement,
    Signature,
    SignedWord,
    signature_of,
    signed_words,
)
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold

# The `%class` names that are looked for. docs/entailment.md says what each does.
_OF_MODALS = ("may-be", "must-be", "cannot-be", "permitting", "advising", "looking-back")
_OF_CLAUSES = ("idle", "excepting", "nonveridical", "intensional", "far-from", "replacing")
_OF_TIME = ("earlier", "upcoming", "lasting", "not-yet", "now", "afterwards", "counterfactual")
_OF_PHRASES = ("exception", "jointly", "grading", "unique", "complementary", "partitive")
_OF_PAIRS = (
    "equating",
    "exactly-as",
    "each-member",
    "excessive",
    "sufficing",
    "beside-denial",
    "until-now",
)
_OF_UNIVERSALS = ("free-choice", "freely-chosen", "averse", "lacking", "tested-for")
CLASSES = (
    *amounts.CLASSES,
    *_OF_MODALS,
    *_OF_CLAUSES,
    *_OF_TIME,
    *_OF_PHRASES,
    *_OF_UNIVERSALS,
    *_OF_PAIRS,
)


class Lexeme(NamedTuple):
    """What is known of one constant of the term."""

    name: str  # of its fact
    kind: Kind
    written: str  # without the auxiliaries that share its tokens
    is_idle: bool  # it adds no fact: it is part of an amount, or a word such as *wel*
    is_vague: bool  # the noun in a word such as *iets* or *ergens*, or a noun like it
    is_content: bool  # it tells one description from another

    def as_fact(self) -> Fact:
        """The word alone, with no arguments, for comparing with other words."""
        return Fact(self.name, self.kind, ("", ""))


@lru_cache(1 << 14)
def _sets_with(lexicon: Lexicon, word: str) -> frozenset[str]:
    """The names of the sets that have a word."""
    marked = matcher_of(lexicon).with_sets([fold(word)])
    return frozenset(name.strip("<>") for name in marked if name.startswith("<"))


def _names(sentence: TaggedSentence) -> list[frozenset[str]]:
    """What patterns may call each token. Only verbs go by their lemma: *meer* is not *veel*."""
    names, matcher = list(sentence.names), matcher_of(sentence.lexicon)
    for index, leaf in enumerate(sentence.tree.leaves):
        text = sentence.tokens[index].text
        if leaf and leaf.lemma != text and "VERB" not in names[index]:
            names[index] = matcher.names(text, text, leaf.tag)
    return names


class Vocabulary:
    """The words of a sentence, apart from those `left_out` of this reading."""

    def __init__(self, sentence: TaggedSentence, reading: Term, left_out: TokenSet) -> None:
        self.sentence, self._reading = sentence, reading
        self.members = sentence.lexicon.members
        self.knowledge = knowledge_of(sentence.lexicon)
        self._clues = Clues(sentence.tokens, sentence.tree, sentence.lexicon)
        self.verbs = VerbGroups(sentence)
        self._fact_names = FactNames(sentence)
        self.tagged, self.nouns = self._fact_names.tagged, self._fact_names.nouns
        self._superlative = self.tagged("ADJ.sup", "ADV.sup")

        found = matcher_of(sentence.lexicon).in_classes(CLASSES, _names(sentence), sentence.clause)
        matches = [match for match in found if not match.tokens & left_out]
        self._classes: dict[str, TokenSet] = defaultdict(int)
        for name, tokens in matches:
            self._classes[name] |= tokens
        counting = [match for match in matches if match.tokens & ~self.tokens_in("idle")]
        self.amounts = amounts.amounts_in(sentence, reading, counting, self.knowledge)

        self.constant_names = constant_names(reading)
        self._tokens: dict[int, tuple[Term, TokenSet]] = {}  # the term keeps its identity alive
        self.floating = self._floating_tokens(reading)
        self.speaks_of_occasions = not self.constant_names.isdisjoint(self.members("occasion"))
        self._lexemes: dict[Const, Lexeme] = {}

    def _floating_tokens(self, reading: Term) -> TokenSet:
        """The words of the phrases that may take scope over more than the term gives them."""
        tokens = union(adverb.tokens for adverb in self.amounts.adverbs)
        tokens |= self.amounts.individuals
        if not self.constant_names.isdisjoint(LISTS):
            lists = [self.tokens_of(x) for x in subterms(reading) if is_call(x, *LISTS)]
            # Variables with only a comma between them have no token to be found by.
            tokens |= union(lists) if all(lists) else self.tokens_of(reading)
        return tokens

    def tokens_of(self, term: Term) -> TokenSet:
        """The tokens of a term's worked out once for each part."""
        if isinstance(term, Lam):
            return self.tokens_of(term.body)
        if not isinstance(term, App):
            return term.tokens if isinstance(term, Const) else NO_TOKENS
        if id(term) not in self._tokens:
            self._tokens[id(term)] = term, union(map(self.tokens_of, (term.head, *term.args)))
        return self._tokens[id(term)][1]

    def word(self, head: Const) -> Lexeme:
        if head not in self._lexemes:
            self._lexemes[head] = self._lexeme(head)
        return self._lexemes[head]

    def _lexeme(self, head: Const) -> Lexeme:
        written = self.spelt(head.tokens & ~self.verbs.auxiliaries or head.tokens)
        idle = self.amounts.tokens | self.tokens_in("idle")
        is_idle = bool(head.tokens) and not head.tokens & ~idle
        is_vague = head.name == BEING.name or self.in_set(head, "vague")
        is_word = (head.name[0].isalnum() and head.name != "ι") or head.name in ("¬", "∨", "∀")
        is_content = is_word and not (is_idle or is_vague or self.in_set(head, "of"))
        name, kind = self._fact_names.name(head), self._fact_names.kind(head)
        return Lexeme(name, kind, written, is_idle, is_vague, is_content)

    def name(self, head: Const) -> str:
        return self.word(head).name

    def kind(self, head: Const) -> Kind:
        return self.word(head).kind

    def written(self, head: Const) -> str:
        return self.word(head).written

    def first_synonym(self, head: Const) -> str:
        """One name for all the words that the lexicon makes equal to this one."""
        return min(self.knowledge.concept(fold(head.name), Kind.LOGICAL).kinds)

    def is_idle(self, head: Const) -> bool:
        return self.word(head).is_idle

    def tokens_in(self, class_name: str) -> TokenSet:
        return self._classes.get(class_name, NO_TOKENS)

    def in_class(self, head: Const, class_name: str) -> bool:
        return bool(head.tokens & self.tokens_in(class_name))

    def in_set(self, head: Const, *set_names: str) -> bool:
        return not _sets_with(self.sentence.lexicon, head.name).isdisjoint(set_names)

    def spelt(self, tokens: TokenSet) -> str:
        return self.sentence.words(tokens)

    @cached_property
    def _signed(self) -> tuple[SignedWord, ...]:
        return signed_words(self.sentence)

    def signature(self, head: Const, *complements: Complement) -> Signature | None:
        return signature_of(self._signed, head.tokens, *complements)

    def signed_tokens(self, head: Const) -> TokenSet:
        """The words that give a verb its signature together: *probeert tevergeefs*."""
        return union(word.tokens for word in self._signed if word.word & head.tokens)

    @cached_property
    def breaks(self) -> TokenSet:
        """The marks between the parts of a note."""
        return token_set([i for i, x in enumerate(self.sentence.tokens) if x.text in (";", ":")])

    @cached_property
    def has_verbless_denial(self) -> bool:
        """Whether no verb stands with the first negation, before a colon or a semicolon."""
        sentence = self.sentence
        cues, breaks = sentence.marked("<cue>"), self.breaks
        opening = token_range(0, first_token(breaks)) if breaks else NO_TOKENS
        is_note = not sentence.verbs & opening and not cues & ~opening
        return bool(cues) and (not sentence.verbs or is_note)

    @cached_property
    def may_seek(self) -> bool:
        """Whether some word's argument need not exist."""
        words = self.members("missing") | self.members("averting")
        return bool(self.tokens_in("intensional")) or not self.constant_names.isdisjoint(words)

    @cached_property
    def has_denying_verb(self) -> bool:
        return any(word.signature.if_asserted == DENIED for word in self._signed)

    @cached_property
    def governed_prepositions(self) -> TokenSet:
        """The words that may bring in the object of another: the *van* of *afzien van*."""
        listed = self.sentence.marked("<governed>") if self.tokens_in("averse") else NO_TOKENS
        return union(word.tokens for word in self._signed) | self.tokens_in("lacking") | listed

    def parted(self, head: Const) -> tuple[Const, Const] | None:
        """The verb and the preposition of a constant such as `denken_aan` or `bespelen`."""
        verb, _, preposition = head.name.rpartition("_")
        is_listed = f"{verb}+{preposition}" in self.members("prepositional")
        if head.name in self.knowledge.applicatives:
            verb, preposition = self.knowledge.applicatives[head.name]
        elif not is_listed or self.knowledge.is_written(head.name):  # beschikken_over = hebben
            return None
        return head._replace(name=verb), head._replace(name=preposition, tokens=NO_TOKENS)

    def is_cue(self, head: Const) -> bool:
        """Whether the constant comes from a word that negates, as the `at` of *nowhere* does."""
        return any("<cue>" in self.sentence.names[index] for index in members(head.tokens))

    def is_being(self, phrase: Term) -> bool:
        """Whether a noun phrase, or the one that binds a variable, names a person or an animal."""
        named = restrictor_of(phrase, self._reading) or phrase
        is_someone = any(
            self.in_set(word, "person", "personal") for word in constants_in(named)[:1]
        )
        return is_someone or self._clues.sort(named) is Sort.BEING

    def is_plural(self, phrase: Term) -> bool:
        noun = self._clues.head_word(phrase)
        return noun is not None and self._clues.tag(noun) == "NOUN.pl"

    def is_time(self, phrase: Term) -> bool:
        return self._clues.sort(restrictor_of(phrase, self._reading) or phrase) is Sort.TIME

    def is_participle(self, head: Const) -> bool:
        return bool(head.tokens & self.verbs.participles)

    def is_affixed_participle(self, head: Const) -> bool:
        return self.is_participle(head) and self._is_affixed(head.tokens)

    def _is_affixed(self, tokens: TokenSet) -> bool:
        leaves = (self.sentence.tree.leaves[index] for index in members(tokens))
        return any(leaf and leaf.entry.affix for leaf in leaves)

    def is_adjective(self, head: Const) -> bool:
        """Whether the constant is an adjective, and not the *with* inside *aimless*."""
        is_tagged = head.tokens & self.tagged("ADJ", "ADJ.cmp", "ADJ.sup")
        return bool(is_tagged) and not self.in_set(head, "with")

    def is_active_verb(self, head: Const) -> bool:
        return self.kind(head) is Kind.VERB and not self.is_participle(head)

    def is_superlative(self, head: Const) -> bool:
        return bool(head.tokens & self._superlative) or self.in_set(head, "ranking")

    def is_contrary(self, cue: Const, stem: Const) -> bool:
        """Whether an affixed word leaves a middle ground: one may be neither happy nor unhappy."""
        return (
            self._is_affixed(cue.tokens & stem.tokens)
            and not self.in_class(stem, "complementary")
            and not self.in_set(stem, "with")
            and not self.is_participle(stem)
            and not stem.name.endswith(tuple(self.members("complementary-ending")))
            and not fold(self.written(stem)).startswith(tuple(self.members("complementary-prefix")))
        )

    def is_partitive(self, binder: Const, restrictor: Term | None) -> bool:
        """Whether a phrase suggests that there are others, as *some* and *another* do."""
        tokens = binder.tokens if restrictor is None else binder.tokens | self.tokens_of(restrictor)
        return bool(tokens & self.tokens_in("partitive"))

    def adjectival_name(self, head: Const) -> str | None:
        """A participle as it is written, if the lexicon has that as an adjective: *gesloten*."""
        leaf = self.sentence.tree.leaves[last_token(head.tokens)] if head.tokens else None
        affix = leaf.entry.affix if leaf else None
        if not affix and not self.is_participle(head):
            return None
        prefix_length, _ = affix or (0, 0)  # ongetrouwd
        written = fold(self.written(head))[prefix_length:]
        return written if written and self.knowledge.is_opposed(written) else None

    def key(self, *terms: Term) -> str:
        """The content words of these terms, as one text."""
        words = (self.word(head) for term in terms for head in constants_in(term))
        return " ".join(sorted(word.name for word in words if word.is_content))
