"""Writing dungeon floors."""
