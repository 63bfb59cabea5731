import { feel } from "../../ui/sound.js";

/** @type {[import("../../ui/sound.js").Sound, string[]][]} The first row that a turn has is heard. */
const SOUNDS = [
  ["hurt", ["wounded"]],
  ["stairs", ["descended"]],
  ["hit", ["hit", "crashed", "exploded", "shoved"]],
  ["warn", ["marked", "haunted", "stole", "lantern-low", "lantern-out"]],
  ["gate", ["unlocked", "unsealed"]],
  ["pick", ["found", "armed", "blessed", "healed", "used"]],
  ["bump", ["refused", "glanced"]],
];

/**
 * @param {import("meiro/bridge/crawl").Frame} frame
 * @param {import("meiro/bridge/crawl").Frame} before
 */
export function soundTurn({ events, outcome, turn }, before) {
  if (outcome !== before.outcome) return feel(outcome === "won" ? "win" : "lose");
  const heard = SOUNDS.find(([, types]) => events.some(({ type }) => types.includes(type)));
  if (heard) feel(heard[0]);
  else if (turn !== before.turn) feel("step");
}
