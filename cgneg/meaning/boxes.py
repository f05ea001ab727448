"""A reading as nested boxes of facts about individuals and events, for the prover.

A box says that its referents exist, that its facts hold, and that none of its negated boxes does.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, product
from typing import NamedTuple

from cgneg.lexicon.spelling import fold
from cgneg.logic import operators as op
from cgneg.logic.terms import OR, App, Const, E, Lam, T, Term, Var, members, subterms, type_of
from cgneg.meaning.patterns import Sentence
from cgneg.meaning.storage import is_call, position_of, tokens_of

Referent = int | str  # a name or pronoun is the same individual in both sentences
NOW, PAST, THING, NAMED, OBJECT = "now", "past", "thing", "named", "object"
NOUN, VERB, QUALITY, ROLE = "noun", "verb", "quality", "role"
_referents = count()


class Fact(NamedTuple):
    """A role holds of a host and an individual; the others of an event and its subject."""

    name: str
    kind: str
    args: tuple[Referent, ...]
    time: Referent | None = None  # None: at any time
    word: str = ""  # as written


@dataclass(eq=False)
class Box:
    cue: str = ""  # the word that negates it
    referents: list[Referent] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    negated: list["Box"] = field(default_factory=list)
    contents: list["Content"] = field(default_factory=list)


class Content(NamedTuple):
    """What is wanted, said or possible: it need not be so."""

    event: Referent
    box: Box
    downward: bool


class Drawn(NamedTuple):
    box: Box
    given: Box  # what is taken for granted: that a name has a bearer, and every an instance
    same: dict[Referent, Referent]  # referents that are another one
    partial: set[Referent]  # those of sommige, which another sentence need not be about


class _Modifier(NamedTuple):
    head: Const
    args: tuple[Term, ...]


class _Place(NamedTuple):
    """Where a part of the term is drawn, and what waits for its main predicate."""

    box: Box
    bound: dict[Var, Referent]
    modifiers: tuple[_Modifier, ...] = ()
    time: Referent | None = None
    scarce: int = 0  # the tokens of a word such as zelden, which has yet to open its box

    def inside(self, cue: str) -> "_Place":
        self.box.negated.append(Box(cue))
        return self._replace(box=self.box.negated[-1])


def draw(sentence: Sentence, reading: Term) -> Drawn:
    """The reading has its @clause marks."""
    drawer = _Drawer(sentence)
    drawer.sentence_(reading, _Place(drawer.drawn.box, {}))
    drawn, same = drawer.drawn, drawer.drawn.same
    for box in (*nested(drawn.box), *nested(drawn.given)):
        for fact in box.facts:  # a group of boys is boys
            if fact.name in ("of", *drawer.members("of")) and fact.args[0] in drawer.groups:
                drawer.equate(*fact.args, box)
    for box in (*nested(drawn.box), *nested(drawn.given)) if same else ():
        facts = (f._replace(args=tuple([resolved(x, same) for x in f.args])) for f in box.facts)
        box.facts = [f for f in facts if f.kind != ROLE or f.args[0] != f.args[1]]
    return drawn


def nested(box: Box) -> Iterator[Box]:
    yield box
    for inner in (*box.negated, *(content.box for content in box.contents)):
        yield from nested(inner)


def _direct(term: Term) -> Iterator[Const]:
    """The constants outside any clause."""
    if isinstance(term, Const):
        yield term
    elif isinstance(term, Lam):
        yield from _direct(term.body)
    elif isinstance(term, App) and not is_call(term, op.CLAUSE):
        for part in (term.head, *term.args):
            yield from _direct(part)


class _Drawer:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.members = sentence, sentence.lexicon.members
        self.drawn = Drawn(Box(), Box(), {}, set())
        self.definite: dict[tuple[int, int], Referent] = {}
        self.groups: set[Referent] = set()
        self.kinds: dict[str, int] = {}
        for tokens, entry in sentence.declared:
            self.kinds[entry.kind] = self.kinds.get(entry.kind, 0) | tokens
        self.nouns, self.past = (
            sentence.marked("NOUN"),
            sentence.marked("VERB.past", "VERB.past.pl"),
        )
        self.verbs = sum(1 << i for i, x in enumerate(sentence.tree.leaves) if x and x.is_verb)
        self.compared = sentence.marked("ADJ.cmp")
        self.whole: Term = sentence.term  # the clause or description that is being drawn

    def _is(self, head: Const, *kinds: str) -> bool:
        return any(head.tokens & self.kinds.get(kind, 0) for kind in kinds)

    def _word(self, tokens: int) -> str:
        return " ".join([self.sentence.tokens[i].text for i in members(tokens)])

    def _new(self, box: Box, is_event: bool = False) -> Referent:
        box.referents.append(referent := next(_referents))
        box.facts += [] if is_event else [Fact(THING, QUALITY, (referent, referent))]
        return referent

    def sentence_(self, term: Term, at: _Place) -> None:
        head, args = term if isinstance(term, App) else (term, ())
        if not isinstance(head, Const):
            return
        if at.scarce and not self._precedes(term, at.scarce):
            at = at._replace(scarce=0).inside(self._word(at.scarce))
        match head.name, args:
            case op.CLAUSE, (body,):
                self._clause(body, at)
            case "¬", (body,):
                self.sentence_(body, at.inside(self._word(head.tokens)))
            case "∧", (left, right):
                self.sentence_(left, at)
                self.sentence_(right, at)
            case "∨", _:
                neither = at.inside(self._word(head.tokens))
                for part in args:
                    self.sentence_(part, neither.inside(neither.box.cue))
            case "→", (condition, result):
                self._conditional(head, condition, result, at)
            case (("∃" | "∀"), (Lam() as scope,)):
                self._quantified(head, scope, at)
            case _:
                self._predication(head, args, at)

    def _precedes(self, term: Term, tokens: int) -> bool:
        """Whether this is a quantifier or negation that is spoken before these tokens."""
        match term:
            case App(Const("∃" | "∀"), (Lam(_, App(_, (restrictor, _))),)):
                own = tokens_of(restrictor)
                return not own & tokens and position_of(own) < position_of(tokens)
            case App(Const("¬", _, cue)):
                return cue < tokens
        return False

    def _clause(self, body: Term, at: _Place) -> None:
        scarce = self.kinds.get("scarcity", 0) | self.kinds.get("barely", 0)
        if scarce:
            own = [head for head in _direct(body) if head.tokens & scarce]
            is_logical = any(head.name == "¬" for head in own)  # niet veel
            at = at._replace(scarce=0 if is_logical or not own else own[0].tokens)
        self.sentence_(body, at)

    def _conditional(self, head: Const, condition: Term, result: Term, at: _Place) -> None:
        at = at.inside(cue := self._word(head.tokens))
        given = _Place(at.box, at.bound)
        self.sentence_(condition, given.inside(cue) if self._in(head, "excepting") else given)
        self.sentence_(result, at.inside(cue))

    def _quantified(self, head: Const, scope: Lam, at: _Place) -> None:
        restrictor, body = None, scope.body
        if isinstance(body, App) and is_call(body, "→" if head.name == "∀" else "∧"):
            restrictor, body = body.args
        if head.name == "∀":
            if restrictor and at.box is self.drawn.box and not at.bound:
                self._described(scope.var, restrictor, head, _Place(self.drawn.given, {}))
            at = at.inside(self._word(head.tokens))
        referent = self._described(scope.var, restrictor, head, at)
        if (head.tokens | tokens_of(restrictor or head)) & self.sentence.marked("<partitive>"):
            self.drawn.partial.add(referent)
        at = at._replace(bound={**at.bound, scope.var: referent})
        self.sentence_(body, at.inside(at.box.cue) if head.name == "∀" else at)

    def _described(self, var: Var, description: Term | None, head: Const, at: _Place) -> Referent:
        referent, around = self._new(at.box), self.whole
        if description:
            self.whole = description
            self.sentence_(description, _Place(at.box, {**at.bound, var: referent}))
            self.whole = around
        return referent

    def _individuals(self, term: Term, at: _Place) -> list[Referent]:
        match term:
            case Var() if term in at.bound:
                return [at.bound[term]]
            case Const(name) if name != "_":
                named, word = fold(name), self._word(term.tokens)
                self.drawn.given.facts += [
                    Fact(x, QUALITY, (named, named), word=word) for x in (named, NAMED, THING)
                ]
                return [named]
            case App(Const("and"), parts):
                return [one for part in parts for one in self._individuals(part, at)]
            case App(Const("ι") as head, (Lam(var, body),)):
                # What a definite description says survives negation.
                is_free = not any(isinstance(t, Var) and t in at.bound for t in subterms(body))
                place = _Place(self.drawn.box if is_free else at.box, at.bound)
                key = tokens_of(term), id(place.box)  # coordination copies a shared phrase
                if not is_free or key not in self.definite:
                    self.definite[key] = self._described(var, body, head, place)
                return [self.definite[key]]
        referent = self._new(at.box)
        if isinstance(term, App) and isinstance(term.head, Const):  # beide(λx.man(x))
            at.box.facts.append(self._fact(term.head, QUALITY, (self._new(at.box, True), referent)))
            for part in term.args:
                if isinstance(part, Lam):
                    self.sentence_(part.body, _Place(at.box, {**at.bound, part.var: referent}))
                else:
                    self._argument(part, OBJECT, referent, term.head, at)
        return [referent]

    def _in(self, head: Const, *sets: str) -> bool:
        return any(head.name in self.members(name) for name in sets)

    def _fact(self, head: Const, kind: str, args: tuple[Referent, ...]) -> Fact:
        name = fold(head.name)
        if self._is(head, "scarcity", "barely") and not self._in(head, "gradable"):
            name = f"beyond_{name}"
        elif self._is(head, "only", "superlative") or self._in(head, "privative"):
            # Such a word is not monotone: it holds only beside the very same words.
            whole = self.sentence.term if self._is(head, "only") else self.whole
            name += "_" + "_".join(sorted(t.name for t in subterms(whole) if isinstance(t, Const)))
        elif head.tokens & self.compared:
            name += "_more"
        return Fact(name, kind, args, word=self._word(head.tokens))

    def _predication(self, head: Const, args: tuple[Term, ...], at: _Place) -> None:
        for i, argument in enumerate(args):
            if isinstance(argument, App) and is_call(argument, "or"):
                cases = (App(head, (*args[:i], one, *args[i + 1 :])) for one in argument.args)
                return self.sentence_(App(OR._replace(tokens=argument.head[2]), tuple(cases)), at)  # type: ignore[misc,arg-type]
        modifies = bool(args) and type_of(args[-1]) == T
        if head.tokens & self.verbs and not isinstance(at.time, int):
            is_past = head.tokens & self.past or (modifies and self._in(head, "perfect"))
            at = at._replace(time=PAST if is_past else at.time or NOW)
        is_link = args[1:] and type_of(args[0]) == T
        if modifies and is_link and self._is(head, "conditional"):
            return self._conditional(head, args[0], args[1], at)
        if modifies and head.name == "at" and args[0] in at.bound:
            return self.sentence_(args[1], at._replace(time=at.bound[args[0]]))  # type: ignore[index]
        if modifies and not args[1:] and self._in(head, "support"):
            return self.sentence_(args[0], at)
        is_opaque = self._in(head, "nonfactual", "nonveridical", "neg-raising") and not is_link
        if (
            modifies
            and not is_opaque
            and (not head.tokens & self.verbs or self._in(head, "raising"))
        ):
            modifiers = (_Modifier(head, args[:-1]), *at.modifiers)
            return self.sentence_(args[-1], at._replace(modifiers=modifiers))
        return self._core(head, args, at)

    def _core(self, head: Const, args: tuple[Term, ...], at: _Place) -> None:
        """The main predicate. The agent of a passive is its subject."""
        modifiers, given = list(at.modifiers), list(args)
        for one in at.modifiers if args else ():
            is_agent = self._in(one.head, "agent") and getattr(args[0], "name", "") == "_"
            if one.args and (is_agent or (one.head.name == "during" and not given[1:])):
                given[0 if is_agent else 1 : 1] = one.args[:1]
                modifiers.remove(one)
        has_subject = given and type_of(given[0]) == E and not is_call(given[0], "that", "whether")
        subjects = self._individuals(given.pop(0), at) if has_subject else []
        hosts = self._said(head, subjects, given, at)
        for (modifier, extra), host in product(modifiers, hosts):
            if not extra:
                fact = self._fact(modifier, QUALITY, (self._new(at.box, True), host))
                at.box.facts.append(fact)
            for argument in extra:
                self._argument(argument, "", host, modifier, at)

    def _said(
        self, head: Const, subjects: list[Referent], rest: list[Term], at: _Place
    ) -> list[Referent]:
        """Draw a predicate, and give what its modifiers are said of."""
        box, is_verb = at.box, head.tokens & self.verbs
        if subjects and not rest and (self._in(head, "copula", "vague") or head.name == "mention"):
            if not (self._in(head, "vague") and head.tokens & self.nouns):
                return subjects
        if subjects and not rest and head.name == "being":
            return subjects
        if (
            len(rest) == len(subjects) == 1
            and type_of(rest[0]) == E
            and not is_call(rest[0], "that")
        ):
            if head.name == "=" or self._in(head, "copula"):
                for other in self._individuals(rest[0], at):
                    if not self.equate(subjects[0], other, box):
                        box.facts.append(Fact("=", ROLE, (subjects[0], other)))
                return subjects
            if not (is_verb or head.tokens & self.nouns) or head.name == "of":
                self._argument(rest[0], "", subjects[0], head, at)
                return subjects
        event = self._new(box, True)
        kind = VERB if is_verb else NOUN if head.tokens & self.nouns else QUALITY
        box.facts += [
            self._fact(head, kind, (event, one))._replace(time=at.time)
            for one in subjects or [event]
        ]
        self.groups.update(subjects if self._in(head, "collective") else ())
        controller = subjects[:1]
        for i, argument in enumerate(rest):
            role = OBJECT if i == sum(type_of(x) == E for x in rest) - 1 else f"argument{i}"
            controller = self._argument(argument, role, event, head, at, controller) or controller
        return subjects if kind == NOUN else [event]

    def equate(self, first: Referent, second: Referent, box: Box) -> bool:
        """Make two referents one, if either is the box's own."""
        same = self.drawn.same
        one, other = sorted(
            (resolved(x, same) for x in (first, second)), key=box.referents.__contains__
        )
        if one != other and other in box.referents:
            same[other] = one
        return one == other or other in same

    def _argument(
        self,
        term: Term,
        role: str,
        host: Referent,
        head: Const,
        at: _Place,
        controller: list[Referent] | None = None,
    ) -> list[Referent]:
        """Relate an argument to its host, by `role` or else by the head's own name."""
        bound, is_clause = at.bound, is_call(term, "that", "whether")
        if type_of(term) == E and not is_clause:
            others = self._individuals(term, at)
            fact = Fact(role, ROLE, (), word=head.name) if role else self._fact(head, ROLE, ())
            at.box.facts += [fact._replace(args=(host, other)) for other in others]
            return others
        body = term.args[0] if is_clause and isinstance(term, App) else term
        while isinstance(body, Lam):
            bound, body = {**bound, body.var: (controller or [host])[0]}, body.body
        if head.name == "how":
            self.sentence_(body, _Place(at.box, bound))
            return []
        if not role:
            at.box.facts.append(self._fact(head, QUALITY, (event := self._new(at.box, True), host)))
            host = event
        at.box.contents.append(Content(host, Box(), self._is(head, "adversative")))
        self.sentence_(body, _Place(at.box.contents[-1].box, bound))
        if self._in(head, "factive") and is_call(term, "that"):
            self.sentence_(body, _Place(at.box if bound else self.drawn.box, bound))
        elif self._in(head, "veridical"):
            self.sentence_(body, _Place(at.box, bound))
        return []


def resolved(referent: Referent, same: dict[Referent, Referent]) -> Referent:
    while referent in same:
        referent = same[referent]
    return referent
