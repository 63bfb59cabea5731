// A run on screen: a hold on it that catches up by itself, and offers to undo a restart.
import { reopen } from "../ui/address.js";
import { button } from "../ui/dom.js";
import { strings } from "../ui/i18n.js";
import { tell, warn } from "../ui/messages.js";
import { Hold } from "./runs.js";

const UNDO_OFFERED_MS = 12_000;

const t = strings({
  en: {
    otherTab: "This run has moved on in another tab, and is now up to date.",
    restarted: "Restarted.",
    undo: "Undo",
  },
  ja: {
    otherTab: "別のタブで進んだ分を読み込みました。",
    restarted: "最初からやり直します。",
    undo: "元に戻す",
  },
});

/** Fires "flush" when a game should store what it has not yet, such as the time since a move. */
export const keeping = new EventTarget();

let offer = new AbortController();
addEventListener("hashchange", () => offer.abort());

/**
 * A message with a button that takes back what was just done.
 * @param {string} text
 * @param {() => void} undo
 */
export function offerUndo(text, undo) {
  offer.abort();
  const mine = new AbortController();
  offer = mine;
  const action = button(t("undo"), () => {
    mine.abort();
    undo();
  });
  warn(text, { signal: mine.signal, action });
  setTimeout(() => mine.abort(), UNDO_OFFERED_MS);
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
    if (!ending?.over) return;
    offer.abort();
    askToPersist();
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
