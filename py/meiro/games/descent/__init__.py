"""The Descent: a maze with no bottom, and a flood behind you."""
