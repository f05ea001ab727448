"""Folding a derivation into its term."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import PARTICLE, SOMEONE, VERBAL
from cgneg.logic import operators as op
from cgneg.logic.categories import SCHEMA
from cgneg.logic.evaluation import Value, applied, curried, program, reflect, reify
from cgneg.logic.queries import operator_call
from cgneg.logic.terms import AND, PROPERTY, App, Arrow, Const, E, T, Term, Type
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, union
from cgneg.parsing.dependencies import FILLER, FLAT, Dependencies
from cgneg.parsing.derivations import Branch, Derivation, Leaf, Node, head_word, leaves
from cgneg.semantics.composition.constant_names import ConstantNames
from cgneg.semantics.composition.joins import NO_WORD, Joins, under_operator
from cgneg.semantics.composition.lifting import lifted_negations
from cgneg.semantics.composition.senses import Senses
from cgneg.text.tokens import Token

MENTION = Const("mention", PROPERTY)
NOTHING_SAID = Const(SOMEONE.name, T)

Change = Callable[[Value], Value]


class Composed(NamedTuple):
    term: Term
    names: set[str]  # of the words and operators in it, so that no later step need search it


class Composer:
    """Makes the terms of one lexicon's derivations."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.senses, self.joins = lexicon, Senses(lexicon), Joins(lexicon)
        self.particle_follows = "last" in lexicon.members("particle-place")
        self.constant_names = ConstantNames(lexicon)
        self.progressive = lexicon.members("progressive")

    def compose(
        self, derivation: Derivation, tree: Dependencies, tokens: Sequence[Token]
    ) -> Composed:
        """The term of a sentence. That of fragments is the conjunction of theirs."""
        fold = _Fold(self, tokens)
        fold.move_phrases(derivation, tree)
        if derivation.root:
            return Composed(fold.sentence(derivation), fold.names)
        strays = [cue for cue, _ in derivation.strays]
        said = [fold.fragment(piece) for piece in derivation.pieces if piece not in strays]
        clauses: list[Term] = [operator_call(op.CLAUSE, term) for term in reversed(said)]
        term = reduce(lambda q, p: App(AND, (p, q)), clauses) if clauses else NOTHING_SAID
        return Composed(term, fold.names)

    def phrase(self, node: Node) -> Term:
        """The term of any part of a derivation."""
        return reify(_Fold(self).whole(node), self.joins.type_of(node.category))

    def negates(self, leaf: Leaf) -> bool:
        """Whether this word's term has a negation."""
        return self.senses.of(leaf).negates


class _Fold:
    """One pass over one derivation, from the top down.

    On the way down, a phrase leaves notes for its head word: a particle or the rest of a name
    for its lemma, and the tokens of silent words. Each note is kept by the head's token index.
    """

    def __init__(self, composer: Composer, tokens: Sequence[Token] = ()) -> None:
        self.composer, self.sense, self.joins = composer, composer.senses.of, composer.joins
        self.tokens = tokens
        self.names: set[str] = set()
        self.borrowed: dict[int, TokenSet] = {}
        self.prefixes: dict[int, str] = {}
        self.suffixes: dict[int, str] = {}
        self.continued: set[int] = set()  # the first words of names and fixed phrases
        self.changes: dict[int, list[Change]] = defaultdict(list)
        self.moved: set[int] = set()  # the heads of phrases that add nothing where they stand
        self.auxiliaries: set[int] = set()  # verbs that add no predicate here, though they can

    def move_phrases(self, derivation: Derivation, tree: Dependencies) -> None:
        """Note what is said of another word than its neighbour.

        That is a negation out of place or lifted to a higher verb, and an extraposed clause.
        """
        for cue, verb in derivation.strays:
            negation = Const(op.NOT, op.TYPES[op.NOT], cue.tokens)
            arity = self.joins.arity(verb.category)
            self.changes[verb.head].append(partial(under_operator, negation, arity=arity))
        for cue, verb in lifted_negations(tree, self.composer.lexicon):
            arity = self.joins.arity(verb.category)
            self.changes[verb.head].append(partial(_lifted, self.value(cue), arity))
            self.moved.add(cue.head)
        progressive = self.composer.progressive
        for marker in derivation.leaves:
            if marker.lemma in progressive and tree.roles[marker.head] == VERBAL:
                self.auxiliaries.add(tree.heads[marker.head])
        for phrase, noun in tree.linked:
            self.changes[noun].append(partial(_restricted, self.value(phrase)))
            self.moved.add(phrase.head)

    def sentence(self, derivation: Derivation) -> Term:
        """The term of a derivation that has a root."""
        (tree,), root = derivation.pieces, derivation.root
        assert root
        value = self.joins.shifted(self.value(tree), derivation.root_shifts)
        if root.term:
            term: Term = program(root.term)(NO_WORD)(value)
            return term
        return as_sentence(value, self.joins.type_of(root.category))

    def fragment(self, node: Node) -> Term:
        """Any phrase as a sentence."""
        if self._is_silent(node):
            return App(MENTION, (Const(leaves(node)[0].lemma, E, node.tokens),))
        return as_sentence(self.whole(node), self.joins.type_of(node.category))

    def whole(self, node: Node) -> Value:
        """The value of a phrase. A coordinator that has met no conjunct is one of sentences."""
        value = self.value(node)
        return value(None) if node.category.atom.name == SCHEMA else value

    def value(self, node: Node) -> Value:
        """The value of a phrase: a term, or a Python function of its arguments' values."""
        if type(node) is Leaf:
            return self._word(node)
        step = node.step
        if step.forward:
            functor, argument = node.left, node.right
        else:
            functor, argument = node.right, node.left
        if step.is_adjunct:
            if step.slot.label == FLAT:
                self._continue_name(argument.head, functor)
            if step.slot.label == FLAT or functor.head in self.moved:
                return self.joins.shifted(self.value(argument), step.argument_shifts)
        if step.role == PARTICLE:
            self._add_particle(_taker_of_particle(functor).head, argument)
        elif step.role == FILLER or self._is_silent(functor):
            self._hand_on(functor.head, argument.head, functor.tokens)
        elif step.role == VERBAL and type(functor) is Branch:
            # The do of "did not see" is silent, though it has met its negation.
            verb = head_word(functor)
            if self.sense(verb).is_silent:
                self._hand_on(functor.head, argument.head, verb.tokens)
        join = self.joins.of(step)
        self.names |= join.constants
        return join.combine(self.value(functor), self.value(argument))

    def _word(self, leaf: Leaf) -> Value:
        sense, at = self.sense(leaf), leaf.head
        lemma = self._name(leaf, is_part=at in self.continued)
        if at in self.auxiliaries and lemma in self.composer.lexicon.members("tense-auxiliary"):
            lemma = op.AUXILIARY
        elif at in self.prefixes or at in self.suffixes:
            lemma = self.prefixes.get(at, "") + lemma + self.suffixes.get(at, "")
        self.names.add(lemma)
        self.names |= sense.constants
        tokens = leaf.tokens | self.borrowed[at] if at in self.borrowed else leaf.tokens
        value = sense.run((lemma, tokens))
        if at in self.changes:
            for change in self.changes[at]:
                value = change(value)
        return value

    def _name(self, leaf: Leaf, is_part: bool) -> str:
        if not self.tokens:
            return leaf.lemma
        names, form = self.composer.constant_names, self.tokens[leaf.head].text
        return names.of_part(leaf, form) if is_part else names.of_word(leaf, form)

    def _is_silent(self, node: Node) -> bool:
        while type(node) is Branch:
            if node.step.slot.label != FLAT:
                return False
            node = node.argument
        return self.sense(node).is_silent

    def _lend(self, word: int, tokens: TokenSet) -> None:
        self.borrowed[word] = self.borrowed.get(word, NO_TOKENS) | tokens

    def _hand_on(self, silent: int, word: int, tokens: TokenSet) -> None:
        """Give a word the tokens of a silent one, and the particle that was noted for that."""
        self._lend(word, tokens | self.borrowed.get(silent, NO_TOKENS))
        if silent in self.prefixes:
            self.prefixes[word] = self.prefixes[silent] + self.prefixes.get(word, "")

    def _continue_name(self, word: int, rest: Node) -> None:
        self._lend(word, rest.tokens)
        continued = "".join(f"_{self._name(part, is_part=True)}" for part in leaves(rest))
        self.continued.add(word)
        self.suffixes[word] = continued + self.suffixes.get(word, "")

    def _add_particle(self, verb: int, particle: Node) -> None:
        """*Belt op* is opbellen, and *gives up* is give_up."""
        parts = [part for part in leaves(particle) if self.sense(part).is_silent]
        self._lend(verb, union(part.tokens for part in parts))
        lemmas = [part.lemma for part in parts]
        is_infinitive = len(parts) == 1 and parts[0].tag == "VERB.inf"  # laten_weten
        if self.composer.particle_follows or is_infinitive:
            self.suffixes[verb] = "_".join(["", *lemmas]) + self.suffixes.get(verb, "")
        else:
            # Te maken hebben and laten weten are not written as one word.
            is_phrase = len(parts) > 1 or any(
                "_" in p.lemma or p.tag.startswith("VERB") for p in parts
            )
            prefix = "_".join([*lemmas, ""]) if is_phrase else "".join(lemmas)
            self.prefixes[verb] = prefix + self.prefixes.get(verb, "")


def _taker_of_particle(phrase: Node) -> Leaf:
    """The word that asks for a particle. In *op moet bellen* it is not the head of the verbs."""
    head = head_word(phrase)
    words = (head, *leaves(phrase))
    takers = (word for word in words if any(s.label == PARTICLE for s in word.category.slots))
    return next(takers, head)


def _lifted(cue: Value, arity: int, verb: Value) -> Value:
    """A cue's own term, which is for verb phrases, over the whole of a verb's clause."""
    return curried(arity, lambda args: cue(lambda _: applied(verb, args))(SOMEONE))


def _restricted(extraposed: Value, noun: Value) -> Value:
    """A noun, or a noun phrase, with the property that an extraposed phrase gives it."""
    if callable(noun):
        return lambda x: App(AND, (noun(x), extraposed(x)))
    return operator_call(op.SUCH, noun, reify(extraposed, PROPERTY))


def as_sentence(value: Value, type_: Type) -> Term:
    """Any value as a sentence: what it still wants is left unsaid."""
    while isinstance(type_, Arrow):
        value = value(reflect(SOMEONE._replace(type=type_.argument), type_.argument))
        type_ = type_.result
    term: Term = value
    return term if type_ == T else App(MENTION, (term,))
