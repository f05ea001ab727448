"""The tokens of a sentence in English order, with slots where English needs words of its own."""

from bisect import bisect
from collections import defaultdict
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from cgneg.parsing.dependencies import FLAT, ROOT
from cgneg.transfer.choices import Chooser
from cgneg.transfer.source_sentence import BESIDE, NEGATION, Source

# The slots of a clause's first verb: for an auxiliary, for do before a negation, for a negation.
AUXILIARY, SUPPORT, NOT = "auxiliary", "support", "not"
VERB, TAIL = "verb", "tail"  # of each verb: its own place, and that of an English particle
ARTICLE = "article"  # of a noun
Item = int | tuple[int, str]  # a token, or a token's slot
Parts = dict[tuple[int, str] | str, list[int]]


class EnglishClause(NamedTuple):
    chain: list[int]  # each verb governs the next
    subject: int | None
    inverted: bool
    commands: bool


class Layout:
    def __init__(self, source: Source, chooser: Chooser) -> None:
        self.source, self.chooser, self.rules, self.sets = (
            source,
            chooser,
            source.rules,
            source.sets,
        )
        self.items: list[Item] = []
        self.clauses: list[EnglishClause] = []
        self.places: dict[int, str] = {}  # of each dependent of a verb
        for root in source.below[ROOT]:
            self._phrase(root)
        self.items += source.marks[ROOT]

    @property
    def order(self) -> tuple[int, ...]:
        return tuple([item for item in self.items if isinstance(item, int)])

    @cached_property
    def clause_of(self) -> dict[int, EnglishClause]:
        return {verb: clause for clause in self.clauses for verb in clause.chain}

    def _phrase(self, head: int) -> None:
        source, items = self.source, self.items
        marks, below = source.marks.get(head), source.below.get(head, ())
        if marks:
            items += [mark for mark in marks if mark < head]
        if source.atoms[head] == "n":
            items.append((head, ARTICLE))
        if source.is_verb(head):
            self._clause(head)
        elif not below:
            items.append(head)
        else:
            at, moved = bisect(below, head), []
            for i in below[:at]:
                moved.append(i) if self._follows(i, head) else self._phrase(i)
            items.append(head)
            for i in sorted([*moved, *below[at:]], key=self._after_name) if moved else below[at:]:
                self._phrase(i)
        if marks:
            items += [mark for mark in marks if mark > head]

    def _after_name(self, i: int) -> bool:
        return self.source.roles[i] != FLAT

    def _follows(self, i: int, head: int) -> bool:
        """Outside clauses only this moves: what English cannot have before its head."""
        source = self.source
        atoms, role = source.atoms, source.roles[i]
        if role == "det":
            return False
        phrasal = atoms[i] in ("adv", "pp") and bool(source.leaf(i).category.right)
        if atoms[head] == "n":
            inside = (source.leaf(j).category for j in source.below.get(i, ()) if j < i)
            phrasal = atoms[i] in ("ap", "vp") and any(c.right and not c.modifies for c in inside)
            phrasal |= source.leaf(i).tag == "VERB.part" and source.has_cue(i)  # bills not paid
        return role == "pobj" or (phrasal and atoms[head] in ("n", "ap"))

    def _clause(self, top: int) -> None:
        source, chain = self.source, [top]
        for verb in chain:
            chain += [i for i in source.under(verb, "vc") if source.is_verb(i)][:1]
        parts: Parts = defaultdict(list)
        dependents = sorted(i for v in chain for i in source.below.get(v, ()) if i not in chain)
        for i in dependents:
            verb, part = self._held(i, chain) or (source.heads[i], self._part(i, chain, dependents))
            self.places[i] = part
            own = part in self.rules.clause["verb"] or part in (FLAT, NEGATION)
            parts[(verb, part) if own else part].append(i)
        self._locate(chain, parts)
        if (feeler := source.experiencer(chain[-1])) is not None:
            self._swap(feeler, chain[-1], parts)
        clause = self._described(chain, parts)
        self.clauses.append(clause)

        lemma = source.leaf(top).lemma
        auxiliary = (source.atoms[top] == "s" and not clause.commands) and (
            lemma in self.sets["copulas"] or (len(chain) > 1 and lemma in self.sets["auxiliaries"])
        )
        for part in self.rules.clause["inverted" if clause.inverted else "statement"]:
            if part == "auxiliary":
                self.items += [(top, AUXILIARY), top] if auxiliary else [(top, AUXILIARY)]
            elif part == "middle":
                middle = parts.get(part, [])
                at = next((k for k, i in enumerate(middle) if source.roles[i] == NEGATION), 99)
                self._phrases(middle[:at])
                self.items += (top, SUPPORT), (top, NOT)
                self._phrases(middle[at:])
            elif part == "verbs":
                self._verbs(chain, auxiliary, parts)
            else:
                for name in self.rules.clause.get(part, (part,)):
                    if name in parts:
                        self._phrases(parts[name])

    def _held(self, i: int, chain: list[int]) -> tuple[int, str] | None:
        """What a lower verb keeps before it, and what a verb above takes over from it."""
        source, verb = self.source, self.source.heads[i]
        if verb == chain[0]:
            return None
        if source.roles[i] == NEGATION:
            return verb, NEGATION
        for upper, marker in pairwise(chain[: chain.index(verb) + 1]):
            if source.words[marker] in self.rules.complements and source.is_marker(marker):
                quality = source.roles[i] == "mod" and source.leaf(i).tag.startswith("ADJ")
                holds = source.leaf(upper).lemma in self.sets["holding"] and chain[-2] == marker
                if holds and (quality or source.roles[i] == "obj"):
                    return upper, "pred" if quality else "obj"
        return None

    def _phrases(self, heads: list[int]) -> None:
        for head in heads:
            self._phrase(head)

    def _verbs(self, chain: list[int], auxiliary: bool, parts: Parts) -> None:
        for verb in chain:
            marks = self.source.marks.get(verb, []) if verb != chain[0] else []
            self.items += [mark for mark in marks if mark < verb]
            self._phrases(parts.get((verb, NEGATION), []))
            self.items += [(verb, VERB)] if auxiliary and verb == chain[0] else [(verb, VERB), verb]
            for name in (FLAT, *self.rules.clause["verb"]):
                if name == "prt":
                    self.items.append((verb, TAIL))
                if (verb, name) in parts:
                    self._phrases(parts[verb, name])
            if marks:
                parts["after"] = [mark for mark in marks if mark > verb] + parts["after"]

    def _locate(self, chain: list[int], parts: Parts) -> None:
        """Er may be the subject, as in there is, or the object of a stranded preposition."""
        words = self.source.words
        main = chain[-3] if chain[2:] and self.source.is_marker(chain[-2]) else chain[-1]
        if self.sets["locative"].isdisjoint(words):
            return
        found = [i for i, place in self.places.items() if words[i] in self.sets["locative"]]
        found = [i for i in found if self.source.heads[i] in chain and i in parts[self.places[i]]]

        def move(i: int, place: str) -> None:
            parts[self.places[i]].remove(i)
            parts[place].append(i)
            self.places[i] = place

        if found and words[found[0]] in self.sets["existential"] and self._exists(main, parts):
            parts[main, "obj"], parts["subject"] = parts["subject"] + parts[main, "obj"], []
            self.places.update(dict.fromkeys(parts[main, "obj"], "obj"))
            move(found.pop(0), "subject")
        if found and parts["stranded"]:
            if self._asks(found[-1]):
                self.places[found[-1]] = "stranded"
            else:
                move(found[-1], "stranded")

    def _swap(self, feeler: int, verb: int, parts: Parts) -> None:
        for place in parts.values():
            place[:] = [i for i in place if i != feeler]
        parts[verb, "obj"], parts["subject"] = parts[verb, "obj"] + parts["subject"], [feeler]
        self.places |= dict.fromkeys(parts[verb, "obj"], "obj") | {feeler: "subject"}

    def _exists(self, verb: int, parts: Parts) -> bool:
        source = self.source
        if source.leaf(verb).lemma not in self.sets["existence"] or parts[verb, "pred"]:
            return False
        named = [j for i in parts["subject"] for j in (i, *source.under(i, "det"))]
        return bool(named) and not any(
            source.words[j] in self.sets["definite"] or source.leaf(j).tag == "PROPN" for j in named
        )

    def _described(self, chain: list[int], parts: Parts) -> EnglishClause:
        source, top = self.source, chain[0]
        subject = next(iter(parts["subject"]), None)
        if source.atoms[top] != "s" or source.has(top, "sub"):
            bids = source.roles[top] == "root" and source.has(top, "inf")  # niet roken
            return EnglishClause(chain, subject, False, bids and bool(source.under(top, NEGATION)))
        bids = source.has(top, "imp") and source.words[top] not in source.lexicon.members(
            "declarative"
        )
        if fronted := parts["fronted"]:
            inverts = any(self._asks(i) or self._inverts(i) for i in fronted)
            conditional = source.atoms[fronted[0]] == "advcl" and source.ends_in(top, "?")
            return EnglishClause(chain, subject, inverts or conditional, bids)
        first = not source.has(top, "main") and source.roles[top] in ("root", "conj", "glue")
        if first and source.ends_in(top, "?"):
            return EnglishClause(chain, subject, subject is not None, bids)
        if first and subject is not None and source.leaf(top).lemma in self.sets["hortative"]:
            parts[top, "pronoun"].insert(0, parts["subject"].pop(0))
            self.places[subject] = "hortative"
            return EnglishClause(chain, None, False, True)
        after_cue = any(self._inverts(i) for i in parts["opening"])
        return EnglishClause(chain, subject, after_cue, bids)

    def _inverts(self, i: int) -> bool:
        own = (i, *self.source.below.get(i, ()))  # nooit eerder
        return any(
            self.source.words[j] in self.sets["inverting"]
            for j in own
            if self.source.atoms[i] != "advcl" or j == i
        )

    def _asks(self, i: int) -> bool:
        source = self.source
        if source.words[i] in self.sets["asking"]:
            return i not in source.tree.gaps and not source.under(i, "wh", "body")
        below = source.below.get(i, ())
        return any(self._asks(j) for j in below if source.atoms[j] not in ("rel", "cp", "s"))

    def _part(self, i: int, chain: list[int], siblings: list[int]) -> str:
        source, top = self.source, chain[0]
        roles, role, atom = source.roles, source.roles[i], source.atoms[i]
        if role == "arg":  # from a lexicon whose slots have no labels
            role = "obj" if any(roles[j] == role for j in siblings if j < i) else "su"
        if source.stops[1:] and source.apart(i, top):
            return "opening" if i < top else "after"
        if role in ("cc", "link", "glue"):
            opens = all(roles[j] in ("cc", "link", "glue") for j in siblings if j < i)
            return "opening" if i < top and opens else "after"
        if role in ("conj", "remnant"):
            return "after"
        if role == "obj" and roles[top] in ("root", "glue") and source.leaf(top).tag == "VERB.part":
            return "subject"  # bestand niet gevonden
        if role == "su":
            late = atom in ("cp", "vp") and i > top and any(map(self._stands_in, siblings))
            return "comp" if late else "subject"
        if role == "pred" and self._stands_in(i):
            subjects = (j for j in siblings if roles[j] == "su" and j > top)
            if any(source.atoms[j] in ("cp", "vp") for j in subjects):
                return "subject"
        if role == "expl":
            other = any(roles[j] == "su" and source.atoms[j] in ("np", "n") for j in siblings)
            return "obj" if other else "subject"
        second = source.has(top, "main") or source.has(i, "main")  # as after nooit
        in_front = i in source.tree.fronted or (i < top and second)
        if in_front and (self._asks(i) or self._inverts(i)):
            return "fronted"
        if role == "obj" and source.leaf(i).tag == "PRON" and i not in source.below:
            return "obj" if any(roles[j] == "iobj" for j in siblings) else "pronoun"
        if role == "prt" and self._is_stranded(i, siblings):
            return "stranded"
        if role in self.rules.clause["verb"] or role == FLAT:
            return role
        if role in ("comp", "vc"):
            return "comp"
        if role == BESIDE:
            return "last" if source.words[i] in self.sets["last"] else "middle"
        if role == NEGATION or source.leaf(i).category.modifier:
            return "fronted" if in_front else "middle"
        return self._adverbial(i, chain, siblings, in_front)

    def _stands_in(self, i: int) -> bool:
        """Whether this may be the subject, with the true one, a clause, at the end."""
        source = self.source
        first = source.atoms[i] in ("n", "np") and i < source.heads[i]
        return source.roles[i] == "expl" or (source.roles[i] == "pred" and first)

    def _is_stranded(self, i: int, siblings: list[int]) -> bool:
        source = self.source
        pronouns = (source.words[j] for j in (*siblings, source.heads[siblings[0]]) if j != ROOT)
        bare = source.leaf(i).tag == "ADP" and i not in source.below
        return bare and (
            source.roles[i] == "mod" or not self.sets["stranding"].isdisjoint(pronouns)
        )

    def _adverbial(self, i: int, chain: list[int], siblings: list[int], in_front: bool) -> str:
        source = self.source
        leaf, word = source.leaf(i), source.words[i]
        if source.atoms[i] in ("advcl", "vp", "cp", "rel"):
            return "fronted" if in_front else "clause"
        if self._is_stranded(i, siblings):
            return "stranded"
        if source.negations and not in_front and source.beside_negation(i):
            return "last"
        if word in self.rules.negations and word in self.sets["place"] and not in_front:
            return "place"
        objects = [source.leaf(j).lemma for j in source.under(i, "pobj")]
        if not self.sets["middle"].isdisjoint((word, leaf.lemma)) and not leaf.category.right:
            usual = "middle"
        elif not self.sets["time"].isdisjoint((word, leaf.lemma, *objects)):
            usual = "time"
        else:
            usual = "place" if word in self.sets["place"] else "phrase" if objects else "manner"
        cue = next((j for j in siblings if source.roles[j] == NEGATION), None)
        where = "front" if in_front else "plain" if cue is None else "over" if i < cue else "under"
        places = list(dict.fromkeys(["fronted" if in_front else usual, *self.rules.places[where]]))
        places = [place for place in places if not (objects and place in ("early", "middle"))]
        key = f"place {word} {where}"

        def partners() -> list[str]:
            near = (f"with {source.words[j]}" for j in source.below.get(i, ()))
            verbs = f"first {source.leaf(chain[0]).lemma}", f"verb {source.leaf(chain[-1]).lemma}"
            following = "".join(source.words[i + 1 : i + 2])
            return [*near, *verbs, f"next {following}", f"usual {usual}"]

        return self.chooser.pick((i, "place"), key, places, self.rules.weights.get(key), partners)
