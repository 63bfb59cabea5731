"""The puzzle book's colours, as red, green and blue."""

PAPER = (251, 247, 238)
FLOOR = (253, 236, 214)  # under a maze that has a shape
INK = (38, 35, 31)
THREAD = (217, 66, 35)
START = (31, 143, 85)
GOAL = (37, 99, 201)


def css(colour: tuple[int, int, int]) -> str:
    return "#" + bytes(colour).hex()
