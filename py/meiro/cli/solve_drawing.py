"""`meiro solve` for a picture that has no square grid: the route is in the picture's pixels."""

import argparse
import base64
import io
import json

from PIL import Image, ImageDraw

from meiro.cli.files import atomic_output
from meiro.cli.maze_input import given_ends
from meiro.cli.progress import with_progress
from meiro.cli.remarks import remark
from meiro.errors import MeiroError
from meiro.formats.colours import GOAL, START, THREAD, css
from meiro.formats.readers.account import SOURCES, describe_unused
from meiro.formats.readers.pictures.pillow import NoSquareGrid, PillowRaster
from meiro.formats.readers.pictures.tracing import Trace

_SMOOTH_SIDE = 5000  # pixels; the route is drawn about this large and then shrunk, to be smooth


def solve_drawing(args: argparse.Namespace, found: NoSquareGrid, format: str) -> int:
    if format not in ("", "png", "svg", "json"):
        raise MeiroError(f"a maze with no square grid has no {format} form: use png, svg or json")
    start, goals = given_ends(args)
    trace = with_progress("solving", found.drawing.trace(start, goals or ()))
    if format:
        draw = {"png": _png, "svg": _svg}.get(format)
        with atomic_output(args.output) as output:
            output.write(draw(trace, found.raster) if draw else f"{_json(trace)}\n".encode())
    if args.json:
        print(_json(trace), flush=True)
    say = remark if args.json or (format and args.output in (None, "-")) else print
    say(_account(trace, found.drawing.wall))
    if trace.path and not (format or args.json):
        say("To see it over the picture, add -o route.png.")
    return 0 if trace.path else 1


def _account(trace: Trace, wall: str) -> str:
    start, goal = ("{},{}".format(*end) for end in (trace.start, trace.goal))
    lines = [
        f"Read an image with {wall} for wall. It has no square grid, so places are in pixels.",
        f"Start {start}, from {SOURCES[trace.start_from]};"
        f" goal {goal}, from {SOURCES[trace.goal_from]}.",
        describe_unused(trace.unused),
        "No route joins the start to a goal."
        if trace.length is None
        else f"The route has length {trace.length:.0f} pixels.",
    ]
    return "\n".join(filter(None, lines))


def _json(trace: Trace) -> str:
    length = trace.length and round(trace.length, 1)
    path = trace.pixels()
    return json.dumps(
        {"length": length, "path": path, "expanded": trace.expanded, "unit": "pixels"}
    )


def _png(trace: Trace, raster: PillowRaster) -> bytes:
    picture = raster.flat(raster.box).copy()
    finer = max(1, min(4, _SMOOTH_SIDE // max(picture.size)))
    scale = finer * raster.zoom
    radius = scale * trace.line_width / 2
    for colour, points, size in (
        (THREAD, trace.path, radius),
        (START, [trace.start], 2 * radius),
        (GOAL, [trace.goal], 2 * radius),
    ):
        stencil = Image.new("L", (finer * picture.width, finer * picture.height))
        pen, places = ImageDraw.Draw(stencil), [(scale * x, scale * y) for x, y in points]
        pen.line(places, 255, round(2 * size))
        for x, y in places:
            pen.ellipse((x - size + 0.5, y - size + 0.5, x + size - 0.5, y + size - 0.5), 255)
        picture.paste(colour, mask=stencil.reduce(finer))
    return _saved(picture)


def _svg(trace: Trace, raster: PillowRaster) -> bytes:
    size = f'width="{raster.width // raster.zoom}" height="{raster.height // raster.zoom}"'
    picture = base64.b64encode(_saved(raster.flat(raster.box))).decode()
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in trace.path)
    ends = "".join(
        f'<circle cx="{x}" cy="{y}" r="{trace.line_width:.1f}" fill="{css(colour)}"/>\n'
        for (x, y), colour in ((trace.start, START), (trace.goal, GOAL))
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n'
        f'<image {size} href="data:image/png;base64,{picture}"/>\n'
        f'<polyline id="solution" points="{points}" fill="none" stroke="{css(THREAD)}"'
        f' stroke-width="{trace.line_width:.1f}" stroke-linecap="round" stroke-linejoin="round"/>\n'
        f"{ends}</svg>\n"
    ).encode()


def _saved(picture: Image.Image) -> bytes:
    picture.save(data := io.BytesIO(), "PNG", compress_level=3)
    return data.getvalue()
