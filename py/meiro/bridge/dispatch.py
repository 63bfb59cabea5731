"""Runs the page's calls.

A message is JSON text and a list of blobs; `{"$bytes": i}` in the text stands for blob `i`.
A reply holds one of `result`, `progress` (call `resume` for more) or `error`.
"""

import json
from collections.abc import Callable, Generator, Sequence
from importlib import import_module
from time import monotonic
from types import GeneratorType
from typing import Any

from meiro.errors import MeiroError

__all__: list[str] = []  # The page may call nothing here by name.

SLICE_SECONDS = 0.012  # Under a frame, so that a key pressed during long work is answered in time.

Message = tuple[str, list[bytes]]

_unfinished: dict[int, Generator[float, None, object]] = {}


def begin(call: int, name: str, text: str, blobs: Sequence[bytes | memoryview]) -> Message:
    """Call `module.function` with the keyword arguments in the message."""

    def revive(value: dict[str, Any]) -> object:
        return bytes(blobs[value["$bytes"]]) if "$bytes" in value else value

    try:
        result = _function(name)(**json.loads(text, object_hook=revive if blobs else None))
    except MeiroError as error:
        return _refusal(error)
    if isinstance(result, GeneratorType):
        _unfinished[call] = result
        return resume(call)
    return _message(result=result)


def resume(call: int) -> Message:
    """Run one more slice of long work."""
    work = _unfinished.pop(call)
    deadline = monotonic() + SLICE_SECONDS
    try:
        progress = next(work)
        while monotonic() < deadline:
            progress = next(work)
    except StopIteration as end:
        return _message(result=end.value)
    except MeiroError as error:
        return _refusal(error)
    _unfinished[call] = work
    return _message(progress=progress)


def cancel(call: int) -> None:
    """Drop long work, unless it has already ended."""
    if call in _unfinished:
        _unfinished.pop(call).close()


def _function(name: str) -> Callable[..., object]:
    module_name, _, function_name = name.partition(".")
    module = import_module(f"meiro.bridge.{module_name}")
    if function_name not in module.__all__:
        raise LookupError(f"{name} is not in its module's __all__")
    function: Callable[..., object] = getattr(module, function_name)
    return function


def _refusal(error: MeiroError) -> Message:
    return _message(error={"message": str(error), "code": error.code, "details": error.details})


def _message(**fields: object) -> Message:
    blobs: list[bytes] = []

    def set_aside(buffer: Any) -> dict[str, int]:
        blobs.append(buffer if isinstance(buffer, bytes) else memoryview(buffer).tobytes())
        return {"$bytes": len(blobs) - 1}

    return json.dumps(fields, default=set_aside, allow_nan=False, separators=(",", ":")), blobs
