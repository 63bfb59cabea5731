"""What the page's frame asks before any mode is open."""

from meiro.limits import one_of
from meiro.links import Link

__all__ = ["route"]


def route(address: str, routes: list[str]) -> str:
    """Which of the page's routes an address names."""
    name = Link.parse(address).route
    return one_of("route", "lab/build" if name == "lab" else name, routes)
