"""Dungeon floors, laid out around the journey from the stairs up to the stairs down."""

from meiro.dungeon.floor import Floor

__all__ = ["Floor"]
