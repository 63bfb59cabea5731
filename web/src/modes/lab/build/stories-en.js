export const ENGLISH = {
  eller: {
    about:
      "Eller's algorithm remembers one row and nothing else: cells with the same letter are already joined somewhere above. Never joining equal letters prevents loops, and sending every letter down keeps it all connected. So it could go on for ever.",
    size: "Sets",
    keys: ["Cells that are already joined", "Would make a loop"],
    start: "",
    rules: {
      row: [
        "New row",
        "Cells that were reached from above keep their letter. The rest get new ones.",
      ],
      join: ["Join", "The letters differ and the coin says open. The two sets become one."],
      keep: ["Keep wall", "The letters differ, but the coin keeps the wall."],
      same: ["Same set", "The letters are the same, so opening this wall would make a loop."],
      down: ["Go down", "The coin opens the way down, and the letter goes with it."],
      close: ["Close", "The coin closes the way down. Another cell still carries this letter."],
      rescue: [
        "Last of set",
        "The coin says close, but this is the last of its letter. It must go down.",
      ],
      finish: ["Last row", "On the last row, all different letters are joined, with no coin."],
    },
  },
  "stick-topple": {
    about:
      "Stick toppling (棒倒し法) stands a stick on every post and knocks each one over to make a wall. Only the top row may fall upward: lower down, that could wall a cell in. It is easy to do on paper, but below the top two rows its solution never climbs.",
    size: "Standing",
    keys: ["Standing stick", "Just fallen"],
    start: "A stick stands on every post of an open field.",
    rules: {
      first: ["Top row: 4 ways", "A stick in the top row may fall any way, even up."],
      topple: [
        "Below: 3 ways",
        "Below the top row a stick falls left, right or down, but never up.",
      ],
      blocked: [
        "Left is taken",
        "A stick already lies on its left, so this one falls another way.",
      ],
    },
  },
  "wall-extend": {
    about:
      "Wall extending (壁伸ばし法) grows each wall at random until it meets an older one. A wall that never touches itself closes nothing off, and one that always joins the rest leaves no island to walk round.",
    size: "Unused posts",
    keys: ["Growing wall", "Backed out of", "Unused post"],
    start: "At first there is only the border, round a field of unused posts.",
    rules: {
      begin: ["Begin", "A new wall begins at an unused post, picked at random."],
      grow: ["Grow", "The wall grows in a random direction, but never onto itself."],
      back: ["Back up", "The wall has boxed itself in. It backs up to a post that has a way out."],
      join: ["Join", "The wall meets an older one, and is finished."],
    },
  },
  dig: {
    about:
      "Digging (穴掘り法) tunnels at random until it is stuck, and then goes on from any earlier cell that can still dig. Its passages wind like the backtracker's, but they branch from everywhere, so the solution is shorter.",
    size: "On the list",
    keys: ["On the list of places to go on from"],
    start: "The digging starts at a random cell in solid rock.",
    rules: {
      dig: ["Dig", "It digs into a random undug neighbour, and lists the cell that it leaves."],
      jump: ["Jump", "Stuck. It jumps to a random cell on the list, and digs on from there."],
      spent: [
        "Nothing here",
        "This cell from the list has nothing left to dig, so it is crossed off.",
      ],
      sweep: ["Tidy the list", "Cells with nothing left to dig are swept off the list."],
    },
  },
  backtracker: {
    about:
      "The backtracker is a depth-first search. It unwinds a thread as it digs, and when it is stuck it winds the thread back to the latest cell with a way on. That leaves few dead ends and a long, winding solution.",
    size: "Stack depth",
    keys: ["The stack: the way back"],
    start: "The digging starts at a random cell, which is the first on the stack.",
    rules: {
      dig: ["Dig and push", "It digs into a random undug neighbour, and pushes that on the stack."],
      back: ["Pop and go back", "No neighbour is left to dig. It pops the stack and steps back."],
    },
  },
  "hunt-and-kill": {
    about:
      "Hunt and kill digs until it is stuck, and then scans like a reader for the first undug cell. It makes long passages like the backtracker's, with no stack to remember.",
    size: "This walk",
    keys: ["This walk", "The scan"],
    start: "The first walk starts at the top left.",
    rules: {
      dig: ["Dig", "The walk digs into a random undug neighbour."],
      hunt: ["Hunt", "Stuck. It scans row by row for the first cell that is not dug."],
      join: ["Join", "That cell is joined to a dug neighbour, and a new walk begins."],
    },
  },
  kruskal: {
    about:
      "Kruskal's algorithm looks at every wall once, in random order, and opens it if the cells on its two sides are not yet joined. Islands merge until there is only one. It leaves many short dead ends.",
    size: "Sets",
    keys: ["One set: cells already joined", "Would make a loop"],
    start: "Every wall stands, and every cell is a set of its own.",
    rules: {
      join: ["Different sets: open", "This wall parts two sets. It opens, and they become one."],
      same: [
        "Same set: keep",
        "Both sides are in one set, so opening this wall would make a loop.",
      ],
    },
  },
  prim: {
    about:
      "Prim's algorithm grows like a crystal. The frontier is every cell that touches the maze, and each step takes one of them at random. Routes run straight out from the first cell, with short dead ends on every side.",
    size: "Frontier",
    keys: ["Frontier"],
    start: "The maze is one random cell, and its neighbours are the frontier.",
    rules: {
      join: [
        "Join a frontier cell",
        "A random frontier cell is joined to the maze. Its undug neighbours enter the frontier.",
      ],
    },
  },
  wilson: {
    about:
      "Wilson's algorithm wanders at random until it stumbles on the maze, rubbing out any loop that it makes. The first walk is slow and the last are instant. In return it has no bias: every possible maze is equally likely.",
    size: "This walk",
    keys: ["The random walk"],
    start: "The maze is one cell, in the middle.",
    rules: {
      begin: ["Begin", "A walk begins at the first cell that is not yet in the maze."],
      walk: ["Wander", "The walk takes a random step. Nothing is dug yet."],
      erase: ["Erase a loop", "The walk has met itself, so the loop is rubbed out."],
      join: ["Dig the walk", "The walk has met the maze. What is left of it is dug."],
    },
  },
  sidewinder: {
    about:
      "Sidewinder cuts each row into runs, and gives every run one way up. It needs only the current run in memory. The top row is always open, and from any cell the way to it never goes down.",
    size: "This run",
    keys: ["This run"],
    start: "The top row has no way up, so it is one open corridor.",
    rules: {
      begin: ["New run", "A new run begins at the next cell."],
      east: ["Go right", "The coin says go on, so the run grows to the right."],
      north: ["Open upward", "The run ends. One of its cells, picked at random, opens upward."],
    },
  },
  "binary-tree": {
    about:
      "The binary tree tosses one coin for each cell and remembers nothing at all. The price is a strong grain: the top and left edges are always open, and going up or left always leads home.",
    size: "Cells joined",
    keys: ["Opened upward", "Opened to the left"],
    start: "The top-left cell is the root of the tree.",
    rules: {
      north: ["Heads: up", "Heads. This cell opens upward."],
      west: ["Tails: left", "Tails. This cell opens to the left."],
      edge: ["Edge: no choice", "On the top or left edge only one way is possible."],
    },
  },
  division: {
    about:
      "Division splits a chamber with a wall, leaves one door in it, and does the same to each half until only corridors remain. Its long straight walls give it away, and each door is a bottleneck.",
    size: "Chambers left",
    keys: ["This chamber", "New wall"],
    start: "The whole field is one chamber.",
    rules: {
      choose: ["Take a chamber", "It takes the next chamber that is wider than a corridor."],
      divide: ["Build a wall", "A wall at a random place cuts the chamber's longer side in two."],
      door: [
        "Open one door",
        "One random door keeps the halves joined. Each will be split in turn.",
      ],
    },
  },
};
