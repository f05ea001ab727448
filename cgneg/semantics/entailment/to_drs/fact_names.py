"""The name and the word class that each constant of a term has as a fact."""

from collections import defaultdict
from collections.abc import Iterator

from cgneg.logic.terms import Const, E, T, arrow
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, count_tokens, last_token, members, union
from cgneg.semantics.entailment.drs import Kind
from cgneg.semantics.entailment.to_drs.known_lemmas import is_noun
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold

THAN = " than"  # ends the name of a comparative: in WordNet, larger is a kind of large
_VERB_MARK = "to "  # before the name of a verb that has no token to show its word class


def unspoken_verb(lemma: str, places: int) -> Const:
    """A verb that is drawn without being said, as *contain* is for *sugar-free*."""
    return Const(_VERB_MARK + lemma, arrow(*[E] * places, T))


class FactNames:
    """What the tagger says of the words of one sentence."""

    def __init__(self, sentence: TaggedSentence) -> None:
        self._sentence = sentence
        self._tagged: dict[str, TokenSet] = defaultdict(int)
        self.nouns = self._lacked = NO_TOKENS  # the second has a noun inside it: *childless*
        for leaf in filter(None, sentence.tree.leaves):
            self._tagged[leaf.tag] |= leaf.tokens
            if is_noun(leaf):
                self.nouns |= leaf.tokens
            elif leaf.entry.affix and leaf.entry.affix[1]:
                self._lacked |= leaf.tokens
        self._compared = self.tagged("ADJ.cmp", "ADV.cmp")

    def tagged(self, *tags: str) -> TokenSet:
        """The tokens that have one of these tags."""
        return union(self._tagged.get(tag, NO_TOKENS) for tag in tags)

    def name(self, head: Const) -> str:
        """The name of a constant's fact."""
        name = fold(self._verb_of_participle(head) or head.name.removeprefix(_VERB_MARK))
        if name.endswith(THAN):
            return name
        if compared := head.tokens & self._compared:
            leaf = self._sentence.tree.leaves[last_token(compared)]
            return (fold(leaf.lemma) if leaf and "_" not in name else name) + THAN
        if count_tokens(head.tokens) > 1 and not head.tokens & self.nouns:  # thuiszijn is thuis
            return min(self._without_copula(name, head), default=name)
        return name

    def _without_copula(self, name: str, head: Const) -> Iterator[str]:
        """The particle of a verb whose other part is only *be*."""
        sentence = self._sentence
        has_particle = any(sentence.tree.roles[index] == "prt" for index in members(head.tokens))
        for copula in sentence.lexicon.members("copula") if has_particle else ():
            if name.endswith(copula) or name.startswith(f"{copula}_"):
                yield name.removesuffix(copula).removeprefix(f"{copula}_")

    def _verb_of_participle(self, head: Const) -> str | None:
        """A *barking* dog is one that barks, though the term keeps the participle's form."""
        if not head.tokens & self._tagged["VERB.ger"] or head.tokens & self.nouns:
            return None
        leaf = self._sentence.tree.leaves[last_token(head.tokens & self._tagged["VERB.ger"])]
        if leaf and head.name.startswith(leaf.lemma) and "_" not in head.name:
            return leaf.lemma
        return None

    def kind(self, head: Const) -> Kind:
        """The word class of a constant. The copula that shares its tokens does not count."""
        sentence = self._sentence
        if head.tokens & self.nouns or head.name in sentence.lexicon.members("person"):
            return Kind.NOUN
        if head.tokens & self._lacked and head.name not in sentence.lexicon.members("with"):
            return Kind.NOUN
        if head.name.startswith(_VERB_MARK):
            return Kind.VERB
        for index in members(head.tokens & sentence.verbs):
            leaf = sentence.tree.leaves[index]
            if leaf and leaf.lemma in head.name:
                return Kind.VERB
        return Kind.QUALITY
