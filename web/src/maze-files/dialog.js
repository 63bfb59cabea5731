// What a file turned out to hold, and what to do with it.

import { navigate } from "../ui/address.js";
import { commandButton } from "../ui/commands.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, fill } from "../ui/dom.js";
import { describeError, language, sentences } from "../ui/i18n.js";
import { warn } from "../ui/messages.js";
import { gridTitle } from "../ui/shape-words.js";
import { share } from "../ui/share.js";
import { t as common } from "../ui/words.js";
import { wasCancelled } from "../ui/work.js";
import { ChoicesForm } from "./choices.js";
import { keepHeldMap } from "./held-maps.js";
import "./maze-files.css";
import { preview } from "./preview.js";
import { admit, readText } from "./reading.js";
import { t } from "./words.js";

/** @import { Reading } from "meiro/bridge/files" */

let showing = new AbortController();

/** @param {Blob} file */
export function showMazeFile(file) {
  showing.abort();
  const open = new AbortController();
  showing = open;
  let attempt = new AbortController();

  /** @type {import("./picture/index.js").PicturePanel | undefined} */
  let panel;

  const found = el("div", { class: "stack file-outcome" });
  const problem = el("p", { role: "alert", class: "file-problem" });
  const form = new ChoicesForm(() => {
    if (form.values.start || form.values.goal) panel?.forgetTaps();
    read();
  });
  const title = file instanceof File ? file.name : t("pasted");
  const dialog = openDialog(title, [found, problem, form.element], { signal: open.signal });
  dialog.classList.add("maze-file");
  dialog.addEventListener("close", () => open.abort());

  async function read() {
    attempt.abort();
    attempt = new AbortController();
    const signal = AbortSignal.any([open.signal, attempt.signal]);
    fill(problem);
    fill(found, el("p", { class: "note" }, t("reading")));
    try {
      panel ??= await openPicture(signal);
      const reading = await (panel?.read(form.values, signal) ??
        readText(file, form.values, signal));
      if (!reading) return void fill(found);
      const ways = actions(reading, dialog);
      fill(
        found,
        !panel && preview(reading, signal),
        "figures" in reading.map ? graphAccount(reading, reading.map) : account(reading),
        ways,
      );
      ways.querySelector("button")?.focus();
    } catch (error) {
      if (signal.aborted) return;
      if (wasCancelled(error)) return dialog.close();
      fill(found);
      fill(problem, inPageWords(error));
      form.answer(error);
    }
  }

  /** @param {AbortSignal} signal */
  async function openPicture(signal) {
    const { head, decoding } = await admit(file, signal);
    if (!decoding) return;
    const { PicturePanel } = await import("./picture/index.js");
    const opened = await PicturePanel.open(file, { head, decoding }, open.signal, read);
    signal.throwIfAborted();
    found.before(opened.element);
    return opened;
  }

  read();
}

/**
 * The engine's English names the command's options. Here the same choices are fields.
 * @param {unknown} error
 */
function inPageWords(error) {
  const text = describeError(error);
  const { code } = Object(error);
  if (code === "file-mazes") return t("cropToOne");
  if (code === "file-off-maze") return t("offMaze");
  if (language() !== "en") return text;
  const sentence = text.replace(/; [^;]*--(wall|pad|tile-size|from|to)\b.*$/, "");
  const advice = sentence === text ? "" : ` ${t("settle")}`;
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.${advice}`;
}

/** @param {Reading} reading */
function account({ map, kind, wall, skipped, maybeInverted, fault, length, ...ends }) {
  const { start, goals, startFrom, goalFrom } = ends;
  const word = /** @type {(key: string, values?: object) => string} */ (t); // by the engine's names
  const walls = kind === "image" ? word(wall) : wall;
  const facts = [
    t("readAs", { width: map.width, height: map.height, kind: word(kind) }),
    wall && t("wallIs", { wall: walls }),
    skipped.length > 0 && t("skipped", { count: skipped.length, lines: skipped.join(", ") }),
    t("start", { at: start.join(","), source: word(startFrom) }),
    goals.length > 1
      ? t("goals", { count: goals.length, source: word(goalFrom) })
      : t("goal", { at: goals[0].join(","), source: word(goalFrom) }),
  ];
  const verdict = [
    fault ? word(fault.kind, { at: fault.at.join(",") }) : t("perfect"),
    length === null ? t("noRoute") : t("route", { length }),
  ];
  return el(
    "div",
    { role: "status", class: "file-account" },
    el("p", {}, sentences(...verdict)),
    el("p", { class: "note" }, sentences(...facts)),
    maybeInverted && el("p", { class: "file-problem" }, t("maybeInverted")),
  );
}

/**
 * @param {Reading} reading
 * @param {import("meiro/bridge/stroke_maps").StrokeMap} map
 */
function graphAccount({ fault, length }, { grid, joins }) {
  const verdict = [
    fault
      ? t(fault.kind === "loop" ? "loopInCells" : "sealedCell", { at: `${fault.at}` })
      : t("perfect"),
    length === null ? t("noRoute") : t("routeInMoves", { length }),
  ];
  return el(
    "div",
    { role: "status", class: "file-account" },
    el("p", {}, sentences(...verdict)),
    el("p", { class: "note" }, t("readAsGraph", { grid: gridTitle(grid), count: joins.length })),
  );
}

/**
 * @param {Reading} reading
 * @param {HTMLDialogElement} dialog
 */
function actions({ links, held, length }, dialog) {
  /** @param {keyof Reading["links"]} use */
  const go = (use) => async () => {
    if (held && !(await keepHeldMap(held))) warn(t("notKept"));
    dialog.close();
    navigate(links[use]);
  };
  return el(
    "div",
    { class: "stack" },
    el(
      "div",
      { class: "file-actions" },
      length !== null && button(t("play"), go("play"), { icon: "play", kind: "primary" }),
      links.check && button(t("check"), go("check")),
      links.solve && button(t("solve"), go("solve")),
      !held && commandButton("share", () => share(links.play)),
    ),
    held && el("p", { class: "note" }, common("tooBig")),
  );
}
