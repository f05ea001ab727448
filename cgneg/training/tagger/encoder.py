"""Word vectors in context from a frozen pretrained encoder, which only the teacher sees."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

LAYERS = 8  # syntax is clearest in the middle layers, and the rest cost time
BATCH = 64


def encode(sentences: Sequence[Sequence[str]], name: str, cache: Path) -> list[NDArray[np.float16]]:
    """One vector for each word: the mean over its pieces. Kept in `cache` for later runs."""
    key = hashlib.sha256(json.dumps([name, LAYERS, sentences]).encode()).hexdigest()[:16]
    path = cache / f"encoded-{key}.npy"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        np.save(path, np.concatenate(_run(sentences, name)))
    ends = np.cumsum([len(words) for words in sentences])
    return np.split(np.load(path), ends[:-1])


def _run(sentences: Sequence[Sequence[str]], name: str) -> list[NDArray[np.float16]]:
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
    model = AutoModel.from_pretrained(name, num_hidden_layers=LAYERS, dtype=torch.bfloat16)
    by_length = sorted(range(len(sentences)), key=lambda i: len(" ".join(sentences[i])))
    vectors = {}
    for at in range(0, len(by_length), BATCH):
        batch = by_length[at : at + BATCH]
        pieces = tokenizer(
            [list(sentences[i]) for i in batch],
            is_split_into_words=True,
            padding=True,
            truncation=True,
            return_tensors="pt",
        )
        with torch.inference_mode():
            states = model(**pieces).last_hidden_state.float().numpy()
        for row, i in enumerate(batch):
            owners = np.array([-1 if w is None else w for w in pieces.word_ids(row)])
            share = (owners == np.arange(len(sentences[i]))[:, None]).astype(np.float32)
            share /= share.sum(1, keepdims=True).clip(1)
            vectors[i] = (share @ states[row]).astype(np.float16)
    return [vectors[i] for i in range(len(sentences))]
