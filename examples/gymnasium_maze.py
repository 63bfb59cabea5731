"""A Gymnasium environment with a new maze in every episode, and an agent that knows the way.

pip install gymnasium
python examples/gymnasium_maze.py
"""

from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

import meiro

Tiles = NDArray[np.uint8]  # indexed [y, x]: 0 passage, 1 wall, 2 the agent, 3 the goal
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # the actions: north, east, south and west


class MazeEnv(gym.Env[Tiles, np.int64]):
    """Every step costs 1. `info["distance"]` is the fewest that remain, for shaping a reward."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(self, side: int = 8, render_mode: str | None = None) -> None:
        self.side, self.render_mode = side, render_mode
        self.observation_space = gym.spaces.Box(0, 3, (2 * side + 1,) * 2, np.uint8)
        self.action_space = gym.spaces.Discrete(len(STEPS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Tiles, dict[str, Any]]:
        super().reset(seed=seed)
        maze_seed = int(self.np_random.integers(2**63))
        self.maze = meiro.generate_maze(self.side, self.side, algorithm="wilson", seed=maze_seed)
        self.distances = meiro.distances(self.maze, self.maze.goal)
        self.agent = self.maze.start
        return self._tiles(), {"distance": self.distances[self.agent]}

    def step(self, action: np.int64) -> tuple[Tiles, float, bool, bool, dict[str, Any]]:
        (x, y), (dx, dy) = self.agent, STEPS[action]
        if not self.maze.is_wall(x + dx, y + dy):
            self.agent = x + dx, y + dy
        arrived = self.agent == self.maze.goal
        return self._tiles(), -1.0, arrived, False, {"distance": self.distances[self.agent]}

    def render(self) -> Any:
        return "\n".join("".join(" #@G"[tile] for tile in row) for row in self._tiles())

    def _tiles(self) -> Tiles:
        tiles = np.array(self.maze)
        tiles[self.maze.goal[::-1]], tiles[self.agent[::-1]] = 3, 2
        return tiles


gym.register("Meiro-v0", MazeEnv, max_episode_steps=1000)  # type: ignore[arg-type]


def main() -> None:
    env = gym.make("Meiro-v0", render_mode="ansi")
    tiles, info = env.reset(seed=1)
    print(env.render())
    total, arrived = 0.0, False
    while not arrived:
        (x, y), (next_x, next_y) = meiro.solve(tiles).path[:2]  # 2 and 3 mark its start and goal
        tiles, reward, arrived, _, _ = env.step(np.int64(STEPS.index((next_x - x, next_y - y))))
        total += float(reward)
    print(f"Return {total:g}, for a shortest route of {info['distance']}.")


if __name__ == "__main__":
    main()
