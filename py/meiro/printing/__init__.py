"""Books, for the page and the command alike: which mazes go in one, and binding them."""
