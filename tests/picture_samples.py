"""Pictures of round mazes, and of things that are no maze."""

import math

import numpy as np
from PIL import Image, ImageDraw, ImageFont

MIDDLE, RING = 150, 26


def at(ring, degrees):
    """The pixel that is `ring` rings from the middle, clockwise from the right."""
    angle = math.radians(degrees)
    return tuple(round(MIDDLE + RING * ring * way(angle)) for way in (math.cos, math.sin))


def round_maze(doors=(270,)):
    """Each ring's gap is opposite the last, and a spoke blocks one way round."""
    image = Image.new("RGB", (2 * MIDDLE, 2 * MIDDLE), "white")
    pen = ImageDraw.Draw(image)
    for ring in range(1, 6):
        box = [MIDDLE + way * RING * ring for way in (-1, -1, 1, 1)]
        pen.ellipse(box, outline="black", width=3)
        for gap in doors if ring == 5 else [270 if ring % 2 else 90]:
            pen.arc(
                [side + way for side, way in zip(box, (-1, -1, 1, 1), strict=True)],
                gap - 24 / ring,
                gap + 24 / ring,
                "white",
                6,
            )
    for ring in range(1, 5):
        pen.line([at(ring - 0.05, 0), at(ring + 0.95, 0)], "black", 3)
    return image


def _squares(dark, side, margin=0):
    pixels = np.pad(dark, margin).repeat(side, 0).repeat(side, 1)
    return Image.fromarray((255 - 255 * pixels).astype(np.uint8))


def _ruled(image, side):
    pixels = np.pad(np.array(image), (0, 1))
    pixels[::side] = pixels[:, ::side] = 0
    return Image.fromarray(np.pad(pixels, 15, constant_values=255))


def not_mazes():
    dice = np.random.default_rng(2)
    code = dice.integers(0, 2, (29, 29))
    eye = np.pad(np.pad(np.pad(np.ones((3, 3), int), 1), 1, constant_values=1), 1)
    code[:8, :8], code[:8, -8:], code[-8:, :8] = eye[1:, 1:], eye[1:, :-1], eye[:-1, 1:]
    crossword = dice.random((13, 13)) < 0.12
    crossword = _ruled(_squares(crossword | crossword[::-1, ::-1], 24), 24)
    for number in range(1, 13):
        ImageDraw.Draw(crossword).text((17 + 24 * number, 16), str(number), 0)
    letter = Image.new("L", (420, 300), 255)
    words = "Dear friend, here is the maze\nthat I promised you. 0123456789\n" * 5
    ImageDraw.Draw(letter).text((12, 12), words, 0, ImageFont.load_default(22))
    clouds = Image.fromarray(dice.integers(0, 256, (9, 12, 3), np.uint8))
    face = Image.new("L", (300, 300), 255)
    for box in (20, 20, 280, 280), (80, 90, 120, 130), (180, 90, 220, 130), (90, 180, 210, 230):
        ImageDraw.Draw(face).ellipse(box, outline=0, width=4)
    return {
        "QR code": _squares(code, 6, 4),
        "QR code with no margin": _squares(code, 6),
        "blurred QR code": _squares(code, 6, 4).resize((301, 301), Image.BILINEAR),
        "crossword": crossword,
        "graph paper": _ruled(_squares(np.zeros((12, 16)), 18), 18),
        "letter": letter,
        "photo": clouds.resize((240, 180), Image.BICUBIC),
        "noise": Image.fromarray(dice.integers(0, 256, (90, 90), np.uint8)),
        "face": face,
        "blank": Image.new("L", (200, 100), 255),
    }
