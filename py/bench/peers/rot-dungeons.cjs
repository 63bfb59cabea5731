// node rot-dungeons.cjs ROT_JS GENERATOR COUNT
// Prints the seconds that rot.js takes over COUNT floors of 80x25, then the floors as JSON.
const [library, generator, count] = process.argv.slice(2);
const ROT = require(library);
const [WIDTH, HEIGHT] = [80, 25];

const print = console.log;
console.log = () => {}; // Rogue complains there when it cannot join a room

function dig(seed) {
  ROT.RNG.setSeed(seed);
  const solid = new Uint8Array(WIDTH * HEIGHT);
  const map = new ROT.Map[generator](WIDTH, HEIGHT);
  map.create((x, y, value) => {
    solid[y * WIDTH + x] = value;
  });
  return { map, solid };
}

function describe({ map, solid }) {
  const rooms = map.getRooms
    ? map
        .getRooms()
        .map((room) => [room.getLeft(), room.getTop(), room.getRight(), room.getBottom()])
    : map.rooms.flat().map(({ x, y, width, height }) => [x, y, x + width - 1, y + height - 1]);
  return { rooms, solid: solid.join("") };
}

const seeds = Array.from({ length: Number(count) }, (_, index) => index + 1);
for (let round = 0; round < 2; round++) seeds.forEach(dig); // until the JIT has settled
const [cpuBefore, clockBefore] = [process.cpuUsage(), performance.now()];
const floors = seeds.map(dig);
const { user, system } = process.cpuUsage(cpuBefore);
// CPU time counts Node's helper threads, and the clock counts other programs. Take the kinder.
print(Math.min((user + system) / 1e6, (performance.now() - clockBefore) / 1e3));
print(JSON.stringify(floors.map(describe)));
