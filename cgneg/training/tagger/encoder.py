"""Word vectors in context from a frozen pretrained encoder, which only the teacher sees."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from cgneg.errors import CgnegError

LAYERS = 8  # syntax is clearest in the middle layers, and the rest cost time
BATCH_SENTENCES = 64
STORE = "encoded.sqlite"

Words = tuple[str, ...]
WordVectors = NDArray[np.float16]  # a row for each word of one sentence


def encode(sentences: Sequence[Words], name: str, cache: Path) -> list[WordVectors]:
    """Give each word a vector from the encoder called `name`: the mean over the word's pieces.

    Each sentence is kept in the folder `cache`, so a later run encodes only what is new.
    """
    cache.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(cache / STORE, timeout=600)) as store:
        store.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, value BLOB)")
        found = {words: _stored(store, name, words) for words in sentences}
        known = {words: vectors for words, vectors in found.items() if vectors is not None}
        for batch in _encoded([words for words in found if words not in known], name):
            known |= batch
            rows = [(_key(name, words), vectors.tobytes()) for words, vectors in batch.items()]
            with store:
                store.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
    return [known[words] for words in sentences]


def _key(name: str, words: Words) -> str:
    return json.dumps([name, LAYERS, words])


def _stored(store: sqlite3.Connection, name: str, words: Words) -> WordVectors | None:
    for (value,) in store.execute("SELECT value FROM vectors WHERE key = ?", [_key(name, words)]):
        return np.frombuffer(value, np.float16).reshape(len(words), -1)
    return None


def _encoded(sentences: Sequence[Words], name: str) -> Iterator[dict[Words, WordVectors]]:
    """Run the encoder on batches of sentences with about as many pieces, so little is padded."""
    if not sentences:
        return
    from transformers import AutoModel, AutoTokenizer, logging

    logging.set_verbosity_error()  # or it lists the layers that are left out
    logging.disable_progress_bar()
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
        model = AutoModel.from_pretrained(name, num_hidden_layers=LAYERS, dtype=torch.bfloat16)
    except (OSError, ValueError) as error:
        raise CgnegError(f"cannot load the teacher {name}: {error}") from None
    options = {"is_split_into_words": True, "truncation": True}
    all_pieces = tokenizer([list(words) for words in sentences], **options).input_ids
    lengths = dict(zip(sentences, map(len, all_pieces), strict=True))
    ordered = sorted(sentences, key=lengths.__getitem__)
    for start in range(0, len(ordered), BATCH_SENTENCES):
        batch = ordered[start : start + BATCH_SENTENCES]
        pieces = tokenizer(list(map(list, batch)), padding=True, return_tensors="pt", **options)
        with torch.inference_mode():
            states = model(**pieces).last_hidden_state.float().numpy()
        yield {
            words: _word_means(states[row], pieces.word_ids(row), len(words))
            for row, words in enumerate(batch)
        }


def _word_means(
    states: NDArray[np.float32], owners: Sequence[int | None], word_count: int
) -> WordVectors:
    """Average the pieces of each word. `owners` names each piece's word, if it has one."""
    belongs = np.array(owners) == np.arange(word_count)[:, None]
    shares = (belongs / belongs.sum(1, keepdims=True).clip(1)).astype(np.float32)
    means: WordVectors = (shares @ states).astype(np.float16)
    return means
