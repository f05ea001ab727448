"""The teacher: a larger network that sees a pretrained encoder's vectors, and labels raw text."""

import hashlib
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch

from cgneg.cache import folder as cache_folder
from cgneg.parsing.tagger.features import BUCKETS, Features
from cgneg.text.tokens import is_word
from cgneg.training.tagger import encoder, fitting, network
from cgneg.training.tagger.examples import Labels
from cgneg.training.tagger.fitting import Dataset, accuracy, dataset, fit, predictions, progress
from cgneg.training.tagger.forms import Form, vocabulary_of
from cgneg.training.tagger.network import Network, Size
from cgneg.training.tagger.targets import GUESSES, TAGS, Targets

SIZE = Size(embedding=384, hidden=256, layers=2, arc=256, label=256, dropout=0.3)


class Teacher:
    """A network that is made for some labelled sentences, learns from them, and labels others."""

    def __init__(
        self, encoder_name: str, learned: Sequence[Targets], labels: Labels, forms: Sequence[Form]
    ) -> None:
        self._encoder_name = encoder_name
        vocabulary = vocabulary_of((word for s in learned for word in s.words), forms)
        self._features = Features(*vocabulary)
        self._learned = self._dataset(learned)
        assert self._learned.context
        _, width = self._learned.context[0].shape
        self._network = Network(BUCKETS + len(vocabulary.words), labels, SIZE, width)
        self._labels = labels

    def learn(
        self, held_out: Sequence[Targets], epochs: int, report: Callable[[str], None]
    ) -> None:
        """Fit the network, or take it from the cache if an earlier run fitted the very same."""
        tests, path = self._dataset(held_out), self._cache_path(epochs)
        if path.exists():
            self._network.load_state_dict(torch.load(path))
            report(f"teacher from the cache, {progress(epochs, epochs, self._accuracy(tests))}")
            return
        for epoch in fit(self._network, self._learned, epochs):
            report(f"teacher, {progress(epoch, epochs, self._accuracy(tests))}")
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            torch.save(self._network.state_dict(), file)
        Path(file.name).replace(path)

    def label(self, sentences: Sequence[Targets]) -> list[Targets]:
        """Fill in each label that the sentences lack with the teacher's best guesses."""
        done = {}
        for batch, outputs in predictions(self._network, self._dataset(sentences)):
            # A short sentence has fewer heads than there are guesses.
            padded = (torch.nn.functional.pad(s, (0, GUESSES), value=-torch.inf) for s in outputs)
            best = [scores.topk(GUESSES) for scores in padded]
            weights = torch.stack([top.values.softmax(-1) for top in best], 2).half().numpy()
            guesses = torch.stack([top.indices for top in best], 2).short().numpy()
            guesses[weights == 0] = 0
            for row, i in enumerate(batch):
                guessed = Targets(sentences[i].words, guesses[row], weights[row])
                done[i] = _completed(sentences[i], guessed)
        return [done[i] for i in range(len(sentences))]

    def _accuracy(self, tests: Dataset) -> dict[str, float]:
        return accuracy(self._network, tests)

    def _dataset(self, sentences: Sequence[Targets]) -> Dataset:
        words = [sentence.words for sentence in sentences]
        context = encoder.encode(words, self._encoder_name, cache_folder())
        return dataset(sentences, self._features, context)

    def _cache_path(self, epochs: int) -> Path:
        """Name the fitted network by all that it depends on, the code that fits it included."""
        settings = self._encoder_name, encoder.LAYERS, SIZE, epochs, self._labels, torch.__version__
        key = hashlib.sha256(repr(settings).encode())
        for module in (fitting, network):
            key.update(Path(str(module.__file__)).read_bytes())
        for sentence, features in zip(self._learned.targets, self._learned.features, strict=True):
            key.update(repr(sentence.words).encode())
            key.update(sentence.guesses.tobytes() + sentence.weights.tobytes() + features.tobytes())
        return cache_folder() / f"teacher-{key.hexdigest()[:24]}.pt"


def _completed(known: Targets, guessed: Targets) -> Targets:
    """Keep each known label, and take the guesses for the others."""
    weights = guessed.weights.copy()
    # Of punctuation, the teacher has learned only the tag.
    weights[[not is_word(word) for word in known.words], :TAGS] = 0
    is_known = known.weights[:, :, :1] > 0
    return Targets(
        known.words,
        np.where(is_known, known.guesses, guessed.guesses),
        np.where(is_known, known.weights, weights),
    )
