"""From a neutral tree to a projective one, with the categories that each word may have in it."""

from collections.abc import Iterator
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.categories import SCHEMA, Atom, Category, Slot
from cgneg.text.spelling import fold
from cgneg.training.treebanks.trees import PUNCTUATION, ROOT, Missing, Tree

VERB_ARGUMENTS = {"su", "expl", "obj", "iobj", "refl", "pred", "prt", "vc", "comp"}
ARGUMENTS = VERB_ARGUMENTS | {"pobj", "body", "than", "wh", "rest"}
_X = Category(Atom(SCHEMA))
# The words with these roles are functors on their heads.
LEANING = {
    "det": Category(Atom("np"), right=(Slot(Category(Atom("n")), "det"),), modifier=True),
    "flat": Category(_X.result, left=(Slot(_X, "flat"),), modifier=True),
    "first": Category(_X.result, right=(Slot(_X),), modifier=True),
}


class Induced(NamedTuple):
    heads: tuple[int, ...]
    roles: tuple[str, ...]
    categories: tuple[tuple[Category, ...], ...]


def induce(tree: Tree, lexicon: Lexicon) -> Induced:
    return _Induction(tree, lexicon).run()


class _Induction:
    def __init__(self, tree: Tree, lexicon: Lexicon) -> None:
        self.tree, self.lexicon = tree, lexicon
        self.words = [i for i, word in enumerate(tree) if word.head != PUNCTUATION]
        self.head = [word.head for word in tree]
        self.role = [word.role for word in tree]
        self.atom = [word.atom for word in tree]
        self.missing = [list(word.missing) for word in tree]
        self.owner = list(self.head)  # whose argument a word is, wherever it is lifted to
        self.entries = [
            [e for e in lexicon.by_word.get(fold(word.form), ()) if len(e.words) == 1]
            for word in tree
        ]

    def run(self) -> Induced:
        for i in self.words:
            self._free_functor(i)
        for i in self.words:
            self._settle_complement(i)
        while crossing := self._crossing():
            lifted = min(crossing, key=lambda i: abs(i - self.head[i]))
            self.head[lifted] = self.head[self.head[lifted]]
        for i in self.words:
            self._front(i)
        for i in self.words:
            if self.head[i] != self.owner[i]:
                self._settle_lifted(i)
        categories = [self._categories(i) if i in self.words else () for i in range(len(self.tree))]
        return Induced(tuple(self.head), tuple(self.role), tuple(categories))

    def _dependents(self, head: int) -> list[int]:
        return [i for i in self.words if self.head[i] == head]

    def _ancestors(self, i: int) -> Iterator[int]:
        while i != ROOT:
            yield (i := self.head[i])

    def _move(self, i: int, head: int) -> None:
        self.head[i] = self.owner[i] = head

    def _is_pinned(self, i: int) -> bool:
        return self.lexicon.pins(fold(self.tree[i].form))

    def _is_verb_second(self, i: int) -> bool:
        return any(map(self.atom[i].has, self.lexicon.members("bracketed")))

    def _free_functor(self, i: int) -> None:
        """A determiner or a negation cannot be modified: its dependents go to its head."""
        head, role = self.head[i], self.role[i]
        if head == ROOT:
            return
        others = [j for j in self._dependents(head) if self.role[j] == "det"]
        if (
            (role == "det" and (i != others[-1] or i > head))
            or (role in ("num", "mod") and any(j > i for j in others))
            or (role == "mod" and i < head and self.atom[i].name in ("pp", "prt"))
        ):
            self.role[i], self.atom[i] = "mod", Atom("adv")
        elif role == "pobj" and i < head and self.tree[i].tag.startswith("PRON"):
            self._move(i, self.head[head] if self.head[head] != ROOT else head)
            self.role[i], self.atom[i] = "mod", Atom("adv")
        modifier = self._is_pinned(i) and self.atom[i].name in ("adv", "ap")
        if (modifier and not self.tree[i].tag.startswith("ADP")) or self._is_determiner(i):
            for j in self._dependents(i):
                fronted = modifier and j < i < head and self.atom[head].has("main")
                if self.role[j] in ("mod", "app") and not fronted:
                    self._move(j, head)

    def _is_determiner(self, i: int) -> bool:
        """As against a genitive, which is a noun phrase."""
        nominal = self.atom[i].name in ("np", "n") and not self.tree[i].tag.startswith(
            ("PRON", "DET")
        )
        return self.role[i] == "det" and not nominal

    def _settle_complement(self, i: int) -> None:
        """Attach what stands around a verb cluster in one way, whichever verb it belongs to."""
        verb = self.head[i]
        if self.role[i] != "vc" or any(self.role[j] == "conj" for j in self._dependents(i)):
            return
        if not self._is_verb_second(verb):
            for j in self._dependents(i):
                if j < i < verb and self.role[j] != "flat":
                    self.head[j] = verb
            return
        own = [j for j in self._dependents(verb) if self.role[j] in ARGUMENTS]
        start = max(j for j in (*own, verb) if j < i) if verb < i else len(self.tree)
        stop = min((j for j in own if j > i), default=len(self.tree))
        apart = any(map(self.atom[i].has, self.lexicon.members("infinitive-clause")))
        if apart and self.tree[verb].lemma not in self.lexicon.members("raising"):
            below = (j for j in self.words if i in self._ancestors(j) and j > start)
            start, stop = min(below, default=i), i
        for j in self._dependents(verb):
            if start < j < stop and self.role[j] == "mod":
                self._move(j, i)

    def _crossing(self) -> list[int]:
        above = {i: set(self._ancestors(i)) for i in self.words}
        return [
            i
            for i in self.words
            if any(
                min(i, self.head[i]) < j < max(i, self.head[i]) and self.head[i] not in above[j]
                for j in self.words
            )
        ]

    def _front(self, verb: int) -> None:
        """A clause is verb-first unless the verb's own argument stands before it."""
        if not self._is_verb_second(verb):
            return
        before = [
            j for j in self._dependents(verb) if j < verb and self.role[j] not in ("cc", "first")
        ]
        own = [j for j in before if self.role[j] in ARGUMENTS and self.owner[j] == verb]
        shared = [m for m in self.missing[verb] if m.position is not None and m.position < verb]
        fronted = [j for j in before if self.role[j] not in ("glue", "link")][-1:]
        if self.atom[verb].has("main") and not own and not fronted and not shared:
            fronted = [j for j in before if self.role[j] == "glue"][-1:]
        if fronted and not own:
            (j,) = fronted
            if self.role[j] in VERB_ARGUMENTS:
                self.missing[self.owner[j]].append(Missing(self.role[j], self.atom[j], None))
            self.role[j], self.owner[j] = "front", verb
        if not self.atom[verb].has("imp") or own or fronted:
            clause = "main" if own or (shared and not fronted) else "q"
            self.atom[verb] = Atom("s", (("clause", (clause,)),))
        for j in before:
            if self.role[j] == "mod":
                self.role[j] = "glue"

    def _composes(self, i: int) -> bool:
        return self.role[i] == "vc" and _clusters(self.atom[self.head[i]], self.lexicon)

    def _settle_lifted(self, i: int) -> None:
        """An argument reaches its owner by composition; anything else belongs where it now is."""
        host, role, at = self.head[i], self.role[i], self.owner[i]
        while at not in (host, ROOT) and self._composes(at):
            at = self.head[at]
        through_cluster = at == host
        if role in VERB_ARGUMENTS and through_cluster:
            return
        self.owner[i] = host
        verbal = host != ROOT and self.atom[host].name in ("s", "vp")
        if not verbal or through_cluster or role in ("glue", "cc") or role in VERB_ARGUMENTS:
            return
        name = self.atom[i].name
        if i > host and name in ("rel", "pp", "cp", "vp", "np", "n"):
            self.role[i] = "extra"
        elif name in ("pp", "ap"):
            self.role[i], self.atom[i] = "mod", Atom("adv")
        else:
            self.role[i] = "mod"

    def _slot(self, i: int) -> Slot:
        atom = self.atom[i]
        if self.role[i] == "rest":
            return Slot(self._category(i, ()), "rest")
        gap = None
        if self.role[i] == "wh":
            bound = self._bound_gap(i)
            gap = bound and Slot(Category(_wanted(bound.atom)))
        # A fronted phrase makes a main clause of a verb-first one.
        if any(self.role[j] == "front" for j in self._dependents(i)):
            atom = Atom("s", (("clause", ("main",)),))
        return Slot(Category(_wanted(atom), gap=gap), self.role[i], self._composes(i))

    def _bound_gap(self, i: int) -> Missing | None:
        below = (j for j in self._dependents(i) if self.role[j] in ARGUMENTS - {"wh"})
        own = (missing for missing in self.missing[i] if missing.position is None)
        return next(own, None) or next(filter(None, map(self._bound_gap, below)), None)

    def _category(self, i: int, arguments: tuple[int, ...]) -> Category:
        placed, gap = [(j, self._slot(j)) for j in arguments], None
        for role, atom, position in self.missing[i]:
            slot = Slot(Category(_wanted(atom)), role)
            if position is None:
                gap = slot
            else:
                placed.append((position, slot))
        placed.sort(key=lambda pair: abs(pair[0] - i))
        left = tuple(slot for position, slot in placed if position < i)
        right = tuple(slot for position, slot in placed if position > i)
        return Category(self.atom[i], left, right, gap)

    def _categories(self, i: int) -> tuple[Category, ...]:
        role = self.role[i]
        if self._is_pinned(i) and role != "flat":
            return tuple(dict.fromkeys(entry.category for entry in self.entries[i]))
        if role == "cc":
            written = (entry.category for entry in self.lexicon.entries)
            return tuple(dict.fromkeys(c for c in written if any(s.label == "cc" for s in c.right)))
        if role in LEANING and (role != "det" or self._is_determiner(i)):
            return (LEANING[role],)
        mine = (j for j in self.words if self.owner[j] == i and self.role[j] in ARGUMENTS)
        return (self._category(i, tuple(mine)),)


def _clusters(verb: Atom, lexicon: Lexicon) -> bool:
    """Verbs cluster in a language with a verbal bracket, except for the one that opens it."""
    bracketed = lexicon.members("bracketed")
    return bool(bracketed) and not any(map(verb.has, bracketed))


def _wanted(atom: Atom) -> Atom:
    """A bare noun serves where a noun phrase is wanted."""
    return Atom("np") if atom.name == "n" else atom


def variants(category: Category, lexicon: Lexicon) -> Iterator[Category]:
    """The lexical rule for verb position: one finite frame, in each order that %order lists."""
    by_label = {slot.label: slot for slot in category.slots}
    if category.atom.name != "s" or category.modifies or len(by_label) < len(category.slots):
        return
    for result, order in lexicon.orders:
        if by_label.keys() - {*order, "su"} or ("su" in order and "su" not in by_label):
            continue
        second = any(map(result.atom.has, lexicon.members("bracketed")))
        clusters = _clusters(result.atom, lexicon)
        slots = {k: s._replace(composes=k == "vc" and clusters) for k, s in by_label.items()}
        verb = order.index("*")
        whole = second or "su" not in order
        for gap in [None] if whole else [None, *slots.keys() & {"su", "obj"}]:
            left, right = (
                tuple(slots[label] for label in side if label in slots and label != gap)
                for side in (order[:verb][::-1], order[verb:])
            )
            yield Category(result.atom, left, right, slots[gap] if gap else None)
