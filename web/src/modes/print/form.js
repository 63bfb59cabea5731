// The choices beside the preview. Each control is named after its field of the link.
import { checkbox, el, field, select } from "../../ui/dom.js";
import { halfWidth } from "../../ui/i18n.js";
import { algorithmTitle, t as common, levelTitle } from "../../ui/words.js";
import { t } from "./words.js";

/** @import { Order } from "meiro/bridge/print" */

const TYPING_MS = 250;

/**
 * @template {string} Value
 * @param {Value[]} values
 * @param {(value: Value) => string} title
 * @returns {[string, string][]}
 */
function titled(values, title) {
  return values.map((value) => [value, title(value)]);
}

/**
 * @param {Order} order
 * @param {AbortSignal} signal
 * @param {(fields: Record<string, string>) => unknown} onChange
 */
export function buildForm({ fields, menu }, signal, onChange) {
  /** @param {string} name */
  const input = (name, attributes = {}) =>
    el("input", { value: fields[name], autocomplete: "off", autocapitalize: "off", ...attributes });
  const number = { type: "number", inputmode: "numeric" };
  const controls = {
    level: select(
      [...titled(/** @type {"easy"[]} */ (menu.levels), levelTitle), ["", t("custom")]],
      fields.level ?? "",
    ),
    algorithm: select(titled(menu.algorithms, algorithmTitle), fields.algorithm),
    size: input("size", { placeholder: "20x20" }),
    braid: input("braid", { ...number, min: 0, max: 100, placeholder: 0 }),
    perpage: select(titled(menu.perPage, String), fields.perpage),
    pages: input("pages", { ...number, min: 1, max: menu.pages, placeholder: 1 }),
    paper: select(titled(/** @type {"a4"[]} */ (menu.papers), t), fields.paper),
    seed: input("seed"),
    title: input("title", { maxlength: menu.titleLength, autocapitalize: "sentences" }),
  };
  let answers = fields.answers === "1";
  let seed = fields.seed ?? "";
  let timer = 0;
  let isAhead = false;

  function read() {
    const values = Object.entries(controls).map(([name, control]) => [name, control.value]);
    const chosen = { v: fields.v, ...Object.fromEntries(values), answers: answers ? "1" : "0" };
    // While the box is empty the mazes stay as they are, as when one seed is typed over another.
    return {
      ...chosen,
      size: halfWidth(chosen.size),
      seed: chosen.seed || seed,
      map: fields.map ?? "",
    };
  }

  function send() {
    clearTimeout(timer);
    timer = 0;
    custom.hidden = isMap || controls.level.value !== "";
    return onChange(read());
  }

  const isMap = "map" in fields;
  const custom = el(
    "div",
    { class: "print-fields print-custom", hidden: isMap || "level" in fields },
    field(common("algorithm"), controls.algorithm),
    field(common("size"), controls.size),
    field(t("braid"), controls.braid),
  );
  const element = el(
    "div",
    {
      class: "print-form",
      oninput(/** @type {InputEvent} */ { target }) {
        clearTimeout(timer);
        isAhead = true;
        const typed = target instanceof HTMLInputElement && target.type !== "checkbox";
        timer = window.setTimeout(send, typed ? TYPING_MS : 0);
      },
    },
    el(
      "div",
      { class: "print-fields" },
      !isMap && field(t("level"), controls.level),
      field(t("perPage"), controls.perpage),
      field(t("pages", { most: menu.pages }), controls.pages),
    ),
    custom,
    el(
      "div",
      { class: "print-fields" },
      field(t("title"), controls.title),
      field(t("paper"), controls.paper),
      !isMap && field(common("seed"), controls.seed),
    ),
    checkbox(t("withKeys"), answers, (checked) => {
      answers = checked;
    }),
  );
  signal.addEventListener("abort", () => clearTimeout(timer));

  return {
    element,
    labels: {
      size: common("size"),
      braid: t("braid"),
      pages: t("pages", { most: menu.pages }),
      seed: common("seed"),
      title: t("title"),
    },
    read,
    /** Whether it holds a change that has not become an order. */
    isAhead: () => isAhead,
    /** Send what is in the form now, without waiting for the typing to stop. */
    send,
    /** Have the engine draw a seed. */
    reseed() {
      controls.seed.value = seed = "";
      return send();
    },
    /** @param {Order} order what came of the last change */
    follow(order) {
      isAhead = timer !== 0;
      if (!seed) controls.seed.value ||= order.fields.seed ?? "";
      seed = order.fields.seed ?? "";
      if (!order.fields.level) return;
      controls.algorithm.value = order.fields.algorithm;
      controls.size.value = order.fields.size;
    },
  };
}
