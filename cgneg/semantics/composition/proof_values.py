"""The term of a proof in the Lambek calculus: an elimination applies, an introduction abstracts."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from string import ascii_lowercase

from cgneg.errors import LimitError
from cgneg.lexicon.entries import Entry, Root
from cgneg.logic import operators as op
from cgneg.logic.categories import Atom, semantic_type
from cgneg.logic.evaluation import Value, applied, curried, program, reflect, reify
from cgneg.logic.lambek import deductions
from cgneg.logic.lambek.category_formulas import (
    category_for,
    formula_value,
    joined_value,
    layers_of,
    product_free,
)
from cgneg.logic.lambek.deductions import Deduction
from cgneg.logic.lambek.sequents import Compound, Formula, final_result, is_functor, is_product
from cgneg.logic.queries import constant_names, is_call, operator_call, rewritten
from cgneg.logic.terms import (
    App,
    Const,
    Term,
    Type,
    abstract,
    arrow,
    canonical,
    fresh,
    type_of,
    unanchored,
)
from cgneg.logic.token_sets import TokenSet
from cgneg.parsing.calculus.word_formulas import WordSense
from cgneg.parsing.calculus.word_trees import is_modifier, is_raised
from cgneg.parsing.derivations import Leaf
from cgneg.semantics.composition.composer import Composed, Composer, as_sentence
from cgneg.semantics.composition.joins import NO_WORD
from cgneg.semantics.spine import modifies_sentence

Assumed = Mapping[int, Value]  # the values of the hypotheses, by their numbers
MAX_APPLICATIONS = 5_000  # of a word to an argument
_DOMAINS = (op.CLAUSE, op.CONJUNCT)


def compose_proof(proof: Deduction, root: Root, composer: Composer) -> Composed:
    """The term of a sentence."""
    value = _Evaluation(composer).value(proof, {})
    if root.term:
        term: Term = program(root.term)(NO_WORD)(value)
    else:
        term = as_sentence(value, composer.joins.type_of(root.category))
    return Composed(term, set(constant_names(term)))


def term_of_step(step: Deduction, composer: Composer) -> Term:
    """The term of any step of a proof. A hypothesis that is still open is v1, v2 and so on."""
    evaluation = _Evaluation(composer)
    return without_idle_domains(evaluation.term(evaluation.value(step, {}), step.formula))


def meaning_of_step(composer: Composer, step: Deduction) -> Term:
    """What two proofs share if no reading tells them apart."""
    return unanchored(canonical(term_of_step(step, composer)))


class _Evaluation:
    """The making of one term.

    Coordinated quantifiers each copy the rest of their sentence, so the work is counted.
    """

    def __init__(self, composer: Composer) -> None:
        self.composer = composer
        self._applications = 0

    def value(self, step: Deduction, assumed: Assumed) -> Value:
        parts = (self.value(part, assumed) for part in step.parts)
        match step.rule:
            case deductions.WORD:
                return self._word(step.origin)
            case deductions.HYPOTHESIS if step.number in assumed:
                return assumed[step.number]
            case deductions.HYPOTHESIS:
                return self._named(step)
            case deductions.OVER_E | deductions.UNDER_E:
                return self.value(step.functor, assumed)(self.value(step.argument, assumed))
            case deductions.OVER_I | deductions.UNDER_I:
                return lambda x: self.value(step.parts[0], {**assumed, step.number: x})
            case deductions.RULE:
                return self.composer.joins.shifted(next(parts), [step.origin])
            case deductions.PRODUCT_I:
                return list(parts)
        left, right = next(parts)
        return left if step.rule == deductions.FIRST else right

    def _word(self, sense: WordSense) -> Value:
        leaf, formula, schema = sense
        if schema:
            return self.composer.senses.of(leaf).run((leaf.lemma, leaf.tokens))(schema)
        entries = self.composer.lexicon.parts_of(leaf.entry)
        parts = [
            self._with_domains(formula_value(self._entry_value(leaf, entry), own), own)
            for entry, own in zip(entries, product_free(formula), strict=True)
        ]
        return joined_value(parts, formula)

    def _entry_value(self, leaf: Leaf, entry: Entry) -> Value:
        """A word that adds no constant lends its tokens, so that a scope still holds it."""
        sense = self.composer.senses.of(leaf._replace(entry=entry))
        value = sense.run((leaf.lemma, leaf.tokens))
        if not sense.is_silent:
            return value
        arity = self.composer.joins.arity(entry.category)
        return curried(arity, lambda args: _with_tokens(applied(value, args), leaf.tokens))

    def _with_domains(
        self, value: Value, formula: Formula, earlier: tuple[Compound, ...] = ()
    ) -> Value:
        """Mark each sentence that a word takes, so that the operators in it take effect there."""
        if not is_functor(formula):
            return value
        operator = _domain_of(formula, earlier)

        def given(argument: Value) -> Value:
            self._applications += 1
            if self._applications > MAX_APPLICATIONS:
                raise LimitError(f"its term takes more than {MAX_APPLICATIONS:,} applications")
            result = value(_under(operator, argument, formula.argument))
            return self._with_domains(result, formula.result, (*earlier, formula))

        return given

    def _named(self, hypothesis: Deduction) -> Value:
        """A hypothesis as a constant; a product as one for each part, v1a, v1b and so on."""
        name, parts = f"v{hypothesis.number}", product_free(hypothesis.formula)
        letters = cycle(ascii_lowercase if len(parts) > 1 else [""])
        constants = [Const(name + next(letters), self._type(part)) for part in parts]
        return self._of_heads(constants, hypothesis.formula)

    def term(self, value: Value, formula: Formula) -> Term:
        """The normal term of a value. One that wants a product takes its parts one by one."""
        if isinstance(formula, Atom):
            return reify(value, self.composer.lexicon.atoms[formula.name])
        if is_product(formula):
            halves = tuple(map(self.term, value, (formula.left, formula.right)))
            return App(Const("pair", arrow(*map(type_of, halves), "pair")), halves)
        variables = [fresh(self._type(part)) for part in product_free(formula.argument)]
        argument = self._of_heads(variables, formula.argument)
        return abstract(variables, self.term(value(argument), formula.result))

    def _of_heads(self, heads: Sequence[Term], formula: Formula) -> Value:
        """A value of which nothing is known, with a variable or constant for each of its parts."""
        pairs = zip(heads, product_free(formula), strict=True)
        parts = [formula_value(reflect(head, self._type(own)), own) for head, own in pairs]
        return joined_value(parts, formula)

    def _type(self, formula: Formula) -> Type:
        return semantic_type(category_for(formula), self.composer.lexicon.atoms)


def _with_tokens(term: Term, tokens: TokenSet) -> Term:
    """Add tokens to the main predicate of a term: the one under its operators and adverbs."""
    if isinstance(term, Const):
        return term._replace(tokens=term.tokens | tokens)
    if not (isinstance(term, App) and isinstance(term.head, Const)):
        return term
    if modifies_sentence(term.head.type):
        return App(term.head, (*term.args[:-1], _with_tokens(term.args[-1], tokens)))
    return App(_with_tokens(term.head, tokens), term.args)


def _domain_of(functor: Compound, earlier: tuple[Compound, ...]) -> str:
    """A host is no domain, and what a raised argument takes is less than a clause of its own."""
    if is_modifier(functor, earlier):
        return ""
    return op.CONJUNCT if is_raised(functor) else op.CLAUSE


def _under(operator: str, value: Value, formula: Formula) -> Value:
    """The value with an operator round the sentence that it gives, if it gives one."""
    if is_product(formula):
        left, right = value
        return [_under(operator, left, formula.left), _under(operator, right, formula.right)]
    final = final_result(formula)
    if not (operator and isinstance(final, Atom) and final.name == "s"):
        return value
    arity = len(layers_of(formula))
    return curried(arity, lambda args: operator_call(operator, applied(value, args)))


def without_idle_domains(term: Term) -> Term:
    """The term without the `@clause` and `@conjunct` that have no operator to stop."""
    has_none = constant_names(term).difference(_DOMAINS).isdisjoint(op.TYPES)

    def unmarked(call: App) -> Term:
        if not is_call(call, *_DOMAINS):
            return call
        (body,) = call.args
        is_idle = has_none or is_call(body, *_DOMAINS) or constant_names(body).isdisjoint(op.TYPES)
        return body if is_idle else call

    return rewritten(term, unmarked)
