"""A trained model on disk: `tagger.onnx`, and `tagger.json` with what its numbers mean."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cgneg.errors import CgnegError
from cgneg.parsing.tagger.features import WIDTH, Features
from cgneg.parsing.tagger.lemmatiser import NO_WORDS, LemmaSets, Lemmatiser
from cgneg.parsing.tagger.runtime import onnxruntime

FORMAT = 1
NETWORK, DESCRIPTION = "tagger.onnx", "tagger.json"
BATCH_TOKENS = 300  # in one run of the network
CROSSING = 3.0  # the cost of an arc from one sentence of a line to another

Matrix = NDArray[np.float32]


class Scores(NamedTuple):
    """A row for each token. Rows and columns past the sentence's length are padding."""

    arcs: Matrix  # for the root as its head, and then for each token
    labels: Matrix  # for each category, then each role, then each word class


class Model:
    """The network in a folder, ready to score sentences. `sets` are for the lemmas."""

    def __init__(self, folder: Path, sets: LemmaSets = NO_WORDS) -> None:
        try:
            stored: dict[str, Any] = json.loads((folder / DESCRIPTION).read_bytes())
            (folder / NETWORK).open("rb").close()  # for a clearer error than onnxruntime's
        except (OSError, ValueError) as error:
            raise CgnegError(f"cannot read the model in {folder}: {error}") from None
        if stored.get("format") != FORMAT:
            raise CgnegError(f"the model in {folder} is not of format {FORMAT}, as cgneg needs")
        self.categories: list[str] = stored["categories"]  # those open to any word come first
        self.open_count: int = stored["open"]
        self.phrases: list[str] = stored["phrases"]
        self.roles: list[str] = stored["roles"]
        self.tags: list[str] = stored["tags"]
        self.features = Features(stored["words"], stored["paradigms"])
        self.lemmatiser = Lemmatiser(stored["lemmas"], self.features, sets)
        self.lemma_of = lru_cache(1 << 15)(self.lemmatiser)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # it keeps a plan for each shape of batch
        network = str(folder / NETWORK)  # given as bytes, it would stay in memory twice
        self._session = onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])

    def scores(self, sentences: Sequence[Sequence[str]]) -> Iterator[tuple[int, Scores]]:
        """Each sentence's index and scores. Those of like length share a run of the network."""
        waiting = sorted(range(len(sentences)), key=lambda i: -len(sentences[i]))
        while waiting:
            longest = len(sentences[waiting[0]]) + 1
            size = max(BATCH_TOKENS // longest, 1)
            batch, waiting = waiting[:size], waiting[size:]
            lengths = [len(sentences[i]) + 1 for i in batch]  # with the root
            features = np.zeros((longest, len(batch), WIDTH), np.int32)
            for k, i in enumerate(batch):
                features[: lengths[k], k] = self.features(sentences[i])
            given = {"features": features, "lengths": np.array(lengths, np.int32)}
            arcs, labels = self._session.run(None, given)
            yield from zip(batch, map(Scores, arcs, labels), strict=True)

    def best_tag(self, scores: Scores, token: int) -> str:
        """The likeliest word class of a token."""
        return self.tags[int(scores.labels[token, -len(self.tags) :].argmax())]

    def joined(self, ranges: list[tuple[int, int]], parts: Iterator[Scores]) -> Scores:
        """The scores of a line whose sentences have these ranges, from the next of `parts`."""
        if len(ranges) == 1:
            return next(parts)
        sizes = [end - first for first, end in ranges]
        sentences = list(zip(sizes, parts, strict=False))
        blocks = [scores.arcs[:size, : size + 1] for size, scores in sentences]
        labels = np.concatenate([scores.labels[:size] for size, scores in sentences])
        if {"root", "glue"} <= {*self.roles}:
            # The root of a sentence may be the line's root, or be glued to it.
            either = [len(self.categories) + self.roles.index(role) for role in ("root", "glue")]
            labels[:, either] = labels[:, either].max(1, keepdims=True)
        return Scores(_joined_arcs(ranges, blocks), labels)


def _joined_arcs(ranges: list[tuple[int, int]], blocks: list[Matrix]) -> Matrix:
    """The arc scores of a line. Between its sentences, a likely root joins a likely root."""
    blocks = [block - block.max(1, keepdims=True) for block in blocks]
    as_root = np.concatenate([block[:, 0] for block in blocks])
    arcs = np.column_stack([as_root, as_root[:, None] + as_root]).astype(np.float32) - CROSSING
    for (first, end), block in zip(ranges, blocks, strict=True):
        arcs[first:end, first + 1 : end + 1] = block[:, 1:]
        arcs[first:end, end + 1 :] -= CROSSING  # rather an earlier sentence than a later one
    return arcs
