import { button, el, fill } from "../../../ui/dom.js";
import { t } from "./words.js";

/** @import { Move } from "meiro/bridge/lab/diff" */

const TAGS = /** @type {const} */ ({ equal: "span", delete: "del", insert: "ins" });
const WINDOW = 300; // the most moves that are in the document at once

/** The diff that a path spells out, with an element for each of its moves. */
export class Listing {
  /** @type {Move[]} */
  #moves = [];
  #first = 0;
  #picked = -1;
  /** @type {Map<number, HTMLElement>} */
  #parts = new Map();

  /** @param {(index: number, byKey?: boolean) => void} onPoint which move is pointed at, or -1 */
  constructor(onPoint) {
    /** @param {PointerEvent} event */
    const point = ({ target }) => {
      const part = target instanceof HTMLElement ? target.dataset.move : undefined;
      if (part) onPoint(Number(part));
    };
    /** @param {KeyboardEvent} event */
    const stepThrough = (event) => {
      const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!way || !this.#moves.length) return;
      event.preventDefault();
      const order = readingOrder(this.#moves);
      onPoint(
        order[order.indexOf(this.#picked) + way] ?? order[way > 0 ? order.length - 1 : 0],
        true,
      );
    };
    this.element = el("div", {
      class: "diff-listing",
      role: "region",
      "aria-label": t("listing"),
      tabindex: 0,
      onpointermove: point,
      onpointerdown: point,
      onpointerleave: (event) => event.pointerType === "mouse" && onPoint(-1),
      onkeydown: stepThrough,
    });
  }

  /**
   * @param {Move[]} moves
   * @param {string} by
   * @param {boolean} finished a finished diff is read from its top, and a growing one at its end
   */
  show(moves, by, finished) {
    this.#moves = moves;
    this.element.dataset.by = by;
    this.element.toggleAttribute("data-growing", !finished);
    this.#render(finished ? 0 : moves.length - WINDOW);
    this.element.scrollTop = finished ? 0 : this.element.scrollHeight;
  }

  /**
   * @param {number} index
   * @param {boolean} reveal whether to scroll to it
   */
  pick(index, reveal) {
    this.#parts.get(this.#picked)?.classList.remove("picked");
    this.#picked = index;
    if (index < 0) return;
    if (!this.#parts.has(index)) this.#render(index - WINDOW / 2);
    const part = /** @type {HTMLElement} */ (this.#parts.get(index));
    part.classList.add("picked");
    const { scrollTop, clientHeight } = this.element;
    const below = part.offsetTop + Math.min(part.offsetHeight, clientHeight / 2) - clientHeight;
    if (reveal && (part.offsetTop < scrollTop || below > scrollTop)) {
      this.element.scrollTop = part.offsetTop - clientHeight / 3;
    }
  }

  /** @param {number} first */
  #render(first) {
    this.#first = Math.max(0, first);
    const shown = this.#moves.slice(this.#first, this.#first + WINDOW);
    const later = this.#moves.length - this.#first - shown.length;
    this.#parts.clear();
    const parts = readingOrder(shown).flatMap((offset) => {
      const { kind, text, space } = shown[offset];
      const part = el(TAGS[kind], { "data-move": this.#first + offset }, text);
      this.#parts.set(this.#first + offset, part);
      return [part, space];
    });
    fill(
      this.element,
      this.#first > 0 && this.#turner("earlier", -WINDOW),
      ...parts,
      later > 0 && this.#turner("later", WINDOW),
    );
  }

  /**
   * @param {"earlier" | "later"} label
   * @param {number} distance
   */
  #turner(label, distance) {
    return button(t(label), () => {
      this.#render(this.#first + distance);
      this.element.scrollTop = distance > 0 ? 0 : this.element.scrollHeight;
      this.element.focus();
    });
  }
}

/**
 * The indices of moves as a diff lists them: in each change, what goes before what comes.
 * @param {Move[]} moves
 */
function readingOrder(moves) {
  /** @type {number[]} */
  const order = [];
  /** @type {number[]} */
  const inserts = [];
  moves.forEach(({ kind }, index) => {
    if (kind === "equal") order.push(...inserts.splice(0));
    (kind === "insert" ? inserts : order).push(index);
  });
  return order.concat(inserts);
}
