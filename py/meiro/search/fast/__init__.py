"""The accelerators: special cases of the one search and of flood fill, each tested against them.

lean          any named search over tiles, in arrays      the same steps as `Search`
two_stacks    4-way A* and Dijkstra, with no heap         the same path and count
corridors     4-way A* through a tree, fork to fork       the same path and count
buckets       4-way Dijkstra with small whole costs       a path that is as cheap
jump_points   8-way A* that leaps over open ground        a path that is as short
bitboard      dead ends and regions of a whole map        the same regions as flood fill
islands       the first wall that a loop runs round       the same tile as flood fill
patterns      dead ends and plazas, a row at a time       the same tiles as a look at each
"""
