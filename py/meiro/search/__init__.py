"""Shortest routes and flood fills."""
