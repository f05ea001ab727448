"""The English of each cue: in the cue's own place, or as *not* beside the verb.

A variant in the table `negations` may have two halves. For *niets*, "not … anything" puts *not* at
the verb and *anything* where the object goes, while "nothing" stays whole.
"""

from cgneg.logic.token_sets import members
from cgneg.parsing.dependencies import ROOT
from cgneg.transfer.clause_types import EnglishClause
from cgneg.transfer.draft import Draft
from cgneg.transfer.inflection import is_mass
from cgneg.transfer.rehanging import BESIDE, NEGATION
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.transfer_rules import SPLIT
from cgneg.transfer.word_order import BEFORE_VERB, NOT, OPENER


def say_cues(draft: Draft) -> None:
    """Fill in every cue. Adverbs such as *niet* go first, so that they get the verb's *not*."""
    source = draft.source
    cues = [i for i in sorted(source.cues) if source.leaf(i).head == i]
    at_verb = [cue for cue in cues if source.roles[cue] in (NEGATION, BESIDE)]
    for cue in at_verb:
        _say_cue(draft, cue, draft.clause_of[source.heads[cue]])
    for cue in cues:
        if cue not in at_verb:
            _say_cue(draft, cue, _host_clause(draft, cue))
    for negation in source.negations:
        _announce(draft, [token.number for token in negation.cue])


def _announce(draft: Draft, cue: list[int]) -> None:
    """Add the *neither* that Dutch may leave out: *Jan noch Piet*, neither Jan nor Piet."""
    source = draft.source
    announcer = draft.rules.negations.get(f"{source.words[cue[0]]}.first")
    if not announcer or source.roles[cue[0]] != "cc":
        return
    second = source.heads[cue[0]]
    first = source.heads[second]
    if first == ROOT or source.under(first, "conj")[:1] != [second] or source.under(second, "su"):
        return
    if source.tokens[first] not in next(
        n.scope for n in source.negations if n.cue[0].number in cue
    ):
        return  # a negation of its own precedes: niet Jan, noch Piet
    if clause := draft.clause_of.get(first):
        position = (first, NOT if first == clause.top else BEFORE_VERB)
    else:
        position = (first, OPENER)
    draft.said.setdefault(position, announcer[0])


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
    while not source.under(at, "conj") or (at != word and _is_corrected(source, word, at)):
        head = source.heads[at]
        if head == ROOT or source.is_verb(head):
            return at
        if source.roles[at] in ("conj", "glue", "app"):
            return None
        at = head
    return None


def _is_corrected(source: Source, cue: int, phrase: int) -> bool:
    """Whether a determiner's phrase is followed by its correction: *geen arts maar verpleger*."""
    conjunctions = (i for other in source.under(phrase, "conj") for i in source.under(other, "cc"))
    contrasting = source.lexicon.members("contrasting")
    return source.roles[cue] == "det" and any(source.words[i] in contrasting for i in conjunctions)


def _ends_in_anymore(draft: Draft, clause: EnglishClause) -> bool:
    """Whether a clause has the *meer* of *geen brood meer*, whose English needs a *not*."""
    source = draft.source
    adverbs = (i for verb in clause.chain for i in source.under(verb, "mod"))
    return any(source.use_beside_negation(i) == "under" for i in adverbs)


def _is_corrected_stuff(draft: Draft, cue: int) -> bool:
    """Whether a thing is corrected by a bare noun, as masses are: *geen goud maar koper*."""
    source, noun = draft.source, draft.source.heads[cue]
    if source.lemmas[noun] in source.lexicon.members("animate"):
        return False
    others = source.under(noun, "conj")
    return _is_corrected(source, cue, noun) and not any(source.under(i, "det") for i in others)


def _variant(draft: Draft, cue: int, clause: EnglishClause | None) -> str:
    """Choose a cue's English from the variants that are possible here."""
    source = draft.source
    head, is_determiner = source.heads[cue], source.roles[cue] == "det"
    pattern = _pattern(draft, cue)
    variants = draft.rules.negations[pattern]
    _, *following = pattern.removesuffix(" det").split()
    if following == list(source.words[cue + 1 : cue + 1 + len(following)]):  # geen van beide
        draft.said.update(dict.fromkeys(range(cue + 1, cue + 1 + len(following)), ""))
    if is_determiner and pattern.endswith(" contrast"):
        is_counted = not source.is_plural(head) and not is_mass(draft.last_word_said(head))
        return variants[-1] if is_counted else variants[0]
    if not clause:
        variants = [v for v in variants if SPLIT not in v] or variants
    elif cue in draft.absorbed:  # geen honger hebben, not be hungry: only the not is left to say
        variants = [v for v in variants if v.endswith(SPLIT)] or variants
    elif is_determiner and (
        source.is_plural(head) or source.under(head, "num") or _is_corrected_stuff(draft, cue)
    ):
        singular_article = " " + draft.rules.spelling["article"]
        variants = [v for v in variants if not v.endswith(singular_article)]

    if clause and is_determiner and _ends_in_anymore(draft, clause):
        ending = SPLIT if source.roles[head] == "pred" else draft.rules.spelling["not-any"]
        variants = [v for v in variants if ending in v] or variants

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
    source = draft.source
    entry, head = source.leaf(cue).entry, source.heads[cue]
    words = "_".join(entry.words)
    patterns = [f"{words} {draft.layout.places.get(cue) or source.roles[cue]}", words]
    # A name without a dot is often shared by several words, which each have their own English.
    if "." in entry.name:
        patterns.insert(0, entry.name)
    if not entry.name.endswith(".emphatic"):
        with_two, with_one = (" ".join(source.words[cue : cue + size]) for size in (3, 2))
        if cue + 2 < len(source.words) and source.roles[cue + 2] in ("det", "num", "mod"):
            patterns[:0] = f"{with_two} det", with_one
        elif source.word_after(cue):
            patterns[:0] = with_two, with_one
    if (clause := draft.clause_of.get(head)) and clause.is_command:
        patterns.insert(0, f"{words} command")
    is_set_against = head != ROOT and source.roles[head] == "conj" and not source.under(head, "cc")
    if is_set_against and not source.has_cue(source.heads[head]):  # koffie, geen thee
        patterns.insert(0, f"{words} contrast")
    return next((pattern for pattern in patterns if pattern in draft.rules.negations), entry.name)
