"""Writing mazes. `writing` chooses among the formats."""
