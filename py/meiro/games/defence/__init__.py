"""Defence: the player builds the maze, and the search is the opponent."""
