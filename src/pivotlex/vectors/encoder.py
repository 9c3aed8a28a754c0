"""Vectors from a multilingual sentence encoder."""

from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from pivotlex.compiled import Array, blocks, ordered_map
from pivotlex.devices import checked_device
from pivotlex.errors import InputError
from pivotlex.progress import progress

_BATCH_TOKENS = 768


def fetch_model(name: str) -> str:
    """Fills the cache, and returns the model's revision."""
    from huggingface_hub import try_to_load_from_cache

    _load(name)
    # A name without an owner is one of sentence-transformers' own.
    owned = name if "/" in name else f"sentence-transformers/{name}"
    file = try_to_load_from_cache(owned, "modules.json") or try_to_load_from_cache(
        name, "config.json"
    )
    return Path(file).parent.name if isinstance(file, str) else "unknown"


def _load(name: str, device: str = "cpu") -> Any:
    from sentence_transformers import SentenceTransformer

    try:
        return SentenceTransformer(name, device=device).eval()
    except (OSError, ValueError) as error:
        raise InputError(f"cannot load the encoder {name}: {str(error).splitlines()[0]}") from None


def encode(texts: list[str], name: str, threads: int, device: str = "cpu") -> Array:
    """A row for each text. `name` is a sentence-transformers model or folder."""
    import torch

    model = _load(name, checked_device(device))
    if device == "cpu" and torch.cpu._is_avx512_bf16_supported():
        model = model.to(torch.bfloat16)
    # A batch on one thread gives the same numbers however many batches run at once.
    torch.set_num_threads(1)

    # Batches of equal length need no padding, which would be most of a word's cost.
    tokenised = (
        model.tokenizer(texts)["input_ids"] if callable(model.tokenizer) and texts else texts
    )
    lengths = list(map(len, tokenised))
    batches = []
    for length, members in groupby(np.argsort(lengths, kind="stable"), lengths.__getitem__):
        rows = list(members)
        batches += [rows[block] for block in blocks(len(rows), _BATCH_TOKENS // length + 1)]

    def encode_batch(features: dict[str, Any]) -> Array:
        with torch.inference_mode():
            placed = {
                key: value.to(device) if torch.is_tensor(value) else value
                for key, value in features.items()
            }
            return np.asarray(model(placed)["sentence_embedding"].float().cpu())

    inputs = (model.tokenize([texts[row] for row in rows]) for rows in batches)
    encoded = progress(ordered_map(encode_batch, inputs, threads), "Encoding", len(batches))
    vectors = np.concatenate(list(encoded) or [np.zeros((0, 1))]).astype(np.float16)
    return vectors[np.argsort([row for rows in batches for row in rows])]
