"""The accelerators: special cases of the one search and of flood fill, each tested against them."""
