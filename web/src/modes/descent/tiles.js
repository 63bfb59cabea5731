// The bytes of a frame's `tiles`, as games/descent/screen.py numbers them.
export const [DRY, WALL, WATER] = [0, 1, 2];
