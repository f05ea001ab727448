"""Fitting a network to its targets, and running a fitted one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from cgneg.parsing.tagger.features import UNKNOWN, Features
from cgneg.training.tagger.encoder import WordVectors
from cgneg.training.tagger.network import Network
from cgneg.training.tagger.targets import OUTPUTS, Targets

BATCH_WORDS = 1200
LEARNING_RATE = 3e-3
WARM_UP, COOL_DOWN = 0.02, 2 / 3  # the shares of training in which the rate rises and falls
WORD_DROPOUT = 0.15
MAX_GRADIENT = 2.0
IMPORTANCE = (1.0, 0.7, 0.4, 0.3)  # of each output in the loss

Batch = list[int]  # the numbers of some sentences of one length


class Dataset(NamedTuple):
    """For each sentence: its targets, its words' features and, for a teacher, their vectors."""

    targets: Sequence[Targets]
    features: Sequence[NDArray[np.int32]]
    context: Sequence[WordVectors] | None


def dataset(
    targets: Sequence[Targets], features: Features, context: Sequence[WordVectors] | None = None
) -> Dataset:
    return Dataset(targets, [features(sentence.words) for sentence in targets], context)


def fit(network: Network, data: Dataset, epochs: int, rate: float = LEARNING_RATE) -> Iterator[int]:
    """Train the network in place, and yield the number of each epoch as it ends."""
    random = Random(0)
    dense = [p for name, p in network.named_parameters() if not name.startswith("embedding")]
    optimisers = [
        torch.optim.AdamW(dense, betas=(0.9, 0.98), weight_decay=0.02, fused=True),
        torch.optim.SparseAdam(list(network.embedding.parameters()), betas=(0.9, 0.98)),
    ]
    for epoch in range(epochs):
        network.train()
        batches = _batches(data, random, BATCH_WORDS)
        for step, batch in enumerate(batches, 1):
            _loss(network, data, batch).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(dense, MAX_GRADIENT)
            done = (epoch + step / len(batches)) / epochs
            for optimiser in optimisers:
                (group,) = optimiser.param_groups
                group["lr"] = rate * min(done / WARM_UP, 1, (1 - done) / COOL_DOWN)
                optimiser.step()
                optimiser.zero_grad()
        yield epoch + 1


@torch.inference_mode()
def predictions(network: Network, data: Dataset) -> Iterator[tuple[Batch, list[Tensor]]]:
    """Each batch, with the log-probabilities for each output: (sentence, word, label)."""
    network.eval()
    for batch in _batches(data, Random(0), 4 * BATCH_WORDS):
        yield batch, _scores(network, data, batch)


def accuracy(network: Network, data: Dataset) -> dict[str, float]:
    """For each output, the share of the known labels that the network ranks first."""
    right, total = torch.zeros(len(OUTPUTS)), torch.zeros(len(OUTPUTS))
    for batch, outputs in predictions(network, data):
        guesses, weights = _targets(data, batch)
        wanted, known = guesses[..., 0], weights[..., 0] > 0
        best = torch.stack([scores.argmax(-1) for scores in outputs], -1)
        right += ((best == wanted) & known).sum((0, 1))
        total += known.sum((0, 1))
    return dict(zip(OUTPUTS, (right / total.clamp(1)).tolist(), strict=True))


def progress(epoch: int, epochs: int, figures: dict[str, float]) -> str:
    """The line that reports an epoch's accuracy."""
    shown = ", ".join(f"{name} {share:.1%}" for name, share in figures.items())
    return f"epoch {epoch} of {epochs}: {shown}"


def _batches(data: Dataset, random: Random, words: int) -> list[Batch]:
    """Deal the sentences into batches of about so many words, and of one length: none is padded."""
    by_length = defaultdict(list)
    for i in random.sample(range(len(data.targets)), len(data.targets)):
        by_length[len(data.targets[i].words)].append(i)
    batches: list[Batch] = []
    for length, sentences in by_length.items():
        count = ceil(len(sentences) * length / words)
        batches += [sentences[k::count] for k in range(count)]
    return random.sample(batches, len(batches))


def _loss(network: Network, data: Dataset, batch: Batch) -> Tensor:
    """The cross-entropy with the weighted guesses, summed over the outputs."""
    guesses, weights = _targets(data, batch)
    losses = [
        -IMPORTANCE[k] * (scores.gather(-1, guesses[:, :, k]) * weights[:, :, k]).sum()
        for k, scores in enumerate(_scores(network, data, batch))
    ]
    return torch.stack(losses).sum() / BATCH_WORDS


def _scores(network: Network, data: Dataset, batch: Batch) -> list[Tensor]:
    features = torch.from_numpy(np.stack([data.features[i] for i in batch], 1)).long()
    if network.training:
        # Hide some words, so that their affixes and paradigms learn to stand in for them.
        whole_words = features[1:, :, 0]
        whole_words[torch.rand(whole_words.shape) < WORD_DROPOUT] = UNKNOWN
    context = None
    if data.context is not None:
        context = torch.from_numpy(np.stack([data.context[i] for i in batch], 1)).float()
    half_precision_pays = torch.backends.cpu.get_cpu_capability() == "AVX512"
    with torch.autocast("cpu", torch.bfloat16, enabled=half_precision_pays):
        outputs = network(features, context)
    return [scores.float().log_softmax(-1) for scores in outputs]


def _targets(data: Dataset, batch: Batch) -> tuple[Tensor, Tensor]:
    guesses = np.stack([data.targets[i].guesses for i in batch])
    weights = np.stack([data.targets[i].weights for i in batch])
    return torch.from_numpy(guesses).long(), torch.from_numpy(weights).float()
