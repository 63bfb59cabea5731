"""Links: `#/route?field=value&…`, read into checked values and written back.

Each mode names its own fields. Unknown fields are ignored, and every error names its field.
"""

import base64
import re
from collections.abc import Collection
from typing import NamedTuple

from meiro import limits
from meiro.errors import MeiroError, quoted
from meiro.randomness import normal_seed

_UNRESERVED = frozenset(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_")


def write_link(route: str, **fields: str | int | None) -> str:
    """The fragment for a route, with the fields that are not None, in the order given."""
    pairs = (f"{name}={_escape(str(value))}" for name, value in fields.items() if value is not None)
    return f"#/{route}?{'&'.join(pairs)}".removesuffix("?")


def _escape(text: str) -> str:
    # Stricter than URLs demand: chat programs end a link at a full stop, a bracket or a quote.
    return "".join(chr(byte) if byte in _UNRESERVED else f"%{byte:02X}" for byte in text.encode())


def _unescape(field: str, text: str) -> str:
    # `urllib.parse.unquote` would let a broken escape through, and quietly give another maze.
    try:
        plain, *escapes = text.replace("+", " ").encode().split(b"%")
        if all(re.match(rb"[0-9a-fA-F]{2}", part) for part in escapes):
            return (plain + b"".join(bytes([int(e[:2], 16)]) + e[2:] for e in escapes)).decode()
    except UnicodeError:
        pass
    message = f"{field} has broken percent-encoding: the link may have been cut short"
    raise MeiroError(message, "encoding", field=field)


def to_base64url(data: bytes) -> str:
    """Bytes as text that needs no escaping in a link."""
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def from_base64url(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")


def parse_size(text: str, high: int | None = None, field: str = "size") -> tuple[int, int]:
    """ "30x20" as (30, 20), and "20" as (20, 20)."""
    found = re.fullmatch(r"\s*(\d{1,18})\s*(?:[xX×]\s*(\d{1,18})\s*)?", text)
    across, down = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if min(across, down) < 1 or (high is not None and max(across, down) > high):
        span = "at least 1" if high is None else f"from 1 to {high}"
        raise MeiroError(
            f"{field} must look like 20x20, with each side {span}, not {quoted(text)}",
            "size",
            field=field,
            value=quoted(text),
            high="∞" if high is None else high,
        )
    return across, down


class Link(NamedTuple):
    """A route and its fields. A field is decoded only when it is asked for."""

    route: str
    raw: dict[str, str]

    @classmethod
    def parse(cls, address: str) -> "Link":
        """Read a whole address or only its fragment. No route means the maze."""
        if len(address) > limits.LINK_LENGTH:
            message = f"link is longer than the limit of {limits.LINK_LENGTH:,} characters"
            raise MeiroError(message, "link-length", high=limits.LINK_LENGTH)
        path, _, query = address.strip().split("#", 1)[-1].partition("?")
        pairs = (pair.partition("=") for pair in query.split("&") if pair)
        return cls(path.strip("/") or "maze", {name: value for name, _, value in pairs})

    def text(self, field: str, default: str = "") -> str:
        return _unescape(field, self.raw[field]) if field in self.raw else default

    def number(self, field: str, default: int, low: int, high: int | None = None) -> int:
        text = self.text(field, str(default))
        value = int(text) if re.fullmatch(r"-?\d{1,18}", text) else text
        return limits.whole_number(field, value, low, high)

    def choice(self, field: str, default: str, choices: Collection[limits.Choice]) -> limits.Choice:
        return limits.one_of(field, self.text(field, default), choices)

    def size(self, default: str, high: int = limits.PAGE_SIDE) -> tuple[int, int]:
        return parse_size(self.text("size", default), high)

    def seed(self) -> str:
        """The link's seed, or a fresh one if it has none."""
        return normal_seed(self.text("seed") if "seed" in self.raw else None)

    def version(self, newest: int) -> int:
        """The link's `v`. Ask for it first: a newer link may have fields that mean new things."""
        return limits.known_version("v", self.number("v", 1, 1), newest)
