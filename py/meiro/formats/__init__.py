"""Mazes to bytes (`writing`) and back (`reading`). Nothing here opens a file."""
