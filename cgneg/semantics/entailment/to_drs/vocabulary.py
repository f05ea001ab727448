"""What the lexicon and the tagger say of the words of one sentence."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from cgneg.lexicon.patterns import matcher_of
from cgneg.logic.queries import is_call, tokens_of
from cgneg.logic.terms import App, Const, Term, Var, subterms
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, last_token, members, union
from cgneg.semantics.entailment.drs import Fact, Kind, Tense
from cgneg.semantics.entailment.knowledge import knowledge_of
from cgneg.semantics.entailment.to_drs import amounts
from cgneg.semantics.entailment.to_drs.known_lemmas import is_noun
from cgneg.semantics.entailment.to_drs.term_parts import constants, spine
from cgneg.semantics.signatures import Complement, Signature, SignedWord, signature_of, signed_words
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold

# The `%class` names that are looked for. docs/entailment.md says what each does.
CLASSES = (
    *amounts.CLASSES,
    *("idle", "earlier", "upcoming", "excepting", "exception", "jointly"),
    *(
        "grading",
        "unique",
        "may-be",
        "must-be",
        "cannot-be",
        "permitting",
        "advising",
        "intensional",
        "nonveridical",
    ),
    *("complementary", "partitive"),
)


class Description(NamedTuple):
    """What the words of a noun phrase need to know of each other."""

    noun: str = ""
    key: str = ""  # all of its words. What is not monotone holds only beside the very same ones
    is_privative: bool = False  # a *former minister* is no minister
    is_empty: bool = False  # it has no noun of its own, as the *some* of *some of the dogs*


def _names(sentence: TaggedSentence) -> list[frozenset[str]]:
    """What patterns may call each token. Only verbs go by their lemma: *meer* is not *veel*."""
    matcher = matcher_of(sentence.lexicon)
    return [
        matcher.names(token.text, token.text, leaf.tag) if leaf and "VERB" not in names else names
        for token, leaf, names in zip(
            sentence.tokens, sentence.tree.leaves, sentence.names, strict=True
        )
    ]


class Vocabulary:
    def __init__(self, sentence: TaggedSentence, reading: Term, left_out: TokenSet) -> None:
        self.sentence = sentence
        self.members = sentence.lexicon.members
        self.knowledge = knowledge_of(sentence.lexicon)
        self._tagged: dict[str, TokenSet] = defaultdict(int)
        for leaf in filter(None, sentence.tree.leaves):
            self._tagged[leaf.tag] |= leaf.tokens
        self._nouns = union(x.tokens for x in sentence.tree.leaves if x and is_noun(x))
        self._past = self.tagged("VERB.past", "VERB.past.pl") | sentence.marked("<tenseless>")
        self._present = self.tagged("VERB.pres", "VERB.pres.pl")
        self._participles = self.tagged("VERB.part")
        self._compared = self.tagged("ADJ.cmp", "ADV.cmp")
        self._superlative = self.tagged("ADJ.sup", "ADV.sup")

        matches = matcher_of(sentence.lexicon).in_classes(
            CLASSES, _names(sentence), sentence.clause
        )
        matches = [match for match in matches if not match.tokens & left_out]
        self._classes: dict[str, TokenSet] = defaultdict(int)
        for name, tokens in matches:
            self._classes[name] |= tokens
        self.amounts = amounts.amounts_in(sentence, reading, matches, self.knowledge)

        self.may_float = bool(self.amounts.of_phrases or self.amounts.adverbs) or any(
            is_call(part, "and", "or") for part in subterms(reading)
        )

    def tagged(self, *tags: str) -> TokenSet:
        return union(self._tagged.get(tag, NO_TOKENS) for tag in tags)

    def tokens_in(self, class_name: str) -> TokenSet:
        return self._classes.get(class_name, NO_TOKENS)

    def in_class(self, head: Const, class_name: str) -> bool:
        return bool(head.tokens & self.tokens_in(class_name))

    def in_set(self, head: Const, *set_names: str) -> bool:
        name = fold(head.name)
        return any(name in self.members(set_name) for set_name in set_names)

    def spelt(self, tokens: TokenSet) -> str:
        return self.sentence.words(tokens)

    def written(self, head: Const) -> str:
        """A constant as it is written, without the auxiliaries that share its tokens."""
        return self.spelt(head.tokens & ~self._auxiliaries or head.tokens)

    @cached_property
    def _auxiliaries(self) -> TokenSet:
        return self.sentence.marked("<support>")

    def is_finite(self, clause: Term) -> bool:
        return bool(self.verb_group(clause) & (self._past | self._present))

    def parted(self, head: Const) -> tuple[Const, Const] | None:
        """The verb and the preposition of a constant such as `denken_aan`."""
        verb, _, preposition = head.name.rpartition("_")
        if f"{verb}+{preposition}" not in self.members("prepositional"):
            return None
        return head._replace(name=verb), head._replace(name=preposition, tokens=NO_TOKENS)

    @cached_property
    def _signed(self) -> tuple[SignedWord, ...]:
        return signed_words(self.sentence)

    def signature(self, head: Const, *complements: Complement) -> Signature | None:
        return signature_of(self._signed, head.tokens, *complements)

    def is_participle(self, head: Const) -> bool:
        return bool(head.tokens & self._participles)

    def in_class_within(self, phrase: tuple[Const, tuple[Term, ...]], class_name: str) -> bool:
        """Whether a modifier, or a name that is its object, is in a class."""
        head, args = phrase
        return any(isinstance(x, Const) and self.in_class(x, class_name) for x in (head, *args))

    def is_adjective(self, head: Const) -> bool:
        return bool(head.tokens & self.tagged("ADJ", "ADJ.cmp", "ADJ.sup"))

    def is_active_verb(self, head: Const) -> bool:
        return self.kind(head) is Kind.VERB and not self.is_participle(head)

    def is_contrary(self, cue: Const, stem: Const) -> bool:
        """Whether an affixed word leaves a middle ground: one may be neither happy nor unhappy."""
        leaves = (self.sentence.tree.leaves[index] for index in members(cue.tokens & stem.tokens))
        is_affixed = any(leaf and leaf.entry.affix for leaf in leaves)
        return is_affixed and not self.in_class(stem, "complementary") and stem.name != "met"

    def is_partitive(self, binder: Const, restrictor: Term | None) -> bool:
        """Whether a phrase suggests that there are others, as *some* and *another* do."""
        tokens = binder.tokens if restrictor is None else binder.tokens | tokens_of(restrictor)
        return bool(tokens & self.tokens_in("partitive"))

    def verb_group(self, clause: Term) -> TokenSet:
        """The tokens of the main verb of a clause, and of its auxiliaries."""
        *layers, core = spine(clause)
        tokens = union(tokens_of(part.head) for part in (*layers, core) if isinstance(part, App))
        if is_call(core, "∧", "∨"):
            tokens |= self.verb_group(core.args[0])
        return tokens & self.sentence.verbs

    def is_comparative(self, head: Const) -> bool:
        return bool(head.tokens & self._compared)

    def is_superlative(self, head: Const) -> bool:
        return bool(head.tokens & self._superlative) or self.in_set(head, "ranking")

    def kind(self, head: Const) -> Kind:
        """The word class of a constant. The copula that shares its tokens does not count."""
        if head.tokens & self._nouns or head.name in self.members("person"):
            return Kind.NOUN
        verbs = members(head.tokens & self.sentence.verbs)
        leaves = (self.sentence.tree.leaves[index] for index in verbs)
        is_verb = any(leaf and leaf.lemma in head.name for leaf in leaves)
        return Kind.VERB if is_verb else Kind.QUALITY

    def name(self, head: Const) -> str:
        """A comparative is kept out of WordNet, where *larger* is a kind of *large*."""
        name = fold(head.name)
        return f"{name} than" if self.is_comparative(head) else name

    def adjectival_name(self, head: Const) -> str | None:
        """A participle as it is written, if the lexicon has that as an adjective: *gesloten*."""
        written = fold(self.written(head))
        leaf = self.sentence.tree.leaves[last_token(head.tokens)] if head.tokens else None
        if leaf and leaf.entry.affix:  # ongetrouwd
            written = written[leaf.entry.affix[0] :]
        elif not self.is_participle(head):
            return None
        return written if written and self.knowledge.is_opposed(written) else None

    def word_fact(self, head: Const) -> Fact:
        """The word alone, with no arguments, for comparing with other words."""
        return Fact(self.name(head), self.kind(head), ("", ""))

    def tense(self, verbs: TokenSet, inherited: Tense, is_state: bool = False) -> Tense:
        """The tense of a verb group. A participle after *have* is past, unless it names a state."""
        if verbs & self._past:
            return Tense.PAST if verbs & self._past & ~self._bare else Tense.PAST | Tense.PRESENT
        if verbs & self._participles and not is_state and verbs & self._perfect:
            return Tense.PAST
        return Tense.PRESENT if verbs & self._present else inherited

    @cached_property
    def _bare(self) -> TokenSet:
        """The past forms that do not show it, as *put* and *read*."""
        leaves = (self.sentence.tree.leaves[index] for index in members(self._past))
        return union(x.tokens for x in leaves if x and x.lemma == self.spelt(x.tokens))

    @cached_property
    def _perfect(self) -> TokenSet:
        return self.sentence.marked("<perfect>")

    def key(self, *terms: Term) -> str:
        """The words of these terms, as one text."""
        words = (x for term in terms for x in constants(term) if self.is_content(x))
        return " ".join(sorted(self.name(word) for word in words if not self.in_set(word, "of")))

    def is_content(self, head: Const) -> bool:
        """Whether the constant tells one description from another."""
        is_word = head.name[0].isalnum() and head.name != "ι"
        return (is_word or head.name in "¬∨∀") and not (self.is_idle(head) or self.is_vague(head))

    def is_idle(self, head: Const) -> bool:
        """Whether the constant adds no fact: it is part of an amount, or a word such as *wel*."""
        idle = self.amounts.tokens | self.tokens_in("idle")
        return bool(head.tokens) and not head.tokens & ~idle

    def is_vague(self, head: Const) -> bool:
        """Whether this is the noun in a word such as *iets* or *ergens*, or a noun like it."""
        return head.name == "being" or self.in_set(head, "vague")

    def described(self, var: Var, restrictor: Term | None) -> Description:
        if restrictor is None:
            return Description(is_empty=True)
        said = [
            part.head
            for part in subterms(restrictor)
            if isinstance(part, App) and isinstance(part.head, Const) and part.args == (var,)
        ]
        own = list(filter(self.is_content, said))
        nouns = [self.name(word) for word in own if self.kind(word) is Kind.NOUN]
        words = constants(restrictor)
        is_privative = any(self.in_set(word, "privative") for word in own) or any(
            self.in_set(word, "imitation") and word not in own for word in words
        )
        is_empty = not own or (not nouns and own != said)
        return Description(" ".join(nouns), self.key(restrictor), is_privative, is_empty)
