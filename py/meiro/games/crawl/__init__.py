"""The crawl: six floors, a relic at the bottom, and one life.

Actions go into `turns.play` and events come out. Dice stock each floor and nothing else, so the
same actions on the same seed always give the same game.
"""
