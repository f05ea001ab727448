"""The tagger's network: a BiLSTM that scores each word's head, category, role and word class."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from cgneg.logic.categories import Category
from cgneg.training.tagger.examples import Labels


class Size(NamedTuple):
    embedding: int
    hidden: int
    layers: int
    arc: int
    label: int
    dropout: float
    context: int = 0  # the width of the pretrained encoder's vectors, for a teacher


def parts(category: Category) -> list[str]:
    """A category is scored as the sum of these, so that a rare one learns from its relatives."""
    frame = sorted(f"{slot.label} {slot.category}" for slot in category.slots)
    sides = {"left": category.left, "right": category.right, "gap": filter(None, [category.gap])}
    placed = [
        f"{side} {slot.label} {slot.category}" for side, slots in sides.items() for slot in slots
    ]
    result = f"result {category.result} {category.modifier}"
    return [
        f"whole {category}",
        result,
        f"atom {category.atom.name}",
        f"frame {frame}",
        *frame,
        *placed,
    ]


def _part_matrix(categories: Sequence[Category]) -> Tensor:
    columns = {part: i for i, part in enumerate(sorted({p for c in categories for p in parts(c)}))}
    matrix = torch.zeros(len(categories), len(columns))
    for row, category in enumerate(categories):
        matrix[row, [columns[part] for part in parts(category)]] = 0.6
    return matrix.to_sparse()


class Network(nn.Module):
    def __init__(self, rows: int, labels: Labels, size: Size) -> None:
        super().__init__()
        self.size, self.counts = size, [len(names) for names in labels]
        self.parts = _part_matrix(labels.categories)
        self.embedding = nn.EmbeddingBag(rows, size.embedding, mode="sum", sparse=True)
        nn.init.normal_(self.embedding.weight, std=0.03)
        self.context = nn.Linear(size.context, size.embedding) if size.context else None
        widths = [size.embedding] + [2 * size.hidden] * (size.layers - 1)
        self.lstms = nn.ModuleList(nn.LSTM(w, size.hidden, bidirectional=True) for w in widths)
        self.hidden = nn.Linear(2 * size.hidden, 2 * size.arc + size.label)
        self.arc = nn.Linear(size.arc, size.arc)
        nn.init.zeros_(self.arc.weight)
        self.by_part = nn.Linear(size.label, self.parts.shape[1])
        self.by_name = nn.Linear(size.label, sum(self.counts[1:]))

    def output_layer(self) -> tuple[Tensor, Tensor]:
        """The weights and biases for all categories, roles and tags."""
        with torch.autocast("cpu", enabled=False):
            own = torch.cat([self.by_part.weight, self.by_part.bias[:, None]], 1)
            summed = torch.sparse.mm(self.parts, own)
        weight, bias = self.by_name.weight, self.by_name.bias
        return torch.cat([summed[:, :-1], weight]), torch.cat([summed[:, -1], bias])

    def _dropped(self, x: Tensor) -> Tensor:
        """One mask for a whole sentence, which is cheaper and suits a recurrent network."""
        mask: Tensor = nn.functional.dropout(
            torch.ones_like(x[:1]), self.size.dropout, self.training
        )
        return x * mask

    def forward(self, features: Tensor, context: Tensor | None) -> list[Tensor]:
        """Takes (place, sentence, feature); gives (sentence, word, score) for each output."""
        x = self.embedding(features.flatten(0, 1)).unflatten(0, features.shape[:2])
        if self.context is not None and context is not None:
            x = x + nn.functional.pad(self.context(self._dropped(context)), (0, 0, 0, 0, 1, 0))
        for lstm in self.lstms:
            x = lstm(self._dropped(x))[0]
        x = self._dropped(torch.relu(self.hidden(self._dropped(x)))).transpose(0, 1)
        dependent, head, word = x.split([self.size.arc, self.size.arc, self.size.label], -1)
        arcs = self.arc(dependent[:, 1:]) @ head.transpose(1, 2)
        scores = nn.functional.linear(word[:, 1:], *self.output_layer())
        return [arcs, *scores.split(self.counts, -1)]
