"""The path's table of contents. Its runs go through `bridge.maze`."""

from typing import TypedDict

from meiro.games.maze import path

__all__ = ["contents"]


class Stage(TypedDict):
    number: int
    link: str
    kind: str  # its twist, or else its grid
    isLesson: bool  # it brings that in


class Contents(TypedDict):
    chapters: list[list[Stage]]
    next: int | None  # None once all are passed


def contents(passed: list[int], after: int | None = None) -> Contents:
    lessons = path.lessons().values()
    stages: list[Stage] = [
        {
            "number": number,
            "link": path.link_to(number),
            "kind": path.kind_of(number),
            "isLesson": number in lessons,
        }
        for number in range(1, len(path.STAGES) + 1)
    ]
    return {
        "chapters": [stages[at : at + path.CHAPTER] for at in range(0, len(stages), path.CHAPTER)],
        "next": path.next_stage(passed, after),
    }
