"""Arrays and JSON together in one safetensors file. Nothing that Foresay loads is ever a pickle."""

import json
import zlib
from collections.abc import Mapping
from typing import Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray


def pack(arrays: Mapping[str, NDArray[Any]], notes: Mapping[str, Any]) -> bytes:
    text = np.frombuffer(zlib.compress(json.dumps(notes).encode(), 3), np.uint8)
    return safetensors.numpy.save(
        {name: np.ascontiguousarray(array) for name, array in arrays.items()} | {"notes": text}
    )


def unpack(data: bytes) -> tuple[dict[str, Any], dict[str, Any]]:
    arrays = safetensors.numpy.load(data)
    return arrays, json.loads(zlib.decompress(arrays.pop("notes").tobytes()))
