// node rot-eller.cjs PACKAGE CELLS: the CPU seconds of rot.js's EllerMaze, then a byte for each tile.
const ROT = require(process.argv[2]);

const WARM_UPS = 2;
const side = 2 * Number(process.argv[3]) + 1;

function make() {
  const tiles = new Uint8Array(side * side);
  new ROT.Map.EllerMaze(side, side).create((x, y, wall) => {
    tiles[y * side + x] = wall;
  });
  return tiles;
}

ROT.RNG.setSeed(1);
for (let run = 0; run < WARM_UPS; run++) make();
const [wallBefore, cpuBefore] = [performance.now(), process.cpuUsage()];
const tiles = make();
const { user, system } = process.cpuUsage(cpuBefore);
// CPU time counts the collector's helper threads too, so rot.js gets whichever clock is kinder.
console.log(Math.min((user + system) / 1e6, (performance.now() - wallBefore) / 1e3));
process.stdout.write(tiles);
