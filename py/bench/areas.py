"""Finding the benchmark's areas, and running each in a process of its own."""

import multiprocessing
import re
import traceback
from collections.abc import Iterator
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path

from bench.harness import Row, describe, figure

BROKEN = "the area broke off"
_ROW_SECONDS = 300


def find_areas(folder: Path = Path(__file__).parent) -> list[str]:
    """The modules that define `rows`. They are read, not imported: an import may crash."""
    modules = sorted(folder.glob("*.py"))
    return [path.stem for path in modules if re.search(rb"(?m)^def rows\(", path.read_bytes())]


def _send_rows(module: str, pipe: Connection) -> None:
    try:
        for row in import_module(module).rows():
            pipe.send(row)
    except Exception as error:
        traceback.print_exc()
        pipe.send(figure(BROKEN, None, note=describe(error)))


def run_area(module: str) -> Iterator[Row]:
    """An area's rows. Should it raise, hang or die, the last row is named `BROKEN` and says so."""
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_send_rows, args=(module, sender))
    process.start()
    sender.close()
    try:
        while receiver.poll(_ROW_SECONDS):
            yield receiver.recv()
        yield figure(BROKEN, None, note=f"no result for {_ROW_SECONDS} s")
    except EOFError:
        process.join()
        if process.exitcode:
            yield figure(BROKEN, None, note=f"its process died with code {process.exitcode}")
    finally:
        process.kill()
        process.join()
        receiver.close()
