"""Builds the site and runs the checks, for `build.py` and the wheel. Standard library only."""
