// A run on screen: a hold on it that catches up by itself, and offers to undo a restart.
import { reopen } from "../ui/address.js";
import { button } from "../ui/dom.js";
import { strings } from "../ui/i18n.js";
import { tell, warn } from "../ui/messages.js";
import { t as common } from "../ui/words.js";
import { Hold } from "./runs.js";

const UNDO_OFFERED_FOR_MOVES = 8; // after that, the restart was meant; #/today can still undo it

const t = strings({
  en: {
    otherTab: "This run has moved on in another tab, and is now up to date.",
    restarted: "Restarted.",
  },
  ja: {
    otherTab: "別のタブで進んだ分を読み込みました。",
    restarted: "最初からやり直します。",
  },
});

/** Fires "flush" when a game should store what it has not yet, such as the time since a move. */
export const keeping = new EventTarget();

let offer = new AbortController();
let movesSinceOffer = 0;
addEventListener("hashchange", () => offer.abort());

/**
 * A message with a button that takes back what was just done.
 * @param {string} text
 * @param {() => void} undo
 */
export function offerUndo(text, undo) {
  offer.abort();
  offer = new AbortController();
  movesSinceOffer = 0;
  const action = button(common("undo"), () => {
    offer.abort();
    undo();
  });
  warn(text, { signal: offer.signal, action });
}

let askedToPersist = false;

/** Some browsers put this to the player, so it waits for the end of a run. */
function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/**
 * In a tab that is behind, `keepUp`, `save` and `startOver` mount the mode again and throw an
 * AbortError, so whatever follows them runs only in a tab that is up to date.
 * @template Save
 * @extends {Hold<Save>}
 */
export class Keeper extends Hold {
  #signal;

  /**
   * @param {import("../ui/page.js").Page} page
   * @param {import("./runs.js").Runs<Save>} runs
   * @param {string} id
   * @param {string} [link]
   */
  constructor({ signal }, runs, id, link = id) {
    super(runs, id, link);
    this.#signal = signal;
    const onReturn = () => !document.hidden && this.isBehind && this.#catchUp();
    addEventListener("focus", onReturn, { signal });
    document.addEventListener("visibilitychange", onReturn, { signal });
  }

  #catchUp() {
    offer.abort();
    tell(t("otherTab"));
    reopen();
  }

  keepUp() {
    if (!this.#signal.aborted && this.isBehind) this.#catchUp();
    this.#signal.throwIfAborted();
  }

  /**
   * @param {Save} save
   * @param {{over?: boolean}} [ending]
   */
  save(save, ending) {
    if (!this.write(save, ending)) this.keepUp();
    if (++movesSinceOffer >= UNDO_OFFERED_FOR_MOVES) offer.abort();
    if (ending?.over) askToPersist();
  }

  startOver() {
    this.keepUp();
    const run = this.runs.get(this.id);
    this.restart();
    if (!run?.save || run.over) return;
    offerUndo(t("restarted"), () => {
      this.runs.undo(this.id);
      reopen();
    });
  }

  /** @param {() => void} flush runs when the mode is left or hidden, and before an export */
  onFlush(flush) {
    const signal = this.#signal;
    signal.addEventListener("abort", flush);
    addEventListener("pagehide", flush, { signal });
    document.addEventListener("visibilitychange", flush, { signal });
    keeping.addEventListener("flush", flush, { signal });
  }
}
