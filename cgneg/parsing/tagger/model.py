"""A trained model on disk: `tagger.onnx`, and `tagger.json` with what its numbers mean."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cgneg.errors import CgnegError
from cgneg.parsing.tagger.features import WIDTH, Features
from cgneg.parsing.tagger.lemmas import lemma_of
from cgneg.parsing.tagger.runtime import onnxruntime

FORMAT = 1
NETWORK, DESCRIPTION = "tagger.onnx", "tagger.json"
BATCH_TOKENS = 300
CROSSING = 3.0  # the cost of an arc from one sentence of a line to another

# For each token: the scores of its heads; and those of its categories, roles and word classes.
Scores = tuple[NDArray[np.float32], NDArray[np.float32]]


class Model:
    def __init__(self, folder: Path) -> None:
        try:
            stored: dict[str, Any] = json.loads((folder / DESCRIPTION).read_bytes())
            network = (folder / NETWORK).read_bytes()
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
        edits = stored["lemmas"]
        self.lemma_of = lru_cache(1 << 15)(lambda form, tag: lemma_of(form, tag, edits))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])

    def scores(self, sentences: Sequence[Sequence[str]]) -> Iterator[tuple[int, Scores]]:
        """Each sentence's index and scores. Those of like length share a run of the network."""
        waiting = sorted(range(len(sentences)), key=lambda i: -len(sentences[i]))
        while waiting:
            longest = len(sentences[waiting[0]]) + 1
            size = max(BATCH_TOKENS // longest, 1)
            batch, waiting = waiting[:size], waiting[size:]
            lengths = [len(sentences[i]) + 1 for i in batch]
            features = np.zeros((longest, len(batch), WIDTH), np.int32)
            for k, i in enumerate(batch):
                features[: lengths[k], k] = self.features(sentences[i])
            given = {"features": features, "lengths": np.array(lengths, np.int32)}
            yield from zip(batch, zip(*self._session.run(None, given), strict=True), strict=True)

    def joined(self, spans: list[tuple[int, int]], parts: Iterator[Scores]) -> Scores:
        """The scores of a line, from the next of `parts`: one sentence's root joins another's."""
        if len(spans) == 1:
            return next(parts)
        own = [
            (arcs[: b - a, : b - a + 1], rest[: b - a])
            for (a, b), (arcs, rest) in zip(spans, parts, strict=False)
        ]
        blocks = [arcs - arcs.max(1, keepdims=True) for arcs, _ in own]
        roots, labels = (
            np.concatenate([b[:, 0] for b in blocks]),
            np.concatenate([r for _, r in own]),
        )
        arcs = np.c_[roots, roots[:, None] + roots].astype(np.float32) - CROSSING
        for (first, end), block in zip(spans, blocks, strict=True):
            arcs[first:end, first + 1 : end + 1] = block[:, 1:]
            arcs[first:end, end + 1 :] -= CROSSING  # rather an earlier sentence than a later one
        if {"root", "glue"} <= {*self.roles}:
            either = [len(self.categories) + self.roles.index(role) for role in ("root", "glue")]
            labels[:, either] = labels[:, either].max(1, keepdims=True)
        return arcs, labels
