// What `bridge/crawl.py` sends.

export type Tile = [x: number, y: number];
export type Action = [verb: string, what: string, target: Tile | null];

export interface Dungeon {
  link: string;
  version: number;
  seed: string;
  date: string | null;
}

export interface Rules {
  floors: number;
  sight: number;
  lowLantern: number;
  wakingDistance: number;
  fireDamage: number;
  tiles: Record<string, string>;
  monsters: Record<string, { letter: string; health: number; damage: number; ghost: boolean }>;
  weapons: Record<string, { damage: number; off_guard_damage: number }>;
  items: Record<string, { power: number; aimed: boolean }>;
  upgrades: Record<string, { power: number }>;
}

export interface Player {
  at: Tile;
  health: number;
  max_health: number;
  oil: number;
  max_oil: number;
  weapon: string;
  items: Record<string, number>;
  upgrades: string[];
  shove_wait: number;
  cooldown: number;
  has_key: boolean;
  sight: number;
}

export interface Monster {
  id: number;
  kind: string;
  at: Tile;
  health: number;
  mood: "asleep" | "watching" | "hunting" | "fleeing";
  dazed: number;
  plan: [move: string, tiles: Tile[]] | null;
  blow: number;
  menace: boolean;
}

/** Which facts an event has depends on its type. */
export interface GameEvent {
  type: string;
  turn: number;
  at: Tile;
  to: Tile;
  tiles: Tile[];
  id: number;
  kind: string;
  cause: string;
  move: string;
  mood: string;
  item: string;
  thing: string;
  weapon: string;
  upgrade: string;
  why: string;
  damage: number;
  amount: number;
  fatal: boolean;
}

export interface Frame {
  turn: number;
  depth: number;
  theme: string;
  outcome: "playing" | "won" | "lost";
  cause: string;
  kills: number;
  rules: number[];
  player: Player;
  map: string[];
  visible: Tile[];
  monsters: Monster[];
  things: [Tile, string][];
  fire: Tile[];
  endangered: boolean;
  threatened: boolean;
  open: ("N" | "E" | "S" | "W")[];
  shoves: Record<string, Tile>;
  targets: Record<string, Tile[]>;
  blasts: Tile[][];
  choices: Action[];
  wayOn: Tile | null;
  events: GameEvent[];
  more: boolean;
  save: string;
}

/** What the controls ask the stage to point out. */
export interface Pointer {
  cursor?: Tile;
  candidates?: Tile[];
  area?: Tile[];
  /** Whether the cursor must be kept on the screen. */
  follow?: boolean;
}
