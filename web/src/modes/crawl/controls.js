// From keys, taps and buttons to calls on the engine. Orders are carried out in the order given.

import { onCommands } from "../../ui/commands.js";
import { onGestures } from "../../ui/gestures.js";
import { directionOf, onKeys } from "../../ui/keys.js";
import { announce } from "../../ui/messages.js";
import { oneAtATime } from "../../ui/queue.js";
import { Chart } from "./chart.js";
import { askToRestart, openEnding, openMenu, openNewDungeon, openShrine } from "./dialogs.js";
import { bearing, noteAt, noteOn, usesTouch } from "./guide.js";
import { asciiSetting } from "./stage.js";
import { STEPS, same } from "./tiles.js";
import { t } from "./words.js";

/** @import { Note } from "./guide.js" */
/** @import { Run } from "./run.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Tile } from "./tiles.js" */

/**
 * What the controls ask the stage to point out.
 * @typedef {object} Pointer
 * @property {Tile} [cursor]
 * @property {Tile[]} [candidates]
 * @property {Tile[]} [area]
 * @property {boolean} [follow] whether the cursor must be kept on the screen
 */

const STRIDE_MS = 55;

export class Controls {
  /** @type {{item: string, index: number} | undefined} An item or the shove awaits a target. */
  #aim;
  /** @type {Tile | undefined} The keyboard's cursor. */
  #gaze;
  #inTurn = oneAtATime();
  #waiting = 0;

  /**
   * @param {Run} run
   * @param {Stage} stage
   * @param {(note?: Note) => void} explain shows a note; with none, the usual one returns
   */
  constructor(run, stage, explain) {
    this.run = run;
    this.stage = stage;
    this.explain = explain;
    const { signal } = run.page;
    stage.canvas.dataset.board = "";
    onKeys(signal, (key, event) => {
      const order = this.#orderFor(key, event.shiftKey);
      // A held key walks, but must not carry the player into a fight.
      const careless = this.#waiting || run.frame.threatened || !directionOf(key);
      if (order && !(event.repeat && careless)) this.order(order);
      return Boolean(order);
    });
    onCommands(signal, {
      next: () => this.order(() => openNewDungeon(run)),
      restart: () => this.order(() => askToRestart(run)),
      menu: () => this.order(() => this.menu()),
    });
    const step = (/** @type {string} */ way) => this.order(() => this.#steer(way, false));
    onGestures(stage.canvas, signal, {
      get swipe() {
        return stage.chart ? undefined : step; // On the map, a finger pans.
      },
      pan: (dx, dy) => stage.chart?.pan(dx, dy),
      zoom: (factor) => stage.chart?.zoom(factor),
      tap: (spot) => {
        const tile = stage.tileAt(spot);
        this.order(() => this.#pick(tile));
      },
      hold: (spot) => this.#describe(stage.tileAt(spot)),
    });
    stage.canvas.addEventListener("pointermove", ({ pointerType, offsetX: x, offsetY: y }) => {
      if (pointerType === "mouse") this.#hover(stage.tileAt({ x, y }));
    });
    stage.canvas.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse" && !this.#aim) this.#cancel();
    });
  }

  /**
   * Carry out an order after those before it. Any order ends a walk or a long wait.
   * @param {() => unknown} task
   */
  order(task) {
    this.#waiting += 1;
    this.#inTurn(async () => {
      this.#waiting -= 1;
      await task();
    });
  }

  /**
   * @param {string} key
   * @param {boolean} shifted
   * @returns {(() => unknown) | undefined}
   */
  #orderFor(key, shifted) {
    const way = directionOf(key);
    if (way) return () => this.#steer(way, shifted);
    const item = Object.keys(this.run.rules.items)[Number(key) - 1];
    if (item) return () => this.use(item);
    /** @type {Record<string, () => unknown>} */
    const orders = {
      " ": () => this.wait(),
      ".": () => this.wait(),
      z: () => this.hold(),
      f: () => this.shove(),
      e: () => this.explore(),
      enter: () => this.#confirm(),
      x: () => this.#look(),
      m: () => this.map(),
      t: () => this.toggleAscii(),
      escape: () => this.#cancel(),
    };
    return orders[key];
  }

  /**
   * @template {"crawl.act" | "crawl.set_out" | "crawl.hold"} Name
   * @param {Name} name
   * @param {import("../../engine/calls.js").Keywords<Name>} args
   */
  async #send(name, args) {
    const { run } = this;
    const from = run.frame.player.at;
    this.#cancel();
    if (run.frame.outcome !== "playing") return;
    await run.send(name, args);
    while (run.frame.more && !this.#waiting) {
      await new Promise((resolve) => setTimeout(resolve, STRIDE_MS));
      if (!this.#waiting) await run.send("crawl.go_on", {});
    }
    const { player, choices, threatened } = run.frame;
    const undisturbed = !threatened && !this.#waiting && !same(from, player.at);
    if (undisturbed && choices[0]?.[0] === "choose") this.here();
  }

  /**
   * @param {string} verb
   * @param {string} [what]
   * @param {Tile} [target]
   */
  #act(verb, what, target) {
    return this.#send("crawl.act", { verb, what, target });
  }

  /**
   * @param {string} way
   * @param {boolean} shoving
   */
  #steer(way, shoving) {
    if (shoving || this.#aim?.item === "shove") return this.#act("shove", way);
    const [dx, dy] = STEPS[way];
    if (this.#aim) return this.#takeAim(this.#aim.item, this.#aim.index + dx + dy);
    if (this.#gaze) return this.#look([this.#gaze[0] + dx, this.#gaze[1] + dy]);
    return this.#act("move", way);
  }

  /** @param {Tile} tile */
  #pick(tile) {
    if (this.#aim) return this.#loose(this.#aim.item, tile);
    const { player, choices } = this.run.frame;
    if (!same(tile, player.at)) return this.#send("crawl.set_out", { to: tile });
    return choices.length ? this.here() : this.#describe(tile);
  }

  #confirm() {
    const tile = this.#aim ? this.#targets(this.#aim.item)[this.#aim.index] : this.#gaze;
    return tile ? this.#pick(tile) : this.here();
  }

  #cancel() {
    this.#aim = this.#gaze = undefined;
    this.stage.point({});
    this.explain();
  }

  /** @param {string} item */
  #targets(item) {
    const { shoves, targets } = this.run.frame;
    return item === "shove" ? Object.values(shoves) : (targets[item] ?? []);
  }

  /**
   * @param {string} item
   * @param {number} wanted
   */
  #takeAim(item, wanted) {
    const { frame, rules } = this.run;
    const candidates = this.#targets(item);
    const index = (wanted + candidates.length) % candidates.length;
    const cursor = candidates[index];
    [this.#aim, this.#gaze] = [{ item, index }, undefined];
    this.stage.point({ cursor, candidates, area: item === "bomb" ? frame.blasts[index] : [] });
    const { title } = noteAt(frame, rules, cursor);
    const text = t(item === "shove" ? "shoveWhich" : usesTouch() ? "aimTouch" : "aimKeys");
    this.explain({ title, text, picture: item });
    announce(`${title}, ${bearing(frame, cursor)}. ${text}`);
  }

  /**
   * @param {string} item
   * @param {Tile} tile
   */
  #loose(item, tile) {
    if (!this.#targets(item).some((at) => same(at, tile))) return this.#cancel();
    if (item !== "shove") return this.#act("use", item, tile);
    const { shoves } = this.run.frame;
    return this.#act(
      "shove",
      Object.keys(shoves).find((way) => same(shoves[way], tile)),
    );
  }

  /**
   * A mouse that only rests on bare ground leaves the latest tip in view.
   * @param {Tile} tile
   */
  #hover(tile) {
    this.#describe(tile);
    const { picture } = noteAt(this.run.frame, this.run.rules, tile);
    if (!this.#aim && (picture === "floor" || picture === "unknown")) this.explain();
  }

  /** @param {Tile} tile */
  #describe(tile) {
    if (this.#aim) {
      const index = this.#targets(this.#aim.item).findIndex((at) => same(at, tile));
      if (index >= 0 && index !== this.#aim.index) this.#takeAim(this.#aim.item, index);
      return;
    }
    this.stage.point({ cursor: tile });
    this.explain(noteAt(this.run.frame, this.run.rules, tile));
  }

  /** @param {Tile} [tile] with none, the next monster or thing */
  #look(tile) {
    const { frame, rules } = this.run;
    const [x, y] = frame.player.at;
    const things = [...frame.things.map(([at]) => at), ...(frame.wayOn ? [frame.wayOn] : [])];
    things.sort((a, b) => Math.hypot(a[0] - x, a[1] - y) - Math.hypot(b[0] - x, b[1] - y));
    const all = [...frame.monsters.map(({ at }) => at), ...things, frame.player.at];
    const sights = [...new Map(all.map((at) => [String(at), at])).values()];
    const before = this.#gaze;
    const next = sights.findIndex((at) => before && same(at, before)) + 1;
    [this.#aim, this.#gaze] = [undefined, tile ?? sights[next % sights.length]];
    this.#describe(this.#gaze);
    this.stage.point({ cursor: this.#gaze, follow: true });
    const { title, text } = noteAt(frame, rules, this.#gaze);
    announce(`${title}, ${bearing(frame, this.#gaze)}. ${text} ${before ? "" : t("lookKeys")}`);
  }

  /** @param {string} item */
  use(item) {
    if (this.#aim?.item === item) return this.#confirm();
    const { frame, rules } = this.run;
    if (frame.player.items[item] && this.#targets(item).length) return this.#takeAim(item, 0);
    return this.#act("use", item).then(() => {
      if (this.run.frame.turn === frame.turn) this.explain(noteOn(item, rules));
    });
  }

  shove() {
    if (this.#aim?.item === "shove") return this.#confirm();
    const { shoves, player } = this.run.frame;
    const ways = Object.keys(shoves);
    if (ways.length > 1 && !player.shove_wait) return this.#takeAim("shove", 0);
    return this.#act("shove", ways[0] ?? "N");
  }

  wait() {
    return this.#act("wait");
  }

  hold() {
    return this.#send("crawl.hold", {});
  }

  explore() {
    return this.#send("crawl.set_out", {});
  }

  /** Use what is underfoot, or else make for the way down. */
  here() {
    const { choices, wayOn, outcome } = this.run.frame;
    const [verb] = choices[0] ?? [];
    if (outcome !== "playing") return openEnding(this.run);
    if (verb === "choose") {
      return openShrine(this.run, (upgrade) => this.order(() => this.#act(verb, upgrade)));
    }
    if (verb) return this.#act(verb);
    if (wayOn) return this.#send("crawl.set_out", { to: wayOn });
    announce(t("noStairs"));
    return this.explain({ title: "", text: t("noStairs") });
  }

  map() {
    const { stage, run } = this;
    stage.chart = stage.chart ? undefined : new Chart(run.frame, stage.surface);
    this.#cancel();
  }

  toggleAscii() {
    asciiSetting.set(!asciiSetting.get());
    this.#cancel();
  }

  menu() {
    openMenu(this.run, () => this.toggleAscii());
  }
}
