"""Whether an English clause is a statement, has question order, or is a command."""

from cgneg.transfer.clause_parts import ClauseParts
from cgneg.transfer.english_subjects import ADDRESSEE
from cgneg.transfer.fronting import is_inverting, is_question_phrase
from cgneg.transfer.rehanging import NEGATION
from cgneg.values import Frozen


class EnglishClause(Frozen, frozen=True):
    """What the verbs of a clause need to know of it."""

    chain: list[int]  # the Dutch verbs, of which each governs the next
    subject: int | None
    inverted: bool  # the auxiliary precedes the subject
    is_command: bool

    @property
    def top(self) -> int:
        """The highest verb: the finite one, if there is one."""
        return self.chain[0]


def is_hortative(parts: ClauseParts) -> bool:
    """Whether a clause is a call to do something together: *laten we gaan*, let us go."""
    source, top = parts.source, parts.top
    return (
        source.leaf(top).lemma in source.sets["hortative"]
        and _is_finite_main_clause(parts)
        and _starts_with_verb(parts)
        and bool(parts.of_clause["subject"])
        and not parts.of_clause["fronted"]
        and not source.in_question(top)
    )


def described_clause(parts: ClauseParts) -> EnglishClause:
    """Work out the type of any clause that is not hortative."""
    source, top = parts.source, parts.top
    subjects = parts.of_clause["subject"]
    subject = subjects[0] if subjects else None
    if not _is_finite_main_clause(parts):
        is_bare_infinitive = source.roles[top] == "root" and "inf" in parts.features
        forbids = is_bare_infinitive and bool(source.under(top, NEGATION))  # niet roken
        return EnglishClause(parts.chain, subject, inverted=False, is_command=forbids)
    is_command = "imp" in parts.features and not source.leaf(top).only_states
    if subject == top + 1 and _is_polite_command(parts, subject):
        parts.places[subject], is_command = ADDRESSEE, True
    return EnglishClause(parts.chain, subject, _is_inverted(parts), is_command)


def _is_polite_command(parts: ClauseParts, subject: int) -> bool:
    """Whether a clause is a command that names its subject: *gaat u zitten*."""
    source, top = parts.source, parts.top
    if source.words[subject] not in source.sets["polite"] or source.roles[top] != "root":
        return False
    is_first = not parts.of_clause["fronted"] and _starts_with_verb(parts)
    is_modal = source.lemma(top) in source.sets["copulas"] | source.sets["auxiliaries"]
    return is_first and not (is_modal or source.is_past(top) or source.in_question(top))


def _is_finite_main_clause(parts: ClauseParts) -> bool:
    return parts.source.atoms[parts.top] == "s" and "sub" not in parts.features


def _starts_with_verb(parts: ClauseParts) -> bool:
    """Whether this is an independent clause with its verb first, as a Dutch question has."""
    source, top = parts.source, parts.top
    return source.roles[top] in ("root", "conj", "glue") and "main" not in parts.features


def _is_inverted(parts: ClauseParts) -> bool:
    """Whether a main clause has question order in English."""
    source, top = parts.source, parts.top
    if fronted := parts.of_clause["fronted"]:
        if any(is_question_phrase(source, i) or is_inverting(source, i) for i in fronted):
            return True
        # Als het regent, kom je dan? If it rains, do you come?
        return source.atoms[fronted[0]] == "advcl" and source.in_question(top)
    if _starts_with_verb(parts) and source.in_question(top):
        return bool(parts.of_clause["subject"])
    if not (parts.of_clause["opening"] and parts.of_clause["subject"]):
        return False
    return any(is_inverting(source, i) for i in parts.of_clause["opening"])  # nor does he
