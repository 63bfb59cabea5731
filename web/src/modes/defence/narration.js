// What the game says: one note under the field, and more for a screen reader.
import { el, fill } from "../../ui/dom.js";
import { sentences } from "../../ui/i18n.js";
import { announce } from "../../ui/messages.js";
import { feel } from "../../ui/sound.js";
import { t as common } from "../../ui/words.js";
import { describeLeak, describeResult } from "./result.js";
import { about, nameOf, t } from "./words.js";

/** @import { News, Session } from "./session.js" */

/**
 * @param {Session} session
 * @returns {HTMLElement} the note
 */
export function narrate(session) {
  const note = el("p", { class: "note defence-note" });
  let standing = ""; // what is said when there is no refusal
  session.listen((news) => {
    const { preview, own } = session;
    if (own.outcome !== "playing" && !session.projector) {
      if (news === "fought") feel(own.outcome === "won" ? "win" : "lose");
      return;
    }
    const before = standing;
    standing = noteOn(session, news) ?? standing;
    const refusal = refusalIn(session);
    fill(note, refusal || standing);
    note.classList.toggle("refused", Boolean(refusal));
    const fresh = (standing !== before || news === "chose") && standing;
    announce(sentences(news !== "pointed" && !refusal && fresh, detailOn(session, news), refusal));
    if (news === "played") feel(preview?.why ? "bump" : "place");
    if (news === "undone") feel("rewind");
    if (news === "marching") feel("gate");
  });
  return note;
}

/**
 * @param {Session} session
 * @param {News} news
 */
function noteOn(session, news) {
  const { frame, tool, lastWave, rules, identity } = session;
  if (news === "marching") {
    return t(session.watching ? "watching" : "marching", { wave: frame.fought + 1 });
  }
  if (news === "watched" && identity.shared) {
    return t("friend", { result: describeResult(identity.shared) });
  }
  if (news === "chose") return about(tool);
  if (frame.lesson && news !== "pointed")
    return t(`lesson-${frame.lesson}`, { count: frame.leaks });
  if (news !== "fought" && news !== "opened") return undefined;
  const met = rules.waves.slice(0, frame.fought).flatMap((wave) => wave.map(({ kind }) => kind));
  const newcomer = rules.waves[frame.fought].find(({ kind }) => !met.includes(kind));
  const advice = frame.plan.detours.length ? "detour" : frame.fought === 1 ? "twice" : "build";
  return sentences(
    news === "fought" && lastWave !== undefined && describeFight(lastWave, session.margin),
    newcomer ? t("newcomer", { habit: about(newcomer.kind) }) : t(advice),
  );
}

/**
 * The note has three lines, so a breach takes the place of how close it was.
 * @param {NonNullable<Session["lastWave"]>} wave
 * @param {Session["margin"]} margin
 */
function describeFight({ through, broken, before, after }, margin) {
  if (broken.length) {
    const steps = before.plan.route.length - after.plan.route.length;
    return sentences(
      t(through.length ? "leakedBriefly" : "heldBriefly", { count: through.length }),
      t(steps ? "shortened" : "broken", { count: broken.length, steps }),
    );
  }
  if (through.length) return describeLeak(through);
  if (!margin) return t("heldEasily");
  return t("held", { name: nameOf(margin.kind).toLowerCase(), health: margin.health });
}

/**
 * Passing over a rock is no mistake, so only a seal is explained before it is tried.
 * @param {Session} session
 */
function refusalIn({ preview, ground }) {
  if (!preview?.why) return "";
  if (preview.cutOff) return t("why-seal", { stop: stopAt(ground.stops, String(preview.cutOff)) });
  return preview.done ? t(`why-${preview.why}`) : "";
}

/**
 * @param {[number, number][]} stops
 * @param {string} tile
 */
function stopAt(stops, tile) {
  const number = stops.map(String).indexOf(tile);
  if (number < 0) return "";
  return t(number === 0 ? "gate" : number === stops.length - 1 ? "lantern" : "flag", { number });
}

/**
 * What the eye gets from the field and the figures.
 * @param {Session} session
 * @param {News} news
 */
function detailOn(session, news) {
  const { preview, frame, plan, ground, rules } = session;
  const totals = t("totals", { steps: plan.route.length - 1, coins: plan.coins });
  if (news === "opened" || news === "fought") {
    const stops = ground.stops.map(([x, y]) =>
      t("thingAt", { thing: stopAt(ground.stops, `${x},${y}`), x: x + 1, y: y + 1 }),
    );
    return sentences(
      t("standing", { wave: frame.fought + 1, lives: frame.lives }),
      t("nextIs", { foes: describeWave(rules.waves[frame.fought]) }),
      totals,
      news === "opened" && sentences(...stops, t("keysSpoken")),
    );
  }
  if (news === "undone") return sentences(t("undone"), totals);
  if (!preview) return "";
  const tile = `${preview.x},${preview.y}`;
  const isHere = (/** @type {[number, number]} */ other) => String(other) === tile;
  const piece = frame.plan.pieces.find(([at]) => isHere(at))?.[1];
  const heat = plan.heats.find(([at]) => isHere(at))?.[1];
  const thing = piece ? nameOf(piece) : t(ground.rocks.some(isHere) ? "rock" : "open");
  const at = { thing: stopAt(ground.stops, tile) || thing, x: preview.x + 1, y: preview.y + 1 };
  const steps = frame.plan.route.flatMap((other, step) => (isHere(other) ? step : []));
  const reached = new Set(preview.reach.map(([other]) => String(other)));
  const covered = plan.route.filter((other) => reached.has(String(other))).length;
  return sentences(
    t("thingAt", at),
    steps.length > 0 && t("onRoute", { steps: steps.join(common("comma")) }),
    frame.plan.detours.some(({ breaks }) => breaks.some(isHere)) && t("doomed"),
    !preview.why && (preview.done ? totals : t("would", { tool: nameOf(session.tool), totals })),
    reached.size > 0 && t("covers", { count: covered }),
    heat !== undefined && t("burns", { heat }),
  );
}

/** @param {Session["rules"]["waves"][number]} wave */
export function describeWave(wave) {
  const packs = wave.map(({ kind, ...pack }) => t("pack", { name: nameOf(kind), ...pack }));
  return packs.join(common("comma"));
}
