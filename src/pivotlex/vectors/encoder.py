"""Vectors from a multilingual sentence encoder."""

from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from pivotlex.compiled import Array, blocks, ordered_map
from pivotlex.devices import checked_device
from pivotlex.errors import InputError
from pivotlex.progress import progress

_BATCH_TOKENS = 768
_Embed = Callable[[list[str], list[list[int]]], Any]  # from texts and their token ids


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

    embed = _early_layers(model, device) or _whole_model(model, device)
    # Batches of equal length need no padding, which would be most of a word's cost.
    has_ids = callable(model.tokenizer) and texts
    tokenised: Any = model.tokenizer(texts, truncation=True)["input_ids"] if has_ids else texts
    lengths = list(map(len, tokenised))
    batches = []
    for length, members in groupby(np.argsort(lengths, kind="stable"), lengths.__getitem__):
        rows = list(members)
        batches += [rows[block] for block in blocks(len(rows), _BATCH_TOKENS // length + 1)]

    def encode_batch(rows: list[int]) -> Array:
        with torch.inference_mode():
            vectors = embed([texts[row] for row in rows], [tokenised[row] for row in rows])
            return np.asarray(vectors.float().cpu())

    encoded = progress(ordered_map(encode_batch, batches, threads), "Encoding", len(batches))
    vectors = np.concatenate(list(encoded) or [np.zeros((0, 1))]).astype(np.float16)
    return vectors[np.argsort([row for rows in batches for row in rows])]


def _early_layers(model: Any, device: str) -> _Embed | None:
    """For a model like BERT, the mean of a text's tokens after a third of the layers.

    The later layers are there for sentences, and add next to nothing on words and terms.
    """
    import torch

    network: Any = getattr(model[0], "auto_model", None)
    if not hasattr(getattr(network, "encoder", None), "layer"):
        return None
    network.encoder.layer = network.encoder.layer[: -(-len(network.encoder.layer) // 3)]
    network.pooler = None

    def embed(_: list[str], ids: list[list[int]]) -> Any:
        states = network(torch.tensor(ids, device=device)).last_hidden_state
        return (states[:, 1:-1] if states.shape[1] > 2 else states).float().mean(dim=1)

    return embed


def _whole_model(model: Any, device: str) -> _Embed:
    lock = Lock()  # A tokenizer may not be used by two threads at once.

    def embed(texts: list[str], _: list[list[int]]) -> Any:
        with lock:
            features = model.tokenize(texts)
        placed = {k: v.to(device) if hasattr(v, "to") else v for k, v in features.items()}
        return model(placed)["sentence_embedding"]

    return embed
