"""What gives each depth its character. Deeper than the sixth floor, the themes come round again."""

from typing import NamedTuple

from meiro.floors.tiles import CHASM, GRASS, PILLAR, WATER

Motif = tuple[str, str]  # a figure from `furnishing`, and the tile to draw it in


class Theme(NamedTuple):
    name: str
    kinds: str  # a deck of room kinds, dealt without putting back
    landmarks: str
    spacing: int  # the most rock that the plan leaves between one room and the next
    calm: tuple[Motif, ...]
    perilous: tuple[Motif, ...]  # for the short arc and the guard room
    maze_walls: str  # the tile to build a maze in; empty for masonry


THEMES = (
    Theme(
        "cellars",
        "hall hall hall pillared pillared ell ell cross round chapel gallery",
        "well great-hall storehouse gatehouse brewery",
        3,
        (("posts", PILLAR), ("core", WATER), ("patch", WATER), ("patch", GRASS),
         ("heart", PILLAR), ("aisles", PILLAR)),
        (("core", CHASM), ("ledge", CHASM), ("heart", CHASM)),
        "",
    ),
    Theme(
        "gardens",
        "round round round cavern cavern cross chapel hall hall maze pillared ell",
        "fountain cloister old-tree knot-garden island",
        4,
        (("beds", GRASS), ("rim", GRASS), ("patch", GRASS), ("expanse", GRASS),
         ("core", GRASS), ("core", WATER)),
        (("core", CHASM), ("expanse", GRASS), ("band", CHASM), ("ledge", CHASM)),
        "",
    ),
    Theme(
        "cisterns",
        "pillared pillared round round cross cross chapel chapel hall hall ell gallery",
        "reservoir baths whirlpool sluices aqueduct",
        3,
        (("core", WATER), ("expanse", WATER), ("band", WATER), ("beds", WATER),
         ("rim", WATER), ("patch", GRASS)),
        (("core", CHASM), ("expanse", WATER), ("band", CHASM), ("ledge", CHASM)),
        "",
    ),
    Theme(
        "catacombs",
        "gallery gallery gallery maze maze cross cross pillared hall hall chapel ell round",
        "tomb ossuary spiral crypt mausoleum",
        2,
        (("posts", PILLAR), ("heart", PILLAR), ("aisles", PILLAR), ("forest", PILLAR),
         ("patch", GRASS), ("patch", WATER)),
        (("beds", CHASM), ("core", CHASM), ("ledge", CHASM), ("band", CHASM)),
        "",
    ),
    Theme(
        "rift",
        "cavern cavern cavern cavern cavern round hall ell pillared maze cross",
        "bridge abyss crags pinnacles fissure",
        5,
        (("patch", CHASM), ("patch", GRASS), ("patch", WATER), ("ledge", CHASM),
         ("band", CHASM), ("core", CHASM)),
        (("expanse", CHASM), ("band", CHASM), ("rim", CHASM)),
        CHASM,
    ),
    Theme(
        "sanctum",
        "chapel chapel chapel cross cross pillared pillared round round gallery hall",
        "throne temple star orrery chalice",
        2,
        (("posts", PILLAR), ("aisles", PILLAR), ("rim", WATER), ("beds", WATER),
         ("beds", GRASS), ("core", WATER)),
        (("expanse", CHASM), ("rim", CHASM), ("beds", CHASM), ("core", CHASM)),
        "",
    ),
)  # fmt: skip


def theme_at(depth: int) -> Theme:
    return THEMES[(depth - 1) % len(THEMES)]
