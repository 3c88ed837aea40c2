"""Text to vectors, through a sentence encoder in ONNX form."""

import functools
import hashlib
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from foresay.errors import ForesayError

Floats = NDArray[np.float32]

DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"
DEFAULT_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
MAX_TOKENS = 64  # About 50 words. It bounds a pass at five times that of a usual line.
REMEMBERED_LINES = 2048  # 3 MB. A class types the same short lines again and again.


def open_network(model: bytes | Path) -> Any:
    """An ONNX session on one thread: more only add latency at these sizes, and would starve the loop."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


class Encoder:
    """Gives unit vectors. `source` is a Hugging Face name, or a folder that holds FILES."""

    def __init__(self, source: str = DEFAULT_ENCODER, remember: int | None = REMEMBERED_LINES) -> None:
        network, tokenizer = (_locate(source, name) for name in FILES)
        self.source = source
        self.digest = hashlib.sha256(network.read_bytes() + tokenizer.read_bytes()).hexdigest()
        self._network = open_network(network)
        self._inputs = [given.name for given in self._network.get_inputs()]
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        self._truncation = Truncation(max_length=MAX_TOKENS)
        self.encode = functools.lru_cache(remember)(self._encode)

    @functools.cached_property
    def words(self) -> frozenset[str]:
        """The words that the encoder knows whole, which serve as an English word list."""
        return frozenset(word for word in self._tokenizer.get_vocab() if word.isalpha())

    def encode_all(self, texts: Sequence[str]) -> Floats:
        """Each text is encoded alone: int8 scales are per batch, so a batch would change its vector."""
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return np.stack(list(pool.map(self.encode, texts)))

    def tokens(self, text: str) -> Floats:
        """One pass of the network: a vector for each token."""
        encoding = self._tokenizer.encode(text, padding=None, truncation=self._truncation)
        ids = np.array([encoding.ids], dtype=np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors: Floats = self._network.run(None, {name: given[name] for name in self._inputs})[0][0]
        return vectors

    def _encode(self, text: str) -> Floats:
        total: Floats = self.tokens(text).sum(axis=0)
        total /= np.sqrt(total @ total)
        return total


def _locate(source: str, name: str) -> Path:
    if Path(source).is_dir():
        if not (Path(source) / name).is_file():
            raise ForesayError(f"The encoder folder {source} has no {name}. It needs {' and '.join(FILES)}.")
        return Path(source) / name
    import huggingface_hub

    revision = DEFAULT_REVISION if source == DEFAULT_ENCODER else None
    try:
        cached = huggingface_hub.try_to_load_from_cache(source, name, revision=revision)
        if isinstance(cached, str):
            return Path(cached)
        return Path(huggingface_hub.hf_hub_download(source, name, revision=revision))
    except (OSError, ValueError) as error:
        raise ForesayError(
            f"The text encoder {source!r} is not a folder here, and its {name} could not be downloaded "
            f"({type(error).__name__}). Go online once, or set `encoder` to a folder that holds a copy."
        ) from error
