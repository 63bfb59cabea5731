"""A floor under construction. Each change makes a new draft, so giving one up costs nothing."""

from typing import NamedTuple

from meiro.floors import tiles
from meiro.floors.floor import Role
from meiro.floors.room_kinds import RoomShape
from meiro.floors.tile_sets import Board, flags
from meiro.maze import Point


class Chamber(NamedTuple):
    """A shape that has been given a place and a purpose."""

    role: Role
    shape: RoomShape
    x: int
    y: int
    offset: int  # how far its shape's sets are shifted
    inside: int

    @property
    def centre(self) -> Point:
        x, y = self.shape.centre
        return self.x + x, self.y + y


class Passage(NamedTuple):
    """The way between two chambers: one door in a shared wall, or two with a corridor between."""

    ends: tuple[int, int]  # the chambers
    doors: tuple[int, int]  # tile numbers, one for each end
    corridor: int = 0
    searched: tuple[int, ...] = ()  # the tiles that A* expanded to find the corridor, in order


class Draft(NamedTuple):
    board: Board
    chambers: tuple[Chamber, ...] = ()
    passages: tuple[Passage, ...] = ()
    insides: int = 0
    walls: int = 0  # the doors too
    doors: int = 0
    corridors: int = 0
    verges: int = 0  # doors, corridors and all that touches them, where nothing new may be built
    terrain: tuple[tuple[str, int], ...] = ()  # no two of these sets overlap
    furnished: int = 0  # how many of the chambers have their terrain

    def with_chamber(self, chamber: Chamber) -> "Draft":
        return Draft(
            self.board,
            (*self.chambers, chamber),
            self.passages,
            self.insides | chamber.inside,
            self.walls | chamber.shape.walls << chamber.offset,
            self.doors,
            self.corridors,
            self.verges,
        )

    def with_passage(self, passage: Passage) -> "Draft":
        doors = 1 << passage.doors[0] | 1 << passage.doors[1]
        return Draft(
            self.board,
            self.chambers,
            (*self.passages, passage),
            self.insides,
            self.walls,
            self.doors | doors,
            self.corridors | passage.corridor,
            self.verges | self.board.grow(doors | passage.corridor),
        )

    def layer(self, kinds: str) -> int:
        """The terrain that is any of these tiles."""
        return sum(where for tile, where in self.terrain if tile in kinds)

    def ground(self) -> int:
        """All that can be walked on, with every door open."""
        solid = self.layer(tiles.WALLS + tiles.PILLAR + tiles.CHASM)
        return self.insides ^ solid | self.doors | self.corridors

    def centre_of(self, role: Role) -> int:
        """The centre of the one chamber that has this role."""
        return self.board.spot(*next(room.centre for room in self.chambers if room.role == role))

    def rows(self) -> tuple[str, ...]:
        """The draft in the legend's characters."""
        board, row_length = self.board, self.board.row_length
        masonry = self.walls | self.layer(tiles.WALLS)
        upright = (masonry << row_length | masonry >> row_length) & ~(masonry << 1 | masonry >> 1)
        layers = {
            tiles.WALL_DOWN: masonry & upright & ~self.doors,
            tiles.WALL_ACROSS: masonry & ~upright & ~self.doors,
            tiles.CORRIDOR: self.corridors,
            tiles.DOOR: self.doors,
            tiles.FLOOR: self.insides,
        }
        for tile, where in self.terrain:
            layers[tiles.DOOR] &= ~where
            layers[tiles.FLOOR] &= ~where
            if tile not in tiles.WALLS:
                layers[tile] = layers.get(tile, 0) | where
        # With a byte for each tile, the layers can be added up into the text itself.
        size = row_length * board.height
        text = int.from_bytes(tiles.ROCK.encode() * size, "little")
        for tile, where in layers.items():
            text += int.from_bytes(flags(where), "little") * (ord(tile) - ord(tiles.ROCK))
        page = text.to_bytes(size, "little").decode()
        return tuple(page[at : at + board.width] for at in range(0, size, row_length))
