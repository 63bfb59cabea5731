// The head, the tools and the end of a run.

import { keyHelp } from "../../board/steering.js";
import { descentRuns } from "../../saves/games.js";
import { navigate } from "../../ui/address.js";
import { commandButton, onCommands, waysOn } from "../../ui/commands.js";
import { button, el, figures, fill } from "../../ui/dom.js";
import { focusGame, suggest } from "../../ui/focus.js";
import { clockTime } from "../../ui/i18n.js";
import { onKeys } from "../../ui/keys.js";
import { announce } from "../../ui/messages.js";
import { share } from "../../ui/share.js";
import { t as common } from "../../ui/words.js";
import { ALARM_GAP } from "./scene.js";
import { t } from "./words.js";

/** @typedef {import("./session.js").Session} Session */

const GAUGE_GAP = 2 * ALARM_GAP; // from this many cells away, the water shows in the gauge

/** @param {Session} session */
export function buildHead(session) {
  const { element, values } = figures({ depth: t("depth"), best: t("best"), flood: t("flood") });
  const gauge = el("div", { class: "descent-gauge" });
  session.addEventListener("frame", () => {
    const { depth, gap, save } = session.frame;
    fill(values.depth, depth);
    fill(values.best, Math.max(depth, session.best));
    fill(values.flood, save && gap ? t("gap", { gap }) : "–");
    gauge.style.setProperty("--near", String(save ? Math.max(0, 1 - gap / GAUGE_GAP) : 0));
  });
  const note = el("p", { class: "note" }, t("aim"));
  const heading = el("div", { class: "play-title" }, el("h1", {}, common("descent")), note);
  return el("div", { class: "play-head descent-head" }, heading, element, gauge);
}

/**
 * What is written across the top of the stage while nothing moves.
 * @param {Session} session
 */
export function buildPlate(session) {
  const plate = el("div", { class: "descent-plate" });
  session.addEventListener("phase", () => {
    const { phase } = session;
    plate.dataset.phase = phase;
    if (phase !== "waiting" && phase !== "paused") return fill(plate);
    fill(plate, el("h2", {}, t(phase)), el("p", {}, t(`${phase}How`)));
  });
  return plate;
}

/** @param {Session} session */
export function buildTools(session) {
  const restart = () => session.restart();
  const next = () => navigate("#/descent");
  const togglePause = () => {
    session.togglePause();
    focusGame(); // The button that had it has given way to its opposite.
  };
  const pause = button(t("pause"), togglePause, { icon: "pause", key: "P" });
  const resume = button(t("resume"), togglePause, { icon: "play", key: "P", kind: "primary" });
  const toolbar = el(
    "div",
    { class: "toolbar" },
    pause,
    resume,
    commandButton("next", next, { label: t("newShaft") }),
    commandButton("restart", restart),
    commandButton("share", () => share(session.game.link)),
  );
  const elsewhere = otherRun(session.game.link);
  const playing = el(
    "div",
    { class: "descent-playing" },
    toolbar,
    elsewhere,
    el("p", { class: "note for-touch descent-touch-help" }, t("touchHelp")),
    keyHelp(t("fairHelp", { climb: session.game.climb })),
  );
  const outcome = el("div", { class: "descent-outcome" });

  session.addEventListener("phase", () => {
    const { phase } = session;
    const hadFocus = outcome.contains(document.activeElement);
    [pause.hidden, resume.hidden] = [phase === "paused", phase !== "paused"];
    pause.disabled = phase === "waiting";
    playing.hidden = phase === "drowned";
    if (phase !== "waiting") elsewhere?.remove();
    fill(outcome, phase === "drowned" && resultCard(session, next, restart));
    if (phase === "drowned") {
      suggest(outcome.querySelector("button"));
      announce([...outcome.querySelectorAll("h2, p")].map((part) => part.textContent).join(". "));
    } else if (hadFocus) focusGame();
  });

  onKeys(session.page.signal, (key, event) => {
    if (event.repeat || !["p", " ", "escape"].includes(key)) return false;
    session.togglePause();
    return true;
  });
  onCommands(session.page.signal, { next, restart });
  return el("div", { class: "play-tools" }, outcome, playing);
}

/**
 * The way back to the latest run that was left unfinished in another shaft.
 * @param {string} here
 */
function otherRun(here) {
  const [run] = descentRuns.unfinished();
  if (!run || run.link === here) return null;
  const label = t("continue", { depth: run.save.depth });
  return button(label, () => navigate(run.link), { icon: "play" });
}

/**
 * @param {Session} session
 * @param {() => unknown} next
 * @param {() => unknown} restart
 */
function resultCard({ frame, best, game }, next, restart) {
  const values = { depth: frame.depth, time: clockTime(frame.elapsed), best };
  const verdict = frame.depth > best ? t("newBest") : t("bestIs", values);
  return el(
    "section",
    { class: "play-result" },
    el("h2", {}, t("drowned", values)),
    el("p", {}, t("lasted", { ...values, verdict })),
    el(
      "div",
      { class: "play-onward" },
      ...waysOn({ next, retry: restart, share: () => share(game.link, t("challenge", values)) }),
    ),
  );
}
