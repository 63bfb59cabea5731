// The lab's player, showing what a program did.
import { Surface } from "../../../ui/surface.js";
import { openLab } from "../frame/index.js";
import { Picture } from "./picture.js";
import { t } from "./words.js";

/** @import { Film } from "meiro/bridge/lab/code" */
/** @import { Mark } from "./editor.js" */

const SECONDS = 6; // for a whole run
const SLOWEST = 8; // steps a second

/**
 * @param {import("../../../ui/page.js").Page} page
 * @param {string} address
 * @param {HTMLElement[]} controls
 * @param {(mark: Mark | null) => void} onLine the line of the program that a step came from
 */
export async function openStage(page, address, controls, onLine) {
  /** @type {Picture | undefined} */
  let picture;
  const surface = new Surface({
    label: t("board"),
    signal: page.signal,
    draw: () => picture?.draw(surface, lab.step),
  });
  /** @type {import("../frame/index.js").Lab} */
  const lab = await openLab(page, {
    view: "code",
    address,
    about: "",
    stage: [surface.canvas],
    controls,
    counters: {},
    show(step) {
      if (!picture) return;
      const { film } = picture;
      lab.count(countsAt(film, step));
      lab.explain(sentenceAt(film, step));
      onLine(markAt(film, step));
      surface.redraw();
    },
  });

  /**
   * A film with a fault at some step waits there. Any other plays.
   * @param {Film} film
   * @param {string} link
   */
  function load(film, link) {
    picture = new Picture(film);
    const names = /** @type {"looks"[]} */ (Object.keys(countsAt(film, 0)));
    lab.counters(Object.fromEntries(names.map((name) => [name, t(`${name}-count`)])));
    lab.legend(picture.legend);
    const steps = film.focus.length;
    const at = film.faults.find((fault) => fault.step !== null)?.step ?? undefined;
    lab.load({ link, steps, at, pace: Math.max(SLOWEST, steps / SECONDS) });
  }
  return { lab, load, canvas: surface.canvas };
}

/**
 * @param {Film} film
 * @param {number} step
 * @returns {Record<string, string | number>}
 */
function countsAt({ ends, focus, figures }, step) {
  /** @param {string} name */
  const atEnd = (name, unit = "") =>
    step === focus.length && name in figures ? figures[name] + unit : "–";
  if (!ends.length) {
    return {
      joined: step,
      loops: atEnd("loops"),
      sealed: atEnd("sealed"),
      share: atEnd("share", "%"),
    };
  }
  return {
    looks: step,
    astar: figures.astar ?? "–",
    cost: atEnd("cost"),
    best: figures.best ?? "–",
  };
}

/**
 * @param {Film} film
 * @param {number} step
 */
function sentenceAt({ ends, focus, figures }, step) {
  if (!Object.keys(figures).length) return t("waiting");
  if (step === focus.length) return t("finished");
  return t(ends.length ? "looking" : "joining");
}

/**
 * @param {Film} film
 * @param {number} step
 * @returns {Mark | null}
 */
function markAt({ faults, lines }, step) {
  const wrong = faults.find((fault) => fault.line && (fault.step ?? step) === step);
  if (wrong) return { line: wrong.line, kind: "wrong" };
  return step && step < lines.length ? { line: lines[step - 1], kind: "lit" } : null;
}
