"""One reader for each kind of maze file. `meiro.formats.readers.reading` chooses among them.

A silent misread is the worst outcome. So whatever is skipped must be plainly not a row, whatever
is guessed must be confirmed by the shape of the result, and all else is an error that gives the
line, the cause and the way to settle it.
"""
