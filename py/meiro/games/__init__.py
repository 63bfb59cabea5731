"""The rules of the games. No input, no output and no clock: actions in, events out."""
