"""Each negation in English: in its own place, or as "not" beside the verb."""

from cgneg.logic.token_sets import members
from cgneg.parsing.dependencies import ROOT
from cgneg.transfer.draft import Draft
from cgneg.transfer.source_sentence import BESIDE, NEGATION
from cgneg.transfer.word_order import NOT, EnglishClause

SPLIT = "…"


def say_cues(draft: Draft) -> None:
    source = draft.source
    cues = [i for i, x in enumerate(source.tree.leaves) if x and x.head == i and draft.is_cue(i)]
    moved = {i for i in cues if source.roles[i] in (NEGATION, BESIDE)}
    for i in sorted(cues, key=lambda i: i not in moved):
        tokens = members(source.leaf(i).tokens)
        draft.said.update(dict.fromkeys(tokens, ""))
        clause = draft.clause_of[source.heads[i]] if i in moved else _host(draft, i)
        before, split, after = (
            part.strip() for part in _variant(draft, i, clause).partition(SPLIT)
        )
        if not (split and clause):
            draft.said[i] = f"{before} {after}".strip()
            continue
        slot = clause.chain[0], NOT
        negative = next((j for j in tokens if source.roles[j] == NEGATION), None)
        on_top = source.heads[i] == clause.chain[0] and slot not in draft.said
        draft.said[slot if on_top or negative is None else negative] = before
        if after:
            draft.said[next((j for j in tokens if source.roles[j] == BESIDE), i)] = after


def _host(draft: Draft, cue: int) -> EnglishClause | None:
    """The clause whose verb may take over this negation: one that has it after its verbs."""
    source, at = draft.source, cue
    while source.heads[at] != ROOT and not source.is_verb(source.heads[at]):
        if source.roles[at] in ("conj", "glue", "app") or source.under(at, "conj"):
            return None
        at = source.heads[at]
    clause, place = draft.clause_of.get(source.heads[at]), draft.layout.places.get(at)
    late = place in (*draft.rules.clause["verb"], *draft.rules.clause["adverbials"])
    own = next((n for n in source.negations if source.tokens[cue] in n.cue), None)
    if not (clause and own and late) or source.under(at, "conj") or own.kind == "constituent":
        return None
    top = clause.chain[0]
    negates = source.tokens[top] in own.predicate or source.is_marker(top)
    return clause if negates and (top, NOT) not in draft.said else None


def _variant(draft: Draft, i: int, clause: EnglishClause | None) -> str:
    source, table = draft.source, draft.rules.negations
    entry, head = source.leaf(i).entry, source.heads[i]
    words = "_".join(entry.words)
    names = entry.name, f"{words} {draft.layout.places.get(i)}", words
    pattern = next(name for name in (names if "." in entry.name else names[1:]) if name in table)
    variants = table[pattern]
    if not clause:
        variants = [v for v in variants if SPLIT not in v] or variants
    elif i in draft.absorbed:
        variants = [v for v in variants if v.endswith(SPLIT)] or variants
    elif source.roles[i] == "det" and source.leaf(head).tag.endswith(".pl"):
        variants = [v for v in variants if not v.endswith(" a")]

    def partners() -> list[str]:
        verb = f"verb {source.lemmas[clause.chain[-1]]}" if clause else ""
        first = f"first {source.lemmas[clause.chain[0]]} {len(clause.chain)}" if clause else ""
        mass = draft.countability(head) if source.roles[i] == "det" else ""
        return [*draft.partners(i), verb, first, mass]

    key = f"{'negation' if clause else 'negative'} {pattern}"
    return draft.variant((i, "negation"), key, variants, partners)
