"""Mazes in pictures. `reading` has the order in which the parts are tried.

Every guess is checked against the picture, and dropped if the two disagree. The page runs this
too, so there is no NumPy: whole images go through `bytes.translate`, slices and big integers.
"""
