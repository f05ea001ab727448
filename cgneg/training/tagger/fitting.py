"""Fitting a network to examples, and letting a fitted one label raw text."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from cgneg.parsing.tagger.features import UNKNOWN, Features
from cgneg.text.tokens import is_word
from cgneg.training.tagger.examples import GUESSES, OUTPUTS, Example
from cgneg.training.tagger.network import Network

BATCH_WORDS = 1200
LEARNING_RATE = 3e-3
WORD_DROPOUT = 0.15
IMPORTANCE = (1.0, 0.7, 0.4, 0.3)  # of each output in the loss

Vectors = Sequence[NDArray[np.float16]]


class Data(NamedTuple):
    examples: Sequence[Example]
    features: Sequence[NDArray[np.int32]]
    context: Vectors | None


def prepared(
    examples: Sequence[Example], features: Features, context: Vectors | None = None
) -> Data:
    return Data(examples, [features(example.words) for example in examples], context)


def _batches(data: Data, random: Random, words: int = BATCH_WORDS) -> list[list[int]]:
    """Sentences of one length go together, so nothing is padded."""
    by_length: dict[int, list[int]] = {}
    for i in random.sample(range(len(data.examples)), len(data.examples)):
        by_length.setdefault(len(data.examples[i].words), []).append(i)
    batches = [
        same[k::count]
        for length, same in by_length.items()
        for count in [-(-len(same) * length // words)]
        for k in range(count)
    ]
    return random.sample(batches, len(batches))


def _scores(network: Network, data: Data, batch: list[int]) -> list[Tensor]:
    features = torch.from_numpy(np.stack([data.features[i] for i in batch], 1)).long()
    if network.training:
        features[1:, :, 0][torch.rand(features[1:].shape[:2]) < WORD_DROPOUT] = UNKNOWN
    context = (
        data.context and torch.from_numpy(np.stack([data.context[i] for i in batch], 1)).float()
    )
    fast = torch.backends.cpu.get_cpu_capability() == "AVX512"
    with torch.autocast("cpu", torch.bfloat16, enabled=fast):
        outputs = network(features, context if data.context else None)
    return [scores.float().log_softmax(-1) for scores in outputs]


def _labels(data: Data, batch: list[int]) -> tuple[Tensor, Tensor]:
    targets = np.stack([data.examples[i].targets for i in batch])
    weights = np.stack([data.examples[i].weights for i in batch])
    return torch.from_numpy(targets).long(), torch.from_numpy(weights).float()


def fit(
    network: Network, data: Data, held_out: Data, epochs: int, report: Callable[[str], None]
) -> None:
    random = Random(0)
    dense = [p for name, p in network.named_parameters() if not name.startswith("embedding")]
    optimisers = [
        torch.optim.AdamW(dense, betas=(0.9, 0.98), weight_decay=0.02, fused=True),
        torch.optim.SparseAdam(list(network.embedding.parameters()), betas=(0.9, 0.98)),
    ]
    for epoch in range(epochs):
        network.train()
        batches = _batches(data, random)
        for step, batch in enumerate(batches):
            done = (epoch + (step + 1) / len(batches)) / epochs
            targets, weights = _labels(data, batch)
            loss = sum(
                -share * (scores.gather(-1, targets[:, :, k]) * weights[:, :, k]).sum()
                for k, (share, scores) in enumerate(
                    zip(IMPORTANCE, _scores(network, data, batch), strict=True)
                )
            )
            (loss / BATCH_WORDS).backward()  # type: ignore[union-attr]
            torch.nn.utils.clip_grad_norm_(dense, 2.0)
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(
                    done / 0.02, 1, 1.5 * (1 - done)
                )
                optimiser.step()
                optimiser.zero_grad()
        figures = ", ".join(f"{name} {x:.1%}" for name, x in accuracy(network, held_out).items())
        report(f"epoch {epoch + 1} of {epochs}: {figures}")


@torch.inference_mode()
def _predictions(network: Network, data: Data) -> Iterator[tuple[list[int], list[Tensor]]]:
    network.eval()
    for batch in _batches(data, Random(0), 4 * BATCH_WORDS):
        yield batch, _scores(network, data, batch)


def accuracy(network: Network, data: Data) -> dict[str, float]:
    right, total = torch.zeros(len(OUTPUTS)), torch.zeros(len(OUTPUTS))
    for batch, outputs in _predictions(network, data):
        targets, weights = (x[..., 0] for x in _labels(data, batch))
        best = torch.stack([scores.argmax(-1) for scores in outputs], -1)
        right, total = (
            right + ((best == targets) * weights).sum((0, 1)),
            total + weights.sum((0, 1)),
        )
    return dict(zip(OUTPUTS, (right / total.clamp(1)).tolist(), strict=True))


def labelled_by(teacher: Network, data: Data) -> list[Example]:
    """The examples again, with the teacher's best guesses added to the labels that they have."""
    done = {}
    for batch, outputs in _predictions(teacher, data):
        padded = (torch.nn.functional.pad(s, (0, GUESSES), value=-torch.inf) for s in outputs)
        best = [scores.topk(GUESSES) for scores in padded]
        weights = torch.stack([guesses.values.softmax(-1) for guesses in best], 2).numpy()
        targets = torch.stack([guesses.indices for guesses in best], 2).numpy() * (weights > 0)
        for i, guesses, shares in zip(batch, targets, weights, strict=True):
            words, gold, known = data.examples[i]
            # The teacher never learned a head or a category for punctuation.
            shares[:, :3] *= np.array([is_word(word) for word in words])[:, None, None]
            given = known[..., :1] > 0
            guesses, shares = np.where(given, gold, guesses), np.where(given, known, shares)
            done[i] = Example(words, guesses.astype(np.int16), shares.astype(np.float16))
    return [done[i] for i in range(len(done))]
