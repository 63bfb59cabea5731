"""The puzzle book's colours, as red, green and blue."""

PAPER = (251, 247, 238)
FLOOR = (253, 236, 214)  # under a maze that has a shape
INK = (38, 35, 31)
THREAD = (217, 66, 35)
START = (31, 143, 85)
GOAL = (37, 99, 201)
KEYS = (176, 118, 0), (30, 100, 200), (28, 128, 72), (136, 68, 186), (200, 50, 120), (0, 126, 140)


def css(colour: tuple[int, int, int]) -> str:
    return "#" + bytes(colour).hex()
