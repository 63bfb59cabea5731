// The choices beside the preview. Each control is named after its field of the link.
import { checkbox, el, field, select, titled } from "../../ui/dom.js";
import { t as common } from "../../ui/words.js";
import { buildMazeFields, input, NUMBER } from "./maze-fields.js";
import { t } from "./words.js";

/** @import { Order } from "meiro/bridge/print" */

const TYPING_MS = 250;
const SWITCHES = /** @type {const} */ (["cover", "pictures", "name", "qr", "captions"]);
const BESIDE_PREVIEW = "(min-aspect-ratio: 6 / 5) and (min-width: 540px)";

/**
 * @param {Order} order
 * @param {AbortSignal} signal
 * @param {() => Promise<boolean>} onChange
 */
export function buildForm(order, signal, onChange) {
  const { fields, menu } = order;
  const mazes = "map" in fields ? null : buildMazeFields(order);
  const worded = (/** @type {string} */ name) => t(/** @type {"a4"} */ (name));
  const perPage = (/** @type {string} */ count) => t("toAPage", { count });
  const controls = {
    count: input(fields.count, { ...NUMBER, min: 1, max: menu.count, placeholder: 1 }),
    perpage: select(titled(menu.perPage, String), fields.perpage),
    keys: select([["0", t("noKeys")], ...titled(menu.perPage, perPage)], fields.keys),
    paper: select(titled(menu.papers, worded), fields.paper),
    weight: select(titled(menu.weights, worded), fields.weight),
    seed: input(fields.seed),
    title: input(fields.title, { maxlength: menu.titleLength, autocapitalize: "sentences" }),
  };
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, fields[name]]));
  const labels = {
    size: common("size"),
    braid: t("braid"),
    count: t("count"),
    seed: common("seed"),
    title: t("title"),
  };
  let seed = fields.seed ?? "";
  let timer = 0;
  let isAhead = false;

  /** @returns {Record<string, string>} */
  function read() {
    const values = Object.entries(controls).map(([name, control]) => [name, control.value]);
    return {
      ...Object.fromEntries(values),
      ...switches,
      ...(mazes?.read() ?? { map: fields.map }),
      // While the box is empty the mazes stay as they are, as when one seed is typed over another.
      seed: controls.seed.value || seed,
    };
  }

  function send() {
    clearTimeout(timer);
    timer = 0;
    return onChange();
  }

  const row = (/** @type {(Node | undefined)[]} */ ...parts) =>
    el("div", { class: "print-fields" }, ...parts);
  const ticks = SWITCHES.map((name) =>
    checkbox(t(name), switches[name] === "1", (checked) => {
      switches[name] = checked ? "1" : "0";
    }),
  );
  const element = el(
    "div",
    {
      class: "print-form",
      oninput(/** @type {InputEvent} */ { target }) {
        clearTimeout(timer);
        isAhead = true;
        mazes?.arrange();
        const typed = target instanceof HTMLInputElement && target.type !== "checkbox";
        timer = window.setTimeout(send, typed ? TYPING_MS : 0);
      },
    },
    row(
      mazes?.level,
      mazes?.upTo,
      field(labels.count, controls.count),
      field(t("perPage"), controls.perpage),
      mazes?.grid,
      mazes?.shape,
      mazes?.twist,
    ),
    ...(mazes?.rows ?? []),
    el(
      "details",
      { open: matchMedia(BESIDE_PREVIEW).matches },
      el("summary", {}, t("more")),
      row(
        field(labels.title, controls.title),
        field(t("keys"), controls.keys),
        field(t("paper"), controls.paper),
        field(t("weight"), controls.weight),
        mazes ? field(labels.seed, controls.seed) : undefined,
      ),
      row(...ticks),
    ),
  );
  signal.addEventListener("abort", () => clearTimeout(timer));

  return {
    element,
    labels,
    read,
    /** @param {AbortSignal} stop */
    trace: async (stop) => (await mazes?.trace(stop)) ?? true,
    /** Whether it holds a change that has not become an order. */
    isAhead: () => isAhead,
    /** Send what is in the form now, without waiting for the typing to stop. */
    send,
    /** Have the engine draw a seed. */
    reseed() {
      controls.seed.value = seed = "";
      return send();
    },
    /** @param {Order} next what came of the last change */
    follow(next) {
      isAhead = timer !== 0;
      if (!seed) controls.seed.value ||= next.fields.seed ?? "";
      seed = next.fields.seed ?? "";
      mazes?.follow(next);
    },
  };
}
