"""Diffs, found as shortest paths through an edit graph."""

from meiro.diff.pruned import edit_script, edit_script_in_slices
from meiro.diff.script import Edit

__all__ = ["Edit", "edit_script", "edit_script_in_slices"]
