"""The two fields that every lab link has: the step that it waits at, and its speed in percent."""

from typing import TypedDict

from meiro.links import Link, write_link

__all__ = ["link_at", "playback"]

_USUAL_SPEED, _TOP_SPEED = 100, 10_000


class Playback(TypedDict):
    step: int | None
    speed: int


def playback(address: str) -> Playback:
    """A link's step and speed. With no step, a view plays from the start."""
    link = Link.parse(address)
    return {
        "step": link.number("step", 0, 0) if "step" in link.raw else None,
        "speed": link.number("speed", _USUAL_SPEED, 1, _TOP_SPEED),
    }


def link_at(link: str, step: int | None, speed: int) -> str:
    """A view's own link, with a step and speed added."""
    ending = write_link("", step=step, speed=None if speed == _USUAL_SPEED else speed)
    fields = ending.partition("?")[2]
    return f"{link}{'&' if '?' in link else '?'}{fields}" if fields else link
