// What each foe and tower does, and the things that are done once a game.

import { picture } from "../../board/sprites.js";
import { navigate } from "../../ui/address.js";
import { commandButton } from "../../ui/commands.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { share } from "../../ui/share.js";
import { t as common } from "../../ui/words.js";
import { friendsBuild } from "./result.js";
import { TOOLS } from "./session.js";
import { about, nameOf, t } from "./words.js";

/** @import { Session } from "./session.js" */

/**
 * @param {string} kind
 * @param {string} title
 */
function entry(kind, title) {
  const words = el("p", {}, el("b", {}, title), el("span", { class: "note" }, about(kind)));
  return el("li", {}, picture(kind), words);
}

/**
 * @param {Session} session
 * @param {number} wave from 0
 */
export function waveNotes({ rules }, wave) {
  const entries = rules.waves[wave]?.map(({ kind, ...pack }) =>
    entry(kind, t("packToll", { name: nameOf(kind), ...pack, toll: rules.foes[kind].toll })),
  );
  return entries && el("ul", { class: "defence-guide" }, ...entries);
}

/** @param {string} kind the class that decides where it shows */
export function keyHelp(kind) {
  const lines = /** @type {const} */ ([
    ["← ↑ ↓ → Enter", "keysPoint"],
    ["1–6", "keysTool"],
    ["[ ]", "keysFollow"],
    ["U G ?", "keysGo"],
  ]);
  const kbds = (/** @type {string} */ keys) => keys.split(" ").map((key) => el("kbd", {}, key));
  const rows = lines.map(([keys, what]) => el("p", {}, ...kbds(keys), " ", t(what)));
  return el("div", { class: `note ${kind}` }, ...rows);
}

/** @param {Session} session */
export function openGuide(session) {
  const { own, rules, identity, page } = session;
  const wave = Math.min(own.fought, rules.waves.length - 1);
  const actions = el(
    "div",
    { class: "stack", onclick: (event) => event.target.closest("button") && dialog.close() },
    !session.projector && friendsBuild(session),
    el(
      "div",
      { class: "play-onward" },
      commandButton("next", () => navigate("#/defence"), { label: t("newField") }),
      commandButton("restart", () => session.startOver()),
      commandButton("share", () => share(identity.link)),
    ),
  );
  const content = [
    actions,
    el("h3", {}, t("waveNumber", { wave: wave + 1 })),
    waveNotes(session, wave),
    el("h3", {}, t("tools")),
    el("ul", { class: "defence-guide" }, ...TOOLS.map((tool) => entry(tool, nameOf(tool)))),
    el("p", { class: "note for-touch" }, t("touchHelp")),
    keyHelp("defence-keys"),
  ];
  const dialog = openDialog(common("menu"), content, { drawer: true, signal: page.signal });
  return dialog;
}
