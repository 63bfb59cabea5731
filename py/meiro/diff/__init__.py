"""Diffs, found as shortest paths through an edit graph.

`graph.py` defines that graph and runs the one search on it, which the lab and the pictures show.
`edit_script` does not call it: `pruned.py` trims the problem, and hands the rest to `furthest.py`,
`sparse.py` or `bit_table.py`. Their path is as short as the search's, but need not be the same one.
`comparing.py` runs that on files, a window at a time, and `unified.py` and `inline.py` write it.
"""

from meiro.diff.pruned import edit_script, edit_script_in_slices
from meiro.diff.script import Edit

__all__ = ["Edit", "edit_script", "edit_script_in_slices"]
