"""Runs the page's calls.

A message is a list of byte strings: JSON, then the blobs that `{"$bytes": index}` stands for.

    order                        reply
    {id, name, keywords}  begin  {result} or {error}, {bug} for an exception that is our fault,
    {id}                  go on  or {progress} when there is more to do
    {id, cancel}          stop   {result: null}

A {bug} names the module that was `missing`, if one was. The page then fetches the part of the site
that should hold it, and begins the call again: so import a later part before changing anything.
"""

import json
import sys
from collections.abc import Callable, Generator
from contextlib import redirect_stderr
from importlib import import_module
from io import StringIO
from time import monotonic
from types import GeneratorType
from typing import Any

from meiro.errors import MeiroError

__all__: list[str] = []  # The page may call nothing here by name.

SLICE_SECONDS = 0.012  # Under a frame, so that a key pressed during long work is answered in time.

Message = list[bytes]

_unfinished: dict[int, Generator[float, None, object]] = {}


def answer(message: Message) -> Message:
    """Raises only MemoryError, on which the page starts a new worker."""
    try:
        return _pack(_obey(_unpack(message)))
    except MeiroError as error:
        return _pack(
            {"error": {"message": str(error), "code": error.code, "details": error.details}}
        )
    except MemoryError:
        raise
    except Exception as error:
        # `from package import module` names the package, and raises a plain ImportError.
        missing = error.name if isinstance(error, ImportError) else None
        return _pack({"bug": _traceback(error), "missing": missing})


def _traceback(error: Exception) -> str:
    """The interpreter can write one even before the `traceback` module has been fetched."""
    with redirect_stderr(StringIO()) as text:
        sys.__excepthook__(type(error), error, error.__traceback__)
    return text.getvalue()


def _obey(order: dict[str, Any]) -> dict[str, object]:
    if "name" in order:
        work = _function(order["name"])(**order["keywords"])
        if not isinstance(work, GeneratorType):
            return {"result": work}
    else:
        work = _unfinished.pop(order["id"])
    if "cancel" in order:
        work.close()
        return {"result": None}

    deadline = monotonic() + SLICE_SECONDS
    try:
        progress = next(work)
        while monotonic() < deadline:
            progress = next(work)
    except StopIteration as end:
        return {"result": end.value}
    _unfinished[order["id"]] = work
    return {"progress": progress}


def _function(name: str) -> Callable[..., Any]:
    module_name, _, function_name = name.rpartition(".")
    module = import_module(f"meiro.bridge.{module_name}")
    if function_name not in module.__all__:
        raise LookupError(f"{name} is not in its module's __all__")
    function: Callable[..., Any] = getattr(module, function_name)
    return function


def _unpack(message: Message) -> Any:
    def revive(value: dict[str, Any]) -> object:
        return message[value["$bytes"]] if "$bytes" in value else value

    return json.loads(message[0], object_hook=revive if len(message) > 1 else None)


def _pack(reply: dict[str, object]) -> Message:
    blobs: list[bytes] = []

    def set_aside(buffer: Any) -> dict[str, int]:
        blobs.append(buffer if isinstance(buffer, bytes) else memoryview(buffer).tobytes())
        return {"$bytes": len(blobs)}

    text = json.dumps(reply, default=set_aside, allow_nan=False, separators=(",", ":"))
    return [text.encode(), *blobs]
