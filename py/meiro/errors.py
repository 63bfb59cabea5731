"""What Meiro raises when its input is at fault."""


class MeiroError(Exception):
    """Bad input. The message is one line that names the cause.

    `code` and `details` say the same thing as data, so that the page can say it in Japanese.
    """

    def __init__(self, message: str, code: str = "", **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.details = details


def quoted(value: object, longest: int = 40) -> str:
    """A user's value, short and on one line, for use inside a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = value if isinstance(value, str) else repr(value)
    if len(text) > longest:
        text = text[:longest] + "…"
    return repr(text) if isinstance(value, str) else " ".join(text.split())
