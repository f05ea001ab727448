"""The tagger's network: a BiLSTM that scores each word's head, category, role and word class."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from cgneg.logic.categories import Category
from cgneg.training.tagger.examples import Labels

PART_WEIGHT = 0.6  # under 1, so that a sum of parts does not learn faster than other weights


class Size(NamedTuple):
    embedding: int
    hidden: int  # of each direction of each layer
    layers: int
    arc: int  # of a word's vector as a dependent, and as a head
    label: int  # of the vector from which its category, role and tag are scored
    dropout: float


def parts(category: Category) -> list[str]:
    """Name the parts of a category, such as its result and each of its arguments.

    A category's score is the sum of its parts' scores, so a rare one learns from its relatives.
    """
    frame = sorted(f"{slot.label} {slot.category}" for slot in category.slots)
    sides = {"left": category.left, "right": category.right, "gap": filter(None, [category.gap])}
    placed = [
        f"{side} {slot.label} {slot.category}" for side, slots in sides.items() for slot in slots
    ]
    return [
        f"whole {category}",
        f"result {category.result} {category.modifier}",
        f"atom {category.atom.name}",
        f"frame {frame}",
        *frame,
        *placed,
    ]


def _part_matrix(categories: Sequence[Category]) -> Tensor:
    """A row for each category, with a weight in the column of each of its parts."""
    names = sorted({part for category in categories for part in parts(category)})
    columns = {part: i for i, part in enumerate(names)}
    matrix = torch.zeros(len(categories), len(columns))
    for row, category in enumerate(categories):
        matrix[row, [columns[part] for part in parts(category)]] = PART_WEIGHT
    return matrix.to_sparse()


class Network(nn.Module):
    def __init__(self, rows: int, labels: Labels, size: Size, context_width: int = 0) -> None:
        """`rows` counts the features. A teacher also takes vectors of `context_width`."""
        super().__init__()
        self.size, self.labels = size, labels
        self.parts = _part_matrix(labels.categories)
        self.embedding = nn.EmbeddingBag(rows, size.embedding, mode="sum", sparse=True)
        nn.init.normal_(self.embedding.weight, std=0.03)
        self.context = nn.Linear(context_width, size.embedding) if context_width else None
        widths = [size.embedding] + [2 * size.hidden] * (size.layers - 1)
        self.lstms = nn.ModuleList(nn.LSTM(w, size.hidden, bidirectional=True) for w in widths)
        self.hidden = nn.Linear(2 * size.hidden, 2 * size.arc + size.label)
        self.arc = nn.Linear(size.arc, size.arc)
        nn.init.zeros_(self.arc.weight)
        self.by_part = nn.Linear(size.label, self.parts.size(1))
        self.by_name = nn.Linear(size.label, len(labels.roles) + len(labels.tags))

    def output_layer(self) -> tuple[Tensor, Tensor]:
        """The weights and biases for all categories, then roles, then tags."""
        with torch.autocast("cpu", enabled=False):
            weight = torch.sparse.mm(self.parts, self.by_part.weight)
            bias = torch.sparse.mm(self.parts, self.by_part.bias.unsqueeze(1)).squeeze(1)
        return torch.cat([weight, self.by_name.weight]), torch.cat([bias, self.by_name.bias])

    def _dropped(self, x: Tensor) -> Tensor:
        """Apply one dropout mask to a whole sentence: that is cheaper, and suits an LSTM."""
        mask: Tensor = nn.functional.dropout(
            torch.ones_like(x[:1]), self.size.dropout, self.training
        )
        return x * mask

    def forward(self, features: Tensor, context: Tensor | None) -> list[Tensor]:
        """Take (place, sentence, feature), and give (sentence, word, score) for each output.

        Place 0 is the root, which can be a head but has no labels, and no vector in `context`.
        """
        places, sentences, _ = features.shape
        x = self.embedding(features.flatten(0, 1)).unflatten(0, (places, sentences))
        if self.context is not None and context is not None:
            projected = self.context(self._dropped(context))
            x = x + torch.cat([torch.zeros_like(projected[:1]), projected])
        for lstm in self.lstms:
            x, _ = lstm(self._dropped(x))
        x = self._dropped(torch.relu(self.hidden(self._dropped(x)))).transpose(0, 1)
        dependent, head, word = x.split([self.size.arc, self.size.arc, self.size.label], -1)
        arcs = self.arc(dependent[:, 1:]) @ head.transpose(1, 2)
        scores = nn.functional.linear(word[:, 1:], *self.output_layer())
        counts = [len(self.labels.categories), len(self.labels.roles), len(self.labels.tags)]
        return [arcs, *scores.split(counts, -1)]
