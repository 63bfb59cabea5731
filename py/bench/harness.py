"""What an area of the benchmark measures with.

An area is a module of this package with a `rows()` generator, which has about a minute:

    def rows() -> Iterator[Row]:
        ours, c, node = race(
            call("Meiro", make_maze, verify=is_perfect),
            program("C", [binary, "1024"], verify=is_perfect_text),
            Contender("rot.js", time_in_browser, verify=is_perfect_text),
            seconds=10,
        )
        yield time_ratio("Eller", ours, c, must=at_most(3), aim=at_most(1))
        yield speed_up("Eller", ours, node, must=at_least(4), aim=at_least(10))
        yield figure("Eller, peak memory", peak_memory("import meiro; …"), "MB", must=at_most(50))

Import a peer inside the function that runs it, so that its absence costs only its own row.
"""

import gc
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

Command = Sequence[str | Path]

_PROGRAM_SECONDS = 120


class Missing(Exception):
    """Raised by a contender that cannot run on this machine."""


class Contender(NamedTuple):
    """`run()` does the work once and returns (seconds, output). `verify(output)` must be true."""

    name: str
    run: Callable[[], tuple[float, Any]]
    verify: Callable[[Any], object]


def call(
    name: str, work: Callable[[], Any], verify: Callable[[Any], object], repeats: int = 1
) -> Contender:
    """A function in this process, on the CPU clock. Work too brief to time is given `repeats`."""

    def run() -> tuple[float, Any]:
        gc.collect()  # or one contender pays for another's garbage
        began = time.process_time()
        for _ in range(repeats):
            output = work()
        return (time.process_time() - began) / repeats, output

    return Contender(name, run, verify)


def program(name: str, command: Command, verify: Callable[[bytes], object]) -> Contender:
    """A program that times itself. It prints its seconds on one line, and then its output."""

    def run() -> tuple[float, bytes]:
        seconds, _, output = run_command(command).partition(b"\n")
        return float(seconds), output

    return Contender(name, run, verify)


def whole_process(
    name: str, command: Command, verify: Callable[[bytes], object], exits: Sequence[int] = (0,)
) -> Contender:
    """A program that cannot time itself: all of its CPU time counts, start-up included."""

    def run() -> tuple[float, bytes]:
        began = _children_seconds()
        output = run_command(command, exits)
        return _children_seconds() - began, output

    return Contender(name, run, verify)


def _children_seconds() -> float:
    import resource  # `os.times` counts only hundredths of a second

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_command(command: Command, exits: Sequence[int] = (0,)) -> bytes:
    """A command's standard output. A failure is raised with the last line of its complaint."""
    path = [str(Path(__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
    done = subprocess.run(
        command,
        capture_output=True,
        check=False,
        timeout=_PROGRAM_SECONDS,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(path)},
    )
    if done.returncode not in exits:
        complaint = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise RuntimeError(f"exit {done.returncode} {complaint}".strip())
    return done.stdout


# On Linux `ru_maxrss` starts from the size of the parent, so it would measure the benchmark.
_REPORT_PEAK = """
import pathlib, re, resource
status = pathlib.Path("/proc/self/status")
if status.exists():
    print("", 1024 * int(re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1]))
else:
    print("", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def peak_memory(code: str) -> float:
    """The most that a fresh Python holds while it runs `code`, in MB, the interpreter included."""
    return int(run_command([sys.executable, "-c", code + _REPORT_PEAK]).split()[-1]) / 1e6


@dataclass
class Timing:
    """The times of a contender's verified runs, or the `problem` that took it out of the race."""

    name: str
    seconds: list[float] = field(default_factory=list)
    problem: str = ""

    @property
    def best(self) -> float:
        return min(self.seconds)

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)


def race(
    *contenders: Contender,
    seconds: float = 5,
    rounds: tuple[int, int] = (3, 25),
    clock: Callable[[], float] = time.monotonic,
) -> list[Timing]:
    """Run the contenders in turn, round after round, so that all meet the same noise.

    `rounds` is the fewest and the most. Between the two, the race stops after `seconds`.
    """
    timings = [Timing(contender.name) for contender in contenders]
    verified: dict[int, Any] = {}
    deadline = clock() + seconds
    for number in range(rounds[1]):
        if number >= rounds[0] and clock() >= deadline:
            break
        for lane, (contender, timing) in enumerate(zip(contenders, timings, strict=True)):
            if timing.problem:
                continue
            try:
                taken, output = contender.run()
                # Checking a big maze costs more than making it, and equal bytes need it only once.
                known = isinstance(output, bytes | str) and verified.get(lane) == output
                if known or contender.verify(output):
                    timing.seconds.append(taken)
                    verified[lane] = output if isinstance(output, bytes | str) else None
                else:
                    timing.problem = "wrong output"
                del output
            except (Missing, ImportError, FileNotFoundError) as error:
                timing.problem = f"missing ({describe(error)})"
            except Exception as error:
                timing.problem = f"crashed ({describe(error)})"
            if timing.problem:
                timing.seconds.clear()
    return timings


def describe(error: BaseException) -> str:
    """An exception on one short line."""
    return " ".join(f"{type(error).__name__}: {error}".split())[:160]


class Bound(NamedTuple):
    """A range that a figure should lie in, ends included."""

    low: float | None = None
    high: float | None = None

    def admits(self, value: float) -> bool:
        return (self.low is None or value >= self.low) and (self.high is None or value <= self.high)


def at_most(high: float) -> Bound:
    return Bound(high=high)


def at_least(low: float) -> Bound:
    return Bound(low=low)


class Row(NamedTuple):
    """One figure. Its value is None when it could not be measured."""

    work: str
    value: float | None
    unit: str
    must: Bound | None = None
    aim: Bound | None = None
    timings: Sequence[Timing] = ()
    note: str = ""


def figure(
    work: str,
    value: float | None,
    unit: str = "",
    *,
    must: Bound | None = None,
    aim: Bound | None = None,
    note: str = "",
) -> Row:
    """Any measured number: bytes, a share, frames, a mean of ratios."""
    return Row(work, value, unit, must, aim, note=note)


def ratio(above: Timing, below: Timing) -> float | None:
    """One best time over another, if both have one."""
    return above.best / below.best if above.seconds and below.seconds and below.best else None


def time_ratio(
    work: str, ours: Timing, peer: Timing, *, must: Bound | None = None, aim: Bound | None = None
) -> Row:
    """How many times the peer's time we take. Lower is better."""
    return Row(work, ratio(ours, peer), "x the time", must, aim, (ours, peer))


def speed_up(
    work: str, ours: Timing, peer: Timing, *, must: Bound | None = None, aim: Bound | None = None
) -> Row:
    """How many times as fast as the peer we are. Higher is better."""
    return Row(work, ratio(peer, ours), "x as fast", must, aim, (ours, peer))
