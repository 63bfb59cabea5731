"""A maze game in pygame. The arrows walk, H shows the way, and the goal leads to a larger maze.

pip install pygame-ce
python examples/pygame_maze.py
"""

import pygame

import meiro

WINDOW = 720  # pixels
STEPS = {
    pygame.K_UP: (0, -1),
    pygame.K_RIGHT: (1, 0),
    pygame.K_DOWN: (0, 1),
    pygame.K_LEFT: (-1, 0),
}


def draw(screen: pygame.Surface, maze: meiro.Maze, player: tuple[int, int], hint: bool) -> None:
    size = WINDOW // maze.width
    margin = (WINDOW - size * maze.width) // 2

    def square(x: int, y: int) -> pygame.Rect:
        return pygame.Rect(margin + x * size, margin + y * size, size, size)

    screen.fill("oldlace")
    for y in range(maze.height):
        for x in range(maze.width):
            if maze.is_wall(x, y):
                screen.fill("gray15", square(x, y))
    for tile in meiro.solve(maze, start=player).path if hint else []:
        pygame.draw.circle(screen, "orange", square(*tile).center, size / 6)
    pygame.draw.ellipse(screen, "royalblue", square(*maze.goal))
    pygame.draw.ellipse(screen, "orangered", square(*player))
    pygame.display.flip()


def play(screen: pygame.Surface, maze: meiro.Maze) -> bool:
    """Whether the player reached the goal, and did not close the window."""
    player, hint = maze.start, False
    while player != maze.goal:
        draw(screen, maze, player, hint)
        event = pygame.event.wait()
        if event.type == pygame.QUIT:
            return False
        if event.type == pygame.KEYDOWN:
            hint ^= event.key == pygame.K_h
            dx, dy = STEPS.get(event.key, (0, 0))
            if not maze.is_wall(player[0] + dx, player[1] + dy):
                player = player[0] + dx, player[1] + dy
    return True


def main() -> None:
    pygame.display.init()
    pygame.key.set_repeat(200, 50)
    screen = pygame.display.set_mode((WINDOW, WINDOW))
    for level, side in enumerate(range(6, 60, 3), 1):
        pygame.display.set_caption(f"Level {level}: arrows walk, H shows the way")
        if not play(screen, meiro.generate_maze(side, side, algorithm="wilson")):
            break


if __name__ == "__main__":
    main()
