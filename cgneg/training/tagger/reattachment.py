"""Moving the words of a tree to the heads under which the grammar can derive them.

The grammar joins only neighbouring phrases, so the result has no crossing branches.
"""

from collections.abc import Iterator

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.categories import Atom
from cgneg.text.spelling import fold
from cgneg.training.tagger.verb_orders import clusters, is_verb_second
from cgneg.training.treebanks.trees import PUNCTUATION, ROOT, Missing, Tree, featured

VERB_ARGUMENTS = {"su", "expl", "obj", "iobj", "refl", "pred", "prt", "vc", "comp"}
ARGUMENTS = VERB_ARGUMENTS | {"pobj", "body", "than", "wh", "rest"}
EXTRAPOSED = ("rel", "pp", "cp", "vp", "np", "n")  # the atoms that may follow their clause


class Reattached:
    """A tree after all moves: each word's head, role and atom, by its place."""

    def __init__(self, tree: Tree, lexicon: Lexicon) -> None:
        self.tree, self.lexicon = tree, lexicon
        self.words = [i for i, word in enumerate(tree) if word.head != PUNCTUATION]
        self.head = [word.head for word in tree]
        self.role = [word.role for word in tree]
        self.atom = [word.atom for word in tree]
        self.missing = [list(word.missing) for word in tree]
        self.owner = list(self.head)  # whose argument a word is, wherever it is lifted to
        self._settle()

    def _settle(self) -> None:
        for i in self.words:
            head = self.head[i]
            if head != ROOT:
                self._demote_to_adverb(i)
                self._free_functor(i, head)
        for i in self.words:
            self._settle_complement(i)
        self._lift_crossing_branches()
        for i in self.words:
            if is_verb_second(self.atom[i], self.lexicon):
                self._settle_front(i)
        for i in self.words:
            if self.head[i] != self.owner[i]:
                self._settle_lifted(i)

    def dependents(self, head: int) -> list[int]:
        return [i for i in self.words if self.head[i] == head]

    def is_determiner(self, i: int) -> bool:
        """Whether this is a determiner proper, and not a genitive noun phrase."""
        function_word = self.tree[i].tag.startswith(("PRON", "DET"))
        return self.role[i] == "det" and (function_word or self.atom[i].name not in ("np", "n"))

    def composes(self, i: int) -> bool:
        """Whether this verb forms a cluster with its head, which may then take its arguments."""
        return self.role[i] == "vc" and clusters(self.atom[self.head[i]], self.lexicon)

    def _ancestors(self, i: int) -> Iterator[int]:
        while i != ROOT:
            i = self.head[i]
            yield i

    def _move(self, i: int, head: int) -> None:
        self.head[i] = self.owner[i] = head

    def _make_adverb(self, i: int) -> None:
        self.role[i], self.atom[i] = "mod", Atom("adv")

    def _demote_to_adverb(self, i: int) -> None:
        """Make an adverb of a word that stands where the grammar has no place for its role."""
        head, role = self.head[i], self.role[i]
        determiners = [j for j in self.dependents(head) if self.role[j] == "det"]
        spare_determiner = role == "det" and (i != determiners[-1] or i > head)
        before_determiner = role in ("num", "mod") and any(j > i for j in determiners)
        early_preposition = role == "mod" and i < head and self.atom[i].name in ("pp", "prt")
        if spare_determiner or before_determiner or early_preposition:
            self._make_adverb(i)
        elif role == "pobj" and i < head and self.tree[i].tag.startswith("PRON"):
            # A pronoun before its preposition, as in er … mee, modifies the verb.
            self._move(i, self.head[head] if self.head[head] != ROOT else head)
            self._make_adverb(i)

    def _free_functor(self, i: int, head: int) -> None:
        """Give the modifiers of a determiner or a negation to its head: a functor takes none."""
        word = self.tree[i]
        pinned = self.lexicon.pins(fold(word.form))
        negation = pinned and self.atom[i].name in ("adv", "ap")
        if (negation and not word.tag.startswith("ADP")) or self.is_determiner(i):
            for j in self.dependents(i):
                fronted = negation and j < i < head and self.atom[head].has("main")
                if self.role[j] in ("mod", "app") and not fronted:
                    self._move(j, head)

    def _settle_complement(self, i: int) -> None:
        """Attach what stands around a verbal complement in one way, whichever verb it is about."""
        if self.role[i] != "vc" or any(self.role[j] == "conj" for j in self.dependents(i)):
            return
        verb = self.head[i]
        if is_verb_second(self.atom[verb], self.lexicon):
            field = self._field_of_complement(i)
            for j in self.dependents(verb):
                if j in field and self.role[j] == "mod":
                    self._move(j, i)
        else:
            for j in self.dependents(i):
                if j < i < verb and self.role[j] != "flat":
                    self.head[j] = verb

    def _field_of_complement(self, i: int) -> range:
        """The places where a modifier belongs to the complement `i` of a verb-second verb."""
        verb = self.head[i]
        arguments = [j for j in self.dependents(verb) if self.role[j] in ARGUMENTS]
        after = max(j for j in (*arguments, verb) if j < i) if verb < i else len(self.tree)
        before = min((j for j in arguments if j > i), default=len(self.tree))
        own_clause = any(map(self.atom[i].has, self.lexicon.members("infinitive-clause")))
        if own_clause and self.tree[verb].lemma not in self.lexicon.members("raising"):
            inside = (j for j in self.words if i in self._ancestors(j) and j > after)
            return range(min(inside, default=i) + 1, i)
        return range(after + 1, before)

    def _lift_crossing_branches(self) -> None:
        """Hang the shortest crossing branch one word higher, until none crosses."""
        while crossing := self._crossing():
            lifted = min(crossing, key=lambda i: abs(i - self.head[i]))
            self.head[lifted] = self.head[self.head[lifted]]

    def _crossing(self) -> list[int]:
        """The words that are parted from their head by a word that is not below that head."""
        above = {i: set(self._ancestors(i)) for i in self.words}

        def crosses(i: int) -> bool:
            low, high = sorted((i, self.head[i]))
            return any(low < j < high and self.head[i] not in above[j] for j in self.words)

        return list(filter(crosses, self.words))

    def _settle_front(self, verb: int) -> None:
        """Make a clause verb-first, unless the verb's own argument stands before the verb."""
        before = [
            j for j in self.dependents(verb) if j < verb and self.role[j] not in ("cc", "first")
        ]
        own = any(self.role[j] in ARGUMENTS and self.owner[j] == verb for j in before)
        shared = any(m.position is not None and m.position < verb for m in self.missing[verb])
        openers = [j for j in before if self.role[j] not in ("glue", "link")]
        if self.atom[verb].has("main") and not (own or openers or shared):
            openers = [j for j in before if self.role[j] == "glue"]
        if openers and not own:
            self._front(openers[-1], verb)
        if own or openers or not self.atom[verb].has("imp"):
            clause = "main" if own or (shared and not openers) else "q"
            self.atom[verb] = featured("s", "clause", clause)
        for j in before:
            if self.role[j] == "mod":
                self.role[j] = "glue"

    def _front(self, i: int, verb: int) -> None:
        """Make this the fronted phrase of the verb. An argument leaves a gap at its owner."""
        if self.role[i] in VERB_ARGUMENTS:
            self.missing[self.owner[i]].append(Missing(self.role[i], self.atom[i], None))
        self.role[i], self.owner[i] = "front", verb

    def _settle_lifted(self, i: int) -> None:
        """Give a lifted word to its new head, unless it is an argument within a verb cluster."""
        host, role, reached = self.head[i], self.role[i], self.owner[i]
        while reached not in (host, ROOT) and self.composes(reached):
            reached = self.head[reached]
        through_cluster = reached == host
        if role in VERB_ARGUMENTS and through_cluster:
            return
        self.owner[i] = host
        verbal = host != ROOT and self.atom[host].name in ("s", "vp")
        if not verbal or through_cluster or role in ("glue", "cc") or role in VERB_ARGUMENTS:
            return
        if i > host and self.atom[i].name in EXTRAPOSED:
            self.role[i] = "extra"
        elif self.atom[i].name in ("pp", "ap"):
            self._make_adverb(i)
        else:
            self.role[i] = "mod"
