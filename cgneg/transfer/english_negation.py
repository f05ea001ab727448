"""The English of each cue: in the cue's own place, or as *not* beside the verb.

A variant in the table `negations` may have two halves. For *niets*, "not … anything" puts *not* at
the verb and *anything* where the object goes, while "nothing" stays whole.
"""

from cgneg.logic.token_sets import members
from cgneg.parsing.dependencies import ROOT
from cgneg.transfer.clause_types import EnglishClause
from cgneg.transfer.draft import Draft
from cgneg.transfer.source_sentence import BESIDE, NEGATION, Source
from cgneg.transfer.transfer_rules import SPLIT
from cgneg.transfer.word_order import NOT


def say_cues(draft: Draft) -> None:
    """Fill in every cue. Adverbs such as *niet* go first, so that they get the verb's *not*."""
    source = draft.source
    leaves = enumerate(source.tree.leaves)
    cues = [i for i, leaf in leaves if leaf and leaf.head == i and draft.is_cue(i)]
    at_verb = [cue for cue in cues if source.roles[cue] in (NEGATION, BESIDE)]
    for cue in at_verb:
        _say_cue(draft, cue, draft.clause_of[source.heads[cue]])
    for cue in cues:
        if cue not in at_verb:
            _say_cue(draft, cue, _host_clause(draft, cue))


def _say_cue(draft: Draft, cue: int, clause: EnglishClause | None) -> None:
    """Fill in one cue. `clause` is the one whose verb may take the first half of its English."""
    source, said = draft.source, draft.said
    tokens = members(source.leaf(cue).tokens)
    said.update(dict.fromkeys(tokens, ""))
    first_half, split, second_half = map(str.strip, _variant(draft, cue, clause).partition(SPLIT))
    if not (split and clause):
        said[cue] = f"{first_half} {second_half}".strip()
        return
    by_role = {source.roles[i]: i for i in reversed(tokens)}  # the first token with each role
    verb_slot_is_free = source.heads[cue] == clause.top and (clause.top, NOT) not in said
    if NEGATION in by_role and not verb_slot_is_free:
        said[by_role[NEGATION]] = first_half  # at a lower verb: try not to laugh
    else:
        said[clause.top, NOT] = first_half
    if second_half:
        said[by_role.get(BESIDE, cue)] = second_half


def _host_clause(draft: Draft, cue: int) -> EnglishClause | None:
    """Return the clause whose verb may take over the negation of a word like *geen* or *niets*.

    The word must follow the verb in English, and the verb must not have a *not* already.
    """
    source, order = draft.source, draft.rules.clause
    phrase = _phrase_under_verb(source, cue)
    if phrase is None:
        return None
    clause = draft.clause_of.get(source.heads[phrase])
    if not clause or (clause.top, NOT) in draft.said:
        return None
    if draft.layout.places.get(phrase) not in (*order["verb"], *order["adverbials"]):
        return None
    negation = next((n for n in source.negations if source.tokens[cue] in n.cue), None)
    if not negation or negation.kind == "constituent":
        return None
    negates_verb = source.tokens[clause.top] in negation.predicate or source.is_marker(clause.top)
    return clause if negates_verb else None


def _phrase_under_verb(source: Source, word: int) -> int | None:
    """Climb from a word to the phrase that a verb has it in. None if that passes a coordination."""
    at = word
    while not source.under(at, "conj"):
        head = source.heads[at]
        if head == ROOT or source.is_verb(head):
            return at
        if source.roles[at] in ("conj", "glue", "app"):
            return None
        at = head
    return None


def _variant(draft: Draft, cue: int, clause: EnglishClause | None) -> str:
    """Choose a cue's English from the variants that are possible here."""
    source = draft.source
    head, is_determiner = source.heads[cue], source.roles[cue] == "det"
    pattern = _pattern(draft, cue)
    variants = draft.rules.negations[pattern]
    if not clause:
        variants = [v for v in variants if SPLIT not in v] or variants
    elif cue in draft.absorbed:  # geen honger hebben, not be hungry: only the not is left to say
        variants = [v for v in variants if v.endswith(SPLIT)] or variants
    elif is_determiner and source.is_plural(head):
        singular_article = " " + draft.rules.spelling["article"]
        variants = [v for v in variants if not v.endswith(singular_article)]

    def partners() -> list[str]:
        # The learned tables count an empty partner wherever one of these does not apply.
        main_verb = first_verb = countability = ""
        if clause:
            main_verb = f"verb {source.lemmas[clause.chain[-1]]}"
            first_verb = f"first {source.lemmas[clause.top]} {len(clause.chain)}"
        if is_determiner:
            countability = draft.countability(head)
        return [*draft.partners(cue), main_verb, first_verb, countability]

    kind = "negation" if clause else "negative"
    return draft.choose((cue, "negation"), f"{kind} {pattern}", variants, partners)


def _pattern(draft: Draft, cue: int) -> str:
    """Find a cue in the table: as `geen.pronoun`, as `nergens stranded`, or by its words alone."""
    entry = draft.source.leaf(cue).entry
    words = "_".join(entry.words)
    patterns = [f"{words} {draft.layout.places.get(cue)}", words]
    # A name without a dot is often shared by several words, which each have their own English.
    if "." in entry.name:
        patterns.insert(0, entry.name)
    return next((pattern for pattern in patterns if pattern in draft.rules.negations), entry.name)
