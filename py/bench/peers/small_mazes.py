"""maze-dataset makes and solves mazes. Prints the seconds, then each maze and route as JSON."""

import json
import sys
import time
from importlib import import_module

side, count = map(int, sys.argv[1:])
peer = import_module("maze_dataset")
depth_first = import_module("maze_dataset.generation").LatticeMazeGenerators.gen_dfs
config = peer.MazeDatasetConfig(name="bench", grid_n=side, n_mazes=count, maze_ctor=depth_first)
began = time.process_time()
made = peer.MazeDataset.generate(config)
print(time.process_time() - began)
print(
    json.dumps([[int(maze.connection_list.sum()), maze.solution.tolist()] for maze in made.mazes])
)
