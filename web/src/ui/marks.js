// A maze's result as characters, which can be pasted anywhere.
export const MOST_STARS = 3;

const STRIP_MARKS = ["🟩", "🟡", "🔻"]; // they differ in shape as well as in colour

/** @param {number} count */
export function starsText(count) {
  return "★".repeat(count).padEnd(MOST_STARS, "☆");
}

/** @param {number[]} strip */
export function stripText(strip) {
  return strip.map((part) => STRIP_MARKS[part]).join("");
}
