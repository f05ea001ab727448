"""The readings of a sentence in the Lambek calculus, where each proof may give others."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from cgneg.errors import LimitError
from cgneg.logic.distinct import distinct
from cgneg.logic.printing import show
from cgneg.logic.terms import Term
from cgneg.semantics.scope.readings import Readings, Underspecified
from cgneg.semantics.tagged_sentence import TaggedSentence


class ProvedReadings(Readings):
    """The readings of one proof, and then those that only the other proofs have."""

    def __init__(
        self,
        sentence: TaggedSentence,
        meaning: Underspecified | None,
        of_each_proof: Callable[[], Iterable[Readings]],
    ) -> None:
        self._of_each_proof = of_each_proof
        self._refusal: LimitError | None = None
        super().__init__(sentence, meaning)

    def __reduce__(self) -> tuple[object, ...]:
        return ProvedReadings, (self._sentence, self._meaning, self._of_each_proof)

    def with_clauses(self) -> Iterator[Term]:
        yield from super().with_clauses()
        if self._refusal:  # a search that was cut off must not look complete the second time
            raise self._refusal

    def _others(self, meaning: Underspecified) -> Iterator[Term]:
        further = (term for readings in self._of_each_proof() for term in readings.with_clauses())
        terms = chain([meaning.likeliest], super()._others(meaning), further)
        try:
            yield from islice(distinct(terms, lambda term: show(term, clauses=False)), 1, None)
        except LimitError as error:
            self._refusal = error
