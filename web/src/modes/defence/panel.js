// The head, and the tools under the thumb.

import { picture } from "../../board/sprites.js";
import { defenceRuns } from "../../saves/games.js";
import { navigate } from "../../ui/address.js";
import { commandButton } from "../../ui/commands.js";
import { formatDate } from "../../ui/dates.js";
import { button, el, figures, fill } from "../../ui/dom.js";
import { focusGame, suggest } from "../../ui/focus.js";
import { announce } from "../../ui/messages.js";
import { settingChanges } from "../../ui/settings.js";
import { t as common } from "../../ui/words.js";
import { keyHelp, openGuide, waveNotes } from "./guide.js";
import { describeWave } from "./narration.js";
import { fastSetting } from "./projector.js";
import { friendsBuild, resultCard } from "./result.js";
import { TOOLS } from "./session.js";
import { nameOf, t } from "./words.js";

/** @import { Session } from "./session.js" */

const FAST_ICON = "M3.5 6v12l8-6zM12.5 6v12l8-6z";

/** @param {string} text */
const spoken = (text) => el("i", { class: "unseen" }, text);

/** @param {Session} session */
export function buildHead(session) {
  const { element, values } = figures({
    wave: t("wave"),
    lives: t("lives"),
    coins: t("coins"),
    route: t("route"),
  });
  function update() {
    const { frame, plan, projector, rules } = session;
    const wave = frame.fought + Number(frame.outcome === "playing");
    fill(values.wave, wave, el("small", { class: "defence-of" }, `/${rules.waves.length}`));
    fill(values.lives, projector?.tick.lives ?? frame.lives);
    fill(values.coins, frame.plan.coins);
    fill(values.route, plan.route.length - 1);
    values.route.classList.toggle("proposed", plan.route.length !== frame.plan.route.length);
    if (projector) projector.onHurt = update;
  }
  session.listen(update);
  const { date } = session.identity;
  const which = date ? formatDate(date, { dateStyle: "medium" }) : t("aim");
  const note = el("p", { class: "note", title: which }, which);
  const heading = el("div", { class: "play-title" }, el("h1", {}, common("defence")), note);
  return el("div", { class: "play-head" }, heading, element);
}

/**
 * @param {Session} session
 * @param {HTMLElement} note
 */
export function buildTools(session, note) {
  const offer = friendsBuild(session) ?? otherRun(session);
  const notes = el("div", { class: "defence-beside" });
  const playing = el("div", { class: "defence-playing" }, offer, note);
  playing.append(toolRow(session), waveRow(session), notes);
  const ending = el("div", { class: "defence-ending" });
  const tools = el("div", { class: "play-tools" }, ending, playing, keyHelp("play-key-help"));
  let focused = document.activeElement;
  tools.addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  session.listen((news) => {
    const lostFocus =
      document.activeElement === focused || document.activeElement === document.body;
    const { frame, watching } = session;
    const isOver = frame.outcome !== "playing";
    if (["opened", "marching", "fought"].includes(news)) {
      playing.hidden = isOver;
      if (offer) offer.hidden = watching || frame.fought > 0;
      fill(notes, waveNotes(session, frame.fought));
      fill(ending, isOver && resultCard(session));
    } else if (isOver) return;
    if (isOver) {
      suggest(ending.querySelector("button"));
      announce([...ending.querySelectorAll("h2, p")].map((part) => part.textContent).join(" "));
    } else if (lostFocus && focused?.matches("[hidden], [hidden] *, :disabled")) focusGame();
  });
  return tools;
}

/** @param {Session} session */
function toolRow(session) {
  const buttons = TOOLS.map((tool, index) => {
    const price = session.rules.prices[tool];
    const choose = button(nameOf(tool), () => session.choose(tool), { key: String(index + 1) });
    choose.prepend(
      el("div", {}, picture(tool), price && el("b", { "aria-hidden": "true" }, price)),
    );
    choose.dataset.tool = tool;
    if (price) choose.append(spoken(t("priced", { price })));
    session.listen(() => {
      choose.ariaPressed = String(session.tool === tool);
      choose.disabled = !session.isBuilding;
      choose.classList.toggle("dear", price > session.frame.plan.coins);
    });
    return choose;
  });
  return el("div", { class: "defence-tools", role: "group", "aria-label": t("tools") }, ...buttons);
}

/**
 * The next wave, between Undo and Start, or between Faster and Skip.
 * @param {Session} session
 */
function waveRow(session) {
  const undo = commandButton("undo", () => session.undo(), { iconOnly: true });
  const start = button(t("start"), () => session.fight(), { kind: "primary", key: "G" });
  const toggleFast = () => fastSetting.set(!fastSetting.get());
  const fast = button(t("faster"), toggleFast, { icon: FAST_ICON, iconOnly: true, key: "F" });
  const skip = button(t("skip"), () => session.projector?.skip(), { key: "G" });
  const stop = button(t("stopWatching"), () => session.stopWatching(), { key: "Esc" });
  const next = button("", () => openGuide(session), { kind: "quiet" });
  next.classList.add("defence-next");
  const showSpeed = () => {
    fast.ariaPressed = String(fastSetting.get());
  };
  showSpeed();
  settingChanges.addEventListener("defence-fast", showSpeed, { signal: session.page.signal });
  let shown = -1;
  session.listen((news) => {
    const { projector, frame, rules, watching } = session;
    undo.hidden = start.hidden = Boolean(projector);
    fast.hidden = skip.hidden = !projector || news === "watched";
    [next.hidden, stop.hidden] = [watching, !watching];
    undo.disabled = !frame.canUndo;
    const number = Math.min(frame.fought + Number(Boolean(projector)), rules.waves.length - 1);
    if (number === shown) return;
    shown = number;
    const wave = rules.waves[number];
    next.title = t("nextAndGuide", { foes: describeWave(wave) });
    const chips = wave.map(({ kind, number, health }) =>
      el(
        "span",
        { "aria-hidden": "true" },
        picture(kind),
        el("b", {}, `×${number}`),
        el("span", {}, `♥${health}`),
      ),
    );
    fill(
      next,
      wave.length < 3 && el("small", { "aria-hidden": "true" }, t("next")),
      ...chips,
      spoken(next.title),
    );
  });
  const menu = commandButton("menu", () => openGuide(session), { iconOnly: true });
  return el("div", { class: "defence-wave" }, undo, fast, next, stop, start, skip, menu);
}

/**
 * On an untouched field, the way back to the latest game that was left unfinished on another.
 * @param {Session} session
 */
function otherRun({ identity, own }) {
  const other = defenceRuns
    .unfinished()
    .find(({ link, save }) => link !== identity.link && save.fought);
  if (!other || own.canUndo) return undefined;
  const words = t("continue", { wave: other.save.fought + 1 });
  return button(words, () => navigate(other.link), { icon: "play" });
}
