"""The lambda term of a derivation. Negations and quantifiers are still where they combined."""

from collections.abc import Callable
from functools import cache, partial, reduce
from typing import NamedTuple

from cgneg.lexicon.entries import Entry, Lexicon
from cgneg.lexicon.lookup import negates
from cgneg.lexicon.shapes import PARTICLE, SOMEONE, VERBAL, shape_term
from cgneg.logic import operators
from cgneg.logic.categories import SCHEMA, Category, semantic_type
from cgneg.logic.evaluation import Program, Value, applied, curried, program, reflect, reify
from cgneg.logic.terms import (
    AND,
    PROPERTY,
    App,
    Arrow,
    Const,
    E,
    Lam,
    T,
    Term,
    Type,
    Var,
    arrow,
    map_leaves,
    subterms,
    unfold,
)
from cgneg.parsing.dependencies import FILLER, FLAT, Dependencies
from cgneg.parsing.derivations import Branch, Derivation, Leaf, Node, leaves
from cgneg.parsing.rules import Step
from cgneg.semantics.coordination import contrasts, flattened
from cgneg.semantics.lifting import lifted

_CLAUSE, _CONJUNCT, _NOT, _SUCH = (
    Const(name, operators.TYPES[name])
    for name in (operators.CLAUSE, operators.CONJUNCT, operators.NOT, operators.SUCH)
)
_MENTION = Const("mention", PROPERTY)
# A conjunction of entities is the conjunction of sentences, one type down.
_OF_ENTITIES = {"∧": operators.BOTH, "∨": operators.EITHER, "¬": operators.NOT_THIS}
_OF_ENTITIES[operators.NOT] = operators.NOT_THIS
_NO_WORD = ("", 0)

Join = Callable[[Value, Value], Value]


class _Sense(NamedTuple):
    entry: Entry  # held, so that its identity stays its own
    run: Program
    silent: bool  # it adds no constant, so another word must remember its tokens
    negates: bool


class _Carried(NamedTuple):
    """What a phrase hands down to its head word."""

    tokens: int = 0
    prefix: str = ""  # of the lemma: a particle
    suffix: str = ""  # the rest of a name
    # Changes to the value of a word anywhere inside: an extraposed clause, a stray negation.
    late: tuple[tuple[int, Callable[[Value], Value]], ...] = ()
    linked: int = 0  # the heads of those clauses and cues, which add nothing where they stand
    denied: tuple[tuple[Node, Leaf], ...] = ()  # the X of niet X maar Y, and its cue


class Composer:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._raising = lexicon.members("raising")
        self._particle_last = "last" in lexicon.members("particle-place")
        self._shifts = [program(shift.term)(_NO_WORD) for shift in lexicon.shifts]
        self._senses: dict[tuple[int, bool], _Sense] = {}
        self._joins: dict[int, tuple[Step, Join]] = {}
        self.type_of = cache(lambda category: semantic_type(category, lexicon.atoms))

    def term(self, derivation: Derivation, tree: Dependencies) -> Term:
        negating = ((verb.head, self._negating(cue, verb)) for cue, verb in derivation.strays)
        late = _Carried(late=tuple(negating))
        for cue, verb in lifted(tree, self.lexicon.members("lifting")):
            moved = (*late.late, (verb.head, self._lifting(cue, verb)))
            late = _Carried(late=moved, linked=late.linked | 1 << cue.head)
        for phrase, noun in tree.linked:
            change = partial(_restricted, self._value(phrase, late))
            late = _Carried(
                late=(*late.late, (noun, change)), linked=late.linked | 1 << phrase.head
            )
        for cue, phrase in contrasts(derivation, self.lexicon.members("contrasting")):
            denied = (*late.denied, (phrase, cue))
            late = late._replace(denied=denied, linked=late.linked | 1 << cue.head)
        if root := derivation.root:
            value = self._shifted(self._value(derivation.pieces[0], late), derivation.root_shifts)
            if root.term:
                return program(root.term)(_NO_WORD)(value)  # type: ignore[no-any-return]
            return _said(value, self.type_of(root.category))
        strays = [stray for stray, _ in derivation.strays]
        said = (self._fragment(piece, late) for piece in derivation.pieces if piece not in strays)
        clauses: list[Term] = [App(_CLAUSE, (term,)) for term in said]
        return reduce(lambda q, p: App(AND, (p, q)), clauses[::-1]) if clauses else Const("_", T)

    def phrase(self, node: Node) -> Term:
        """The term of any part of a derivation."""
        return reify(self._whole(node, _NOTHING), self.type_of(node.category))

    def _whole(self, node: Node, carried: _Carried) -> Value:
        """A coordinator that has met no conjunct is read as one of sentences."""
        value = self._value(node, carried)
        return value(None) if node.category.atom.name == SCHEMA else value

    def _fragment(self, node: Node, carried: _Carried) -> Term:
        if self._says_nothing(node):
            return App(_MENTION, (Const(leaves(node)[0].lemma, E, node.tokens),))
        return _said(self._whole(node, carried), self.type_of(node.category))

    def _negating(self, cue: Leaf, verb: Leaf) -> Callable[[Value], Value]:
        arity = len(unfold(self.type_of(verb.category))[0])
        return lambda value: _marked(_NOT._replace(tokens=cue.tokens), value, arity)

    def _lifting(self, cue: Leaf, verb: Leaf) -> Callable[[Value], Value]:
        """The cue's own term, which is of verb phrases, on the whole of the verb's clause."""
        arity, own = len(unfold(self.type_of(verb.category))[0]), self._value(cue, _NOTHING)
        return lambda value: curried(arity, lambda xs: own(lambda _: applied(value, xs))(SOMEONE))

    def _sense(self, leaf: Leaf) -> _Sense:
        entry = leaf.entry
        key = id(entry), leaf.lemma in self._raising
        if not (sense := self._senses.get(key)):
            term = entry.term or shape_term(entry.category, self.lexicon, key[1])
            names = [t.name for t in subterms(term) if isinstance(t, Const)]
            silent = all(name == operators.CLAUSE for name in names)
            run = self._schema(term) if entry.category.atom.name == SCHEMA else program(term)
            sense = self._senses[key] = _Sense(entry, run, silent, negates(entry))
        return sense

    def is_silent(self, leaf: Leaf) -> bool:
        return self._sense(leaf).silent

    def negates(self, leaf: Leaf) -> bool:
        return self._sense(leaf).negates

    def _denied(self, phrase: Node, cue: Leaf, carried: _Carried) -> Value:
        rest = tuple(pair for pair in carried.denied if pair[0] is not phrase)
        value = self._value(phrase, carried._replace(denied=rest))
        types, result = unfold(self.type_of(phrase.category))
        name = operators.NOT_SO if types[-1:] == (T,) else operators.NOT
        name = operators.NOT_THIS if result == E else name
        return _marked(Const(name, operators.TYPES[name], cue.tokens), value, len(types))

    def _value(self, node: Node, carried: _Carried) -> Value:
        for phrase, cue in carried.denied:
            if phrase is node:
                return self._denied(phrase, cue, carried)
        if isinstance(node, Leaf):
            lemma = carried.prefix + node.lemma + carried.suffix
            value = self._sense(node).run((lemma, node.tokens | carried.tokens))
            for word, change in carried.late:
                value = change(value) if word == node.head else value
            return value
        step = node.step
        functor, argument = (node.left, node.right) if step.forward else (node.right, node.left)
        passed = _Carried(0, "", "", *carried[3:]) if carried.late or carried.linked else _NOTHING
        if step.forward != step.head_left:
            if carried.linked >> functor.head & 1:
                return self._shifted(self._value(argument, carried), step.argument_shifts)
            if step.slot.label == FLAT:
                suffix = "".join(f"_{part.lemma}" for part in leaves(functor)) + carried.suffix
                whole = carried._replace(tokens=carried.tokens | functor.tokens, suffix=suffix)
                return self._shifted(self._value(argument, whole), step.argument_shifts)
            mine, its = passed, carried
        else:
            mine, its = carried, passed
        if step.role == PARTICLE:
            mine = self._with_particle(mine, argument)
        elif step.role == FILLER or self._says_nothing(functor):
            its = its._replace(
                tokens=its.tokens | mine.tokens | functor.tokens, prefix=mine.prefix + its.prefix
            )
        elif step.role == VERBAL and isinstance(functor, Branch):  # the do of did not see
            silent = (x for x in leaves(functor) if x.head == functor.head and self.is_silent(x))
            if own := sum(x.tokens for x in silent):
                its = its._replace(tokens=its.tokens | mine.tokens | own)
        if not (join := self._joins.get(id(step))):
            join = self._joins[id(step)] = step, self._join(step)
        return join[1](self._value(functor, mine), self._value(argument, its))

    def _with_particle(self, verb: _Carried, particle: Node) -> _Carried:
        parts = [part for part in leaves(particle) if self.is_silent(part)]
        verb = verb._replace(tokens=verb.tokens | sum(part.tokens for part in parts))
        if self._particle_last:
            return verb._replace(suffix="".join(f"_{part.lemma}" for part in parts) + verb.suffix)
        prefix = "_".join(part.lemma for part in parts) + "_" * (len(parts) > 1)
        return verb._replace(prefix=prefix + verb.prefix)

    def _says_nothing(self, node: Node) -> bool:
        while isinstance(node, Branch) and node.step.slot.label == FLAT:
            node = node.argument
        return isinstance(node, Leaf) and self._sense(node).silent

    def _shifted(self, value: Value, shifts: tuple[int, ...]) -> Value:
        for i in shifts:
            value = self._shifts[i](value)
        return value

    def _join(self, step: Step) -> Join:
        """One rule of combination, as a function of the functor's and the argument's values."""
        join, slot, shifts = _composition(step), step.slot.category, step.functor_shifts
        if (
            slot.atom.name == "s"
            and not (step.is_adjunct and step.role != "cc")
            and not step.schema
        ):
            arity, plain = len(unfold(self.type_of(slot))[0]) + sum(step.passed), join
            join = lambda f, a: plain(f, _marked(_CLAUSE, a, arity))  # noqa: E731
        if step.schema and shifts:
            rule = self._schema(self.lexicon.shifts[shifts[-1]].term)(_NO_WORD)(step.schema)
            return lambda f, a: join(
                rule(self._shifted(f, shifts[:-1])), self._shifted(a, step.argument_shifts)
            )
        if step.schema:
            return lambda f, a: join(f(step.schema), self._shifted(a, step.argument_shifts))
        if shifts or step.argument_shifts:
            return lambda f, a: join(
                self._shifted(f, shifts), self._shifted(a, step.argument_shifts)
            )
        return join

    def _schema(self, term: Term) -> Program:
        """A term over X is written for sentences; its value waits to hear what X is."""
        if isinstance(term, Lam) and term.body == term.var:
            return lambda env: lambda category: lambda x: x
        of_sentences, of_entities = program(term), program(map_leaves(term, _for_entities))
        count = 2 if isinstance(term, Lam) and isinstance(term.body, Lam) else 1

        def instance(env: tuple[str, int], category: Category | None) -> Value:
            if category is None:
                return of_sentences(env)
            types, result = unfold(self.type_of(category))
            mark = _CLAUSE if category.atom.name == "s" else _CONJUNCT

            def joined(given: tuple[Value, ...]) -> Term:
                args = given[count:]
                parts = tuple(applied(conjunct, args) for conjunct in given[:count])
                if result == E:
                    return flattened(applied(of_entities(env), parts))
                marked = tuple(App(mark, (part,)) for part in parts)
                whole = flattened(applied(of_sentences(env), marked))
                for shared, type_ in zip(args, types, strict=True):
                    if isinstance(shared, App):
                        whole = App(Const(operators.SHARED, arrow(type_, T, T)), (shared, whole))
                return whole

            return curried(count + len(types), joined)

        return lambda env: lambda category: instance(env, category)


_NOTHING = _Carried()


def _composition(step: Step) -> Join:
    """Give the functor its argument, and the argument what it still wanted."""
    (own_right, own_left, own_gap), (right, left, gap) = step.own, step.passed
    if not any(step.passed) and (step.forward or not own_right):
        return lambda f, a: f(a)
    middle = right + own_right
    end = middle + left + own_left + own_gap

    def call(f: Value, a: Value, args: tuple[Value, ...]) -> Value:
        inner = applied(a, args[:right] + args[middle : middle + left] + args[end:])
        rights, lefts = args[right:middle], args[middle + left : end]
        return applied(f, (inner, *rights, *lefts) if step.forward else (*rights, inner, *lefts))

    return lambda f, a: curried(end + gap, lambda args: call(f, a, args))


def _marked(mark: Const, value: Value, arity: int) -> Value:
    return curried(arity, lambda args: App(mark, (applied(value, args),)))


def _restricted(extra: Value, noun: Value) -> Value:
    if callable(noun):
        return lambda x: App(AND, (noun(x), extra(x)))
    return App(_SUCH, (noun, reify(extra, PROPERTY)))


def _said(value: Value, type_: Type) -> Term:
    """Any phrase as a sentence: what it still wants is left unsaid."""
    while isinstance(type_, Arrow):
        value, type_ = (
            value(reflect(SOMEONE._replace(type=type_.argument), type_.argument)),
            type_.result,
        )
    term: Term = value
    return term if type_ == T else App(_MENTION, (term,))


def _for_entities(leaf: Var | Const) -> Term:
    def lowered(type_: Type) -> Type:
        return Arrow(*map(lowered, type_)) if isinstance(type_, Arrow) else E

    leaf = leaf._replace(type=lowered(leaf.type))
    return (
        leaf._replace(name=_OF_ENTITIES.get(leaf.name, leaf.name))
        if isinstance(leaf, Const)
        else leaf
    )
