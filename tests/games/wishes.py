"""Wishes by the points of the compass."""

from math import atan2, degrees

from meiro.games.walking import Wish
from meiro.passages import COMPASS, compass_point


def step(way):
    return Wish("step", COMPASS[way])


def dash(way):
    return Wish("run", COMPASS[way])


def held(way):
    return Wish("held", COMPASS[way])


def trace(x, y):
    return Wish("trace", x=x, y=y)


def angle_from(a, b):
    return degrees(atan2(b[0] - a[0], a[1] - b[1]))


def heading(a, b):
    return compass_point(angle_from(a, b))
