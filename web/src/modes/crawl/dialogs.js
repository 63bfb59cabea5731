import { picture } from "../../board/sprites.js";
import { navigate } from "../../ui/address.js";
import { commandButton, commandLink } from "../../ui/commands.js";
import { formatDate } from "../../ui/dates.js";
import { openDialog } from "../../ui/dialog.js";
import { button, checkbox, el, figures, fill } from "../../ui/dom.js";
import { strings } from "../../ui/i18n.js";
import { meaningsOf } from "../../ui/keys.js";
import { share } from "../../ui/share.js";
import { t as shared } from "../../ui/words.js";
import { aboutOf } from "./lore.js";
import { nameOf } from "./names.js";
import { identify } from "./run.js";
import { asciiSetting } from "./stage.js";
import { t } from "./words.js";

/** @import { Result, Run } from "./run.js" */

const killer = strings({
  en: {
    any: "a {name}",
    archer: "an {name}",
    warden: "the {name}",
    fire: "{name}",
    bomb: "your own {name}",
  },
  ja: { any: "{name}", archer: "{name}", warden: "{name}", fire: "{name}", bomb: "自分の{name}" },
});

const KEYS = /** @type {const} */ ([
  ["← ↑ ↓ →", "keyMove"],
  ["Space", "keyWait"],
  ["Z", "keyHold"],
  ["F", "keyShove"],
  ["E", "keyExplore"],
  ["Enter", "keyHere"],
  ["1–6", "keyItems"],
  ["X", "keyLook"],
  ["M", "keyMap"],
  ["T", "keyAscii"],
  ["?", "keyMenu"],
]);

export function keyList() {
  const entries = KEYS.map(([key, use]) => el("span", {}, el("kbd", {}, key), ` ${t(use)}`));
  return el("p", { class: "note crawl-keys for-keyboard" }, ...entries);
}

/** @param {{seed: string, date: string | null}} dungeon */
export function dungeonName({ seed, date }) {
  return date
    ? t("dailyOf", { date: formatDate(date, { dateStyle: "medium" }) })
    : shared("seedIs", { seed });
}

/** @param {Result} result */
function resultName({ won, turns, depth }) {
  return t(won ? "resultWon" : "resultLost", { turns, depth });
}

/**
 * @param {Run} run
 * @param {string} title
 * @param {import("../../ui/dom.js").Child[]} content
 * @param {{unasked?: boolean, drawer?: boolean}} [options]
 */
function open(run, title, content, options) {
  const dialog = openDialog(title, content, { ...options, signal: run.page.signal });
  dialog.classList.add("lantern-lit", "crawl-dialog");
  return dialog;
}

/**
 * @param {Run} run
 * @param {string} key
 */
function entry(run, key) {
  const words = el("span", {}, el("b", {}, nameOf(key)), " ", aboutOf(key, run.rules));
  return el("p", { class: "crawl-entry" }, picture(key), words);
}

/** @param {Run} run */
export async function openNewDungeon({ page }) {
  navigate((await identify(page, "#/dungeon")).link);
}

function dailyButton() {
  return button(t("daily"), () => navigate("#/dungeon?v=2&date=today"), { icon: "star" });
}

/**
 * R lies beside the keys that explore and shove, so a run that is still going is asked about.
 * @param {Run} run
 */
export function askToRestart(run) {
  if (run.frame.outcome !== "playing") return run.startOver();
  open(run, t("giveUpAsk"), [
    el("p", {}, t("giveUpWhy", { depth: run.frame.depth })),
    button(shared("restart"), () => run.startOver(), { kind: "primary" }),
  ]);
}

/**
 * @param {Run} run
 * @param {(upgrade: string) => void} choose
 */
export function openShrine(run, choose) {
  const cards = run.frame.choices.map(([, upgrade], index) => {
    const card = button("", () => {
      dialog.close();
      choose(upgrade);
    });
    card.classList.add("crawl-card");
    const key = el("kbd", { class: "for-keyboard" }, index + 1);
    const words = el("span", {}, el("b", {}, nameOf(upgrade)), aboutOf(upgrade, run.rules));
    return fill(card, key, words);
  });
  const dialog = open(run, t("shrine"), cards);
  dialog.addEventListener("keydown", (event) => {
    const card = cards[Number(meaningsOf(event).at(-1)) - 1];
    if (!card) return;
    event.preventDefault(); // or the same key would go on to use an item
    card.click();
  });
}

/** @param {Run} run */
export function openEnding(run) {
  const { frame, result, best, dungeon } = run;
  const { element, values } = figures({ depth: t("depth"), turns: t("turns"), kills: t("kills") });
  fill(values.depth, frame.depth);
  fill(values.turns, frame.turn);
  fill(values.kills, frame.kills);
  const verdict = result.won ? t("wonHow", { health: frame.player.health }) : epitaph(result);
  const isBest = best.won === result.won && best.turns === result.turns;
  const boast = () => share(dungeon.link, t("boast", { result: resultName(result) }));
  open(
    run,
    t(result.won ? "won" : "lost"),
    [
      el(
        "div",
        { class: `crawl-verdict crawl-${frame.outcome}` },
        picture(result.cause || "relic"),
        el("p", {}, verdict),
      ),
      !result.won && el("p", { class: "note" }, aboutOf(result.cause, run.rules)),
      element,
      el(
        "p",
        { class: "note" },
        dungeonName(dungeon),
        " · ",
        isBest ? t("newBest") : t("best", { result: resultName(best) }),
      ),
      el(
        "div",
        { class: "crawl-choices" },
        commandButton("next", () => openNewDungeon(run), { kind: "primary" }),
        commandLink("retry", dungeon.link, () => run.startOver()),
        commandButton("share", boast),
        dailyButton(),
      ),
    ],
    { unasked: true },
  );
}

/** @param {Result} result */
function epitaph({ cause, depth }) {
  const special = /** @type {const} */ (["archer", "warden", "fire", "bomb"]);
  const phrase = special.find((key) => key === cause) ?? "any";
  return t("killedBy", { cause: killer(phrase, { name: nameOf(cause).toLowerCase() }), depth });
}

/**
 * @param {Run} run
 * @param {() => void} toggleAscii
 */
export function openMenu(run, toggleAscii) {
  const { frame, dungeon, others } = run;
  const resumptions = others.map(({ link, save }) => {
    const label = t("otherRun", { name: dungeonName(save), depth: save.depth });
    return el("a", { class: "button crawl-other-run", href: link }, label);
  });
  const restart = () => {
    menu.close();
    askToRestart(run);
  };
  const content = [
    el(
      "div",
      { class: "crawl-choices" },
      commandButton("next", () => openNewDungeon(run), { label: t("newDungeon") }),
      commandButton("restart", restart),
      commandButton("share", () => share(dungeon.link)),
      dailyButton(),
    ),
    checkbox(t("ascii"), asciiSetting.get(), toggleAscii),
    others.length > 0 && el("h3", {}, t("otherRuns")),
    ...resumptions,
    el("h3", {}, t("gear")),
    ...[frame.player.weapon, ...frame.player.upgrades].map((key) => entry(run, key)),
    el("h3", {}, t("howTo")),
    el("p", {}, t("goal")),
    entry(run, "mark"),
    el("p", { class: "for-touch" }, t("touchHelp")),
    keyList(),
    el("p", { class: "note" }, dungeonName(dungeon)),
  ];
  const menu = open(run, t("menu"), content, { drawer: true });
}
