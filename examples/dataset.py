"""A dataset of varied mazes with their solutions, as JSON Lines, made on all cores.

    python examples/dataset.py mazes.jsonl --count 10000

A record depends on its number alone, so the file is the same on any machine.
"""

import argparse
import json
from multiprocessing import Pool
from pathlib import Path

import meiro

# Listed here, so that an algorithm added to the library does not change the dataset.
ALGORITHMS = "backtracker", "binary-tree", "division", "eller", "kruskal", "prim", "wilson"
BRAIDS = 0, 0, 0, 25, 100  # mostly perfect mazes, and some with loops


def record(number: int) -> str:
    # The four periods share no factor, so every combination comes up.
    columns, rows = 8 + number % 17, 8 + number % 13
    algorithm, braid = ALGORITHMS[number % 7], BRAIDS[number % 5]
    maze = meiro.generate_maze(columns, rows, algorithm=algorithm, braid=braid, seed=number)
    solution = meiro.solve(maze)
    fields = {
        "seed": number,
        "algorithm": algorithm,
        "braid": braid,
        "tiles": str(maze).splitlines(),
        "start": maze.start,
        "goal": maze.goal,
        "length": solution.length,
        "path": solution.path,
    }
    return json.dumps(fields, separators=(",", ":")) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Write mazes and their solutions, one to a line.")
    parser.add_argument("file", type=Path, nargs="?", default="mazes.jsonl")
    parser.add_argument("--count", type=int, default=10_000)
    args = parser.parse_args()
    with Pool() as pool, args.file.open("w", encoding="utf-8", newline="\n") as output:
        output.writelines(pool.imap(record, range(args.count), chunksize=100))
    print(f"Wrote {args.count:,} mazes to {args.file}.")


if __name__ == "__main__":
    main()
