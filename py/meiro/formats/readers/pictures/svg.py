"""An SVG as a PNG, outside the page."""

import re
from math import ceil
from xml.etree import ElementTree

import resvg_py

from meiro import limits
from meiro.formats.readers.pictures.kinds import check_size, damaged

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def drawn_svg(data: bytes) -> tuple[bytes, int]:
    """The PNG, and how many times the SVG's own size it is."""
    try:
        root = ElementTree.fromstring(data.lstrip())
        width, height = _size(root)
        check_size(width, height, limits.IMAGE_PIXELS)
        zoom = ceil(limits.SVG_SIDE / max(width, height))
        for element in root.iter():
            _disconnect(element)
        if not root.tag.startswith(_NAMESPACE):  # as when it was copied out of a web page
            root.set("xmlns", _NAMESPACE.strip("{}"))
        root.attrib |= {"width": str(width), "height": str(height)}
        text = ElementTree.tostring(root, "unicode")
        return resvg_py.svg_to_bytes(text, zoom=zoom, dpi=96, skip_system_fonts=True), zoom
    except (SyntaxError, ValueError, LookupError, ArithmeticError, RecursionError):
        raise damaged("SVG") from None


def _size(root: ElementTree.Element) -> tuple[int, int]:
    stated = [
        re.fullmatch(r"([\d.]+)(px|pt|pc|mm|cm|in|)", root.get(side, "").strip())
        for side in ("width", "height")
    ]
    sides = [float(side[1]) * _PIXELS_IN[side[2]] for side in stated if side]
    if len(sides) < 2:
        view = root.get("viewBox", f"0 0 {limits.SVG_SIDE} {limits.SVG_SIDE}")
        sides = [float(side) for side in view.replace(",", " ").split()[2:]]
    width, height = (max(1, round(side)) for side in sides)
    return width, height


def _disconnect(element: ElementTree.Element) -> None:
    """The renderer has no network, but it would open a file that a link names."""
    for name, target in list(element.attrib.items()):
        is_image = element.tag.endswith("image")  # whose "#a" would be taken for a file's name
        own = ("data:image/",) if is_image else ("#",)
        if name.endswith("href") and not target.startswith(own):
            del element.attrib[name]
