"""Mazes laid out for print."""
