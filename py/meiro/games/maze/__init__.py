"""The maze game: runs through a maze, their records, the levels, the daily and print orders."""
