// All that surrounds the stage: health, lantern, items, buttons, explanations and messages.

import { picture } from "../../board/sprites.js";
import { button, el, fill } from "../../ui/dom.js";
import { onGestures } from "../../ui/gestures.js";
import { icon } from "../../ui/icons.js";
import { dungeonName, keyList } from "./dialogs.js";
import { callsForShove, goalNote, noteOn } from "./guide.js";
import { nameOf } from "./names.js";
import { isAlarm, wordsFor } from "./reports.js";
import { t } from "./words.js";

/** @import { Controls } from "./controls.js" */
/** @import { Note } from "./guide.js" */
/** @import { Run } from "./run.js" */

const ICONS = {
  heart: "M12 20C2 13 2 5 8 5c2 0 3.3 1.2 4 2.5C12.7 6.2 14 5 16 5c6 0 6 8-4 15z",
  shove: "M3 12h10M9 7l5 5-5 5M18 4v16M21 8v8",
  wait: "M6 3.5h12M6 20.5h12M7.5 3.5c0 8 9 9 9 17M16.5 3.5c0 8-9 9-9 17",
  hold: "M2.5 12C5 7.5 8.5 5.5 12 5.5s7 2 9.5 6.5C19 16.5 15.5 18.5 12 18.5S5 16.5 2.5 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  stairs: "M3 6h5v5h5v5h5v4h3",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
};

/** What the button for the tile underfoot can turn into, and its icon then. */
const HERE = {
  stairs: ICONS.stairs,
  descend: ICONS.stairs,
  relic: "star",
  choose: "star",
  take: "upload",
  result: "star",
};

export class Panel {
  #title = el("h1");
  #subtitle = el("p", { class: "note" });
  #gear = el("div", { class: "crawl-gear" });
  #note = el("div", { class: "crawl-note" });
  #log = el("ol", { class: "crawl-log", "aria-label": t("messages") });
  #health = gauge("health", ICONS.heart);
  #lantern = gauge("lantern", "lantern");
  #lesson = goalNote();
  #held = false;

  /**
   * @param {Run} run
   * @param {Controls} controls
   */
  constructor(run, controls) {
    this.run = run;
    this.controls = controls;
    this.items = Object.keys(run.rules.items).map((item, index) => {
      const count = el("span", { class: "crawl-count" });
      const key = el("kbd", { class: "for-keyboard", "data-key": index + 1 });
      const slot = button("", (event) => this.#press(event, () => controls.use(item)));
      slot.setAttribute("aria-keyshortcuts", String(index + 1));
      this.#explains(fill(slot, picture(item), count, key), () => noteOn(item, run.rules));
      return { item, slot, count };
    });
    const cooldown = () => ({ turns: run.frame.player.cooldown });
    this.shove = this.#tool("shove", ICONS.shove, "F", () => t("aboutShove", cooldown()));
    this.here = this.#tool("here", ICONS.stairs, "Enter", () => t("aboutHere"));
    const tools = [
      this.shove,
      this.#tool("wait", ICONS.wait, "Space", () => t("aboutWait")),
      this.#tool("hold", ICONS.hold, "Z", () => t("aboutHold")),
      this.#tool("explore", "route", "E", () => t("aboutExplore")),
      this.here,
      this.#tool("map", ICONS.map, "M", () => t("aboutMap")),
      this.#tool("menu", "more", "?", () => t("aboutMenu")),
    ];
    this.#explains(this.#health.element, () => ({ title: t("health"), text: t("aboutHealth") }));
    this.#explains(this.#lantern.element, () => ({ title: t("lantern"), text: t("aboutLantern") }));
    this.#explains(this.#gear, () => noteOn(run.frame.player.weapon, run.rules));

    this.explain();
    this.head = el(
      "div",
      { class: "play-head" },
      el("div", { class: "play-title" }, this.#title, this.#subtitle),
      this.#gear,
      el("div", { class: "crawl-gauges" }, this.#health.element, this.#lantern.element),
    );
    const slots = this.items.map(({ slot }) => slot);
    this.tools = el(
      "div",
      { class: "play-tools" },
      el("div", { class: "crawl-words" }, this.#note, this.#log),
      el("div", { class: "crawl-items", role: "group", "aria-label": t("items") }, ...slots),
      el("div", { class: "toolbar" }, ...tools),
      keyList(),
    );
  }

  /**
   * @param {"shove" | "wait" | "hold" | "explore" | "here" | "map" | "menu"} name
   * @param {string} shape
   * @param {string} key
   * @param {() => string} about
   */
  #tool(name, shape, key, about) {
    const label = t(name === "here" ? "stairs" : name);
    const press = (/** @type {MouseEvent} */ event) =>
      this.#press(event, () => this.controls[name]());
    const tool = button(label, press, { icon: shape });
    tool.dataset.tool = name;
    tool.setAttribute("aria-keyshortcuts", key);
    this.#explains(tool, () => ({ title: tool.textContent ?? "", text: about() }));
    return tool;
  }

  /**
   * @param {MouseEvent} event
   * @param {() => unknown} task
   */
  #press(event, task) {
    if (!(event.detail > 0 && this.#held)) this.controls.order(task);
  }

  /**
   * @param {HTMLElement} element
   * @param {() => Note} note
   */
  #explains(element, note) {
    const show = () => this.explain(note());
    element.onpointerenter = (event) => event.pointerType === "mouse" && show();
    element.onpointerleave = (event) => event.pointerType === "mouse" && this.explain();
    element.onfocus = () => element.matches(":focus-visible") && show();
    element.onpointerdown = () => {
      this.#held = false;
    };
    onGestures(element, this.run.page.signal, {
      hold: () => {
        this.#held = true;
        show();
      },
    });
  }

  /** @param {Note} [note] with none, the map's legend or else the latest lesson */
  explain(note) {
    const { chart } = this.controls.stage;
    if (chart && !note) return fill(this.#note, chart.legend(this.run.rules));
    note ??= this.#lesson;
    const words = el("p", {}, note.title && el("b", {}, note.title), " ", note.text);
    return fill(this.#note, picture(note.picture ?? ""), words);
  }

  /** @param {Note} note */
  teach(note) {
    this.#lesson = note;
    this.explain();
  }

  update() {
    const { frame, rules, log, dungeon } = this.run;
    const { player } = frame;
    if (this.#note.querySelector(".crawl-legend")) this.explain(); // A turn closes the map.
    fill(this.#title, nameOf(frame.theme));
    const floor = t("floor", { depth: frame.depth, floors: rules.floors });
    fill(this.#subtitle, dungeon.date ? `${floor} · ${dungeonName(dungeon)}` : floor);
    this.#health.set(player.health, player.max_health, player.health <= player.max_health / 3);
    this.#lantern.set(player.oil, player.max_oil, player.oil <= rules.lowLantern);

    const gear = [player.weapon, ...(player.has_key ? ["key"] : [])];
    const carried = [...gear, ...player.upgrades].map((name) => nameOf(name)).join(" · ");
    if (this.#gear.textContent !== carried) {
      fill(this.#gear, ...gear.map(picture), el("span", { class: "note" }, carried));
    }
    for (const { item, slot, count } of this.items) {
      const number = player.items[item] ?? 0;
      fill(count, number || "");
      slot.setAttribute("aria-label", t("carried", { name: nameOf(item), count: number }));
      slot.classList.toggle("crawl-spent", !number);
    }

    const turns = player.shove_wait;
    relabel(this.shove, turns ? t("shoveIn", { turns }) : t("shove"), ICONS.shove);
    this.shove.classList.toggle("crawl-spent", turns > 0);
    this.shove.classList.toggle("primary", callsForShove(frame, rules));
    const onward = frame.depth < rules.floors ? "stairs" : "relic";
    const here = frame.outcome === "playing" ? frame.choices[0]?.[0] : "result";
    const use = /** @type {keyof typeof HERE} */ (here ?? onward);
    relabel(this.here, t(use), HERE[use]);
    this.here.classList.toggle("primary", Boolean(here));
    this.here.classList.toggle("crawl-spent", !here && !frame.wayOn);

    const lines = log.map((event) => {
      const kind = event.turn < frame.turn ? "old" : isAlarm(event) && "alarm";
      return el("li", { class: kind && `crawl-${kind}` }, wordsFor(event));
    });
    fill(this.#log, ...lines);
  }
}

/**
 * @param {HTMLElement} tool
 * @param {string} label
 * @param {string} shape
 */
function relabel(tool, label, shape) {
  // Replacing what is under a finger would lose its tap, so only a change is made.
  if (tool.textContent !== label) fill(tool, icon(shape), el("span", {}, label));
}

/**
 * @param {"health" | "lantern"} name
 * @param {string} shape
 */
function gauge(name, shape) {
  const figure = el("span", { "data-figure": name });
  const attributes = { class: `crawl-gauge crawl-${name}`, role: "meter", "aria-label": t(name) };
  const element = el("div", attributes, icon(shape), el("span", { class: "crawl-bar" }), figure);
  /** @type {(value: number, most: number, low: boolean) => void} */
  const set = (value, most, low) => {
    fill(figure, name === "health" ? `${value}/${most}` : value);
    element.setAttribute("aria-valuenow", String(value));
    element.setAttribute("aria-valuemax", String(most));
    element.style.setProperty("--value", String(value));
    element.style.setProperty("--most", String(most));
    element.classList.toggle("crawl-alarm", low);
  };
  return { element, set };
}
