"""The core's slices, under the name that the diff imports."""

from meiro.slices import Work, finish, part

__all__ = ["Work", "finish", "part"]
