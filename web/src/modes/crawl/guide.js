// Explanations: of whatever is pointed at, and of each thing when it first matters.
import { strings } from "../../ui/i18n.js";
import { t as shared } from "../../ui/words.js";
import { aboutOf } from "./lore.js";
import { nameOf } from "./names.js";
import { remembered, STEPS, same } from "./tiles.js";
import { t } from "./words.js";

/** @import { Frame, Rules } from "meiro/bridge/crawl" */
/** @import { SightingByName as Monster } from "meiro/games/crawl/view" */
/** @import { Tile } from "./tiles.js" */
/** @typedef {{title: string, text: string, picture?: string}} Note */

const READING_MS = 3000;

const say = strings({
  en: {
    state: "{name}, {health} health{state}",
    asleep: ", asleep",
    watching: ", unaware",
    hunting: "",
    fleeing: ", fleeing",
    dazed: ", dazed for {dazed}",
    and: ", ",
    moveKeys:
      "Arrow keys step, a click walks, and E explores. Point at anything to learn what it is.",
    moveTouch:
      "Swipe to step, tap to walk, or press Explore. Long-press anything to learn what it is.",
    strike:
      "Move into a monster to strike it. If it must come to you, Hold (Z) until it does: then you strike first.",
    sleeper: "A sleeper wakes when you come within {tiles} tiles. Go round it, or throw something.",
    narrow: "It attacks along a line, and there is no room here to step aside. Get into the open.",
    swap: "Stand on it to swap.",
    dodge: "Step off the hatched tiles! The blow lands next turn. If you are cornered, shove.",
    shove: "Each monster with a ! strikes next turn. A shove throws one back and dazes it.",
    topple: "No blade gets through that shell. Shove (F) it onto its back, then strike.",
    hurt: "Wounds do not heal with time. Drink a potion before it is too late.",
    dim: "Your lantern is low: use your oil. When it dies, something comes.",
    dry: "Your lantern is low and you have no oil. Make for the way down before something comes.",
    seekShrine: "Every floor has a shrine. Find it before you go down, if your lantern allows.",
  },
  ja: {
    state: "{name}（体力{health}{state}）",
    asleep: "、睡眠中",
    watching: "、未警戒",
    hunting: "",
    fleeing: "、逃走中",
    dazed: "、あと{dazed}ターンひるむ",
    and: "、",
    moveKeys:
      "矢印キーで一歩、クリックで移動、Eで探索。気になるものにカーソルを合わせると説明が出ます。",
    moveTouch: "スワイプで一歩、タップで移動、「探索」で自動移動。長押しすると説明が出ます。",
    strike:
      "敵に向かって進むと攻撃します。近寄ってくる敵は、「構える」（Z）で引きつければ先手を取れます。",
    sleeper: "眠っている敵は{tiles}マス以内に近づくと起きます。迂回するか、何か投げましょう。",
    narrow: "この敵は直線を攻撃します。ここでは横にかわせないので、広い場所へ出ましょう。",
    swap: "上に立つと持ち替えられます。",
    dodge: "斜線のマスから離れましょう！次のターンに攻撃が来ます。逃げ場がなければ突き飛ばしを。",
    shove: "「！」の敵は次のターンに攻撃してきます。突き飛ばせば、引き離してひるませられます。",
    topple: "この殻に刃は通りません。「突く」（F）でひっくり返してから攻撃しましょう。",
    hurt: "傷は自然には治りません。手遅れになる前に回復薬を。",
    dim: "灯りが残りわずかです。油を使いましょう。消えると何かがやって来ます。",
    dry: "灯りが残りわずかで、油もありません。何かが来る前に先を急ぎましょう。",
    seekShrine: "どの階にも祭壇があります。灯りに余裕があれば、降りる前に探しましょう。",
  },
});

export function usesTouch() {
  return matchMedia("(hover: none)").matches;
}

/**
 * @param {string} key
 * @param {Rules} rules
 * @returns {Note}
 */
export function noteOn(key, rules) {
  return { title: nameOf(key), text: aboutOf(key, rules), picture: key };
}

/** @returns {Note} */
export function goalNote() {
  return { title: "", text: t("goal"), picture: "relic" };
}

/**
 * @param {string} thing that lies on the ground
 * @param {Rules} rules
 */
function noteOnFind(thing, rules) {
  const note = noteOn(thing, rules);
  return thing in rules.weapons ? { ...note, text: `${note.text} ${say("swap")}` } : note;
}

/** @param {Monster} monster */
function titleOf({ kind, health, mood, dazed }) {
  if (kind === "shade") return nameOf(kind);
  const state = dazed ? say("dazed", { dazed }) : say(mood);
  return say("state", { name: nameOf(kind), health, state });
}

/**
 * The most important thing that the player knows to be on a tile.
 * @param {Frame} frame
 * @param {Rules} rules
 * @param {Tile} tile
 * @returns {Note}
 */
export function noteAt(frame, rules, tile) {
  const monster = frame.monsters.find(({ at }) => same(at, tile));
  if (monster) return { ...noteOn(monster.kind, rules), title: titleOf(monster) };
  const marker = frame.monsters.find(({ plan }) => plan?.[1].some((at) => same(at, tile)));
  if (marker) return noteOn(marker.plan?.[0] === "raise" ? marker.kind : "mark", rules);
  if (frame.fire.some((at) => same(at, tile))) return noteOn("fire", rules);
  const thing = frame.things.find(([at]) => same(at, tile));
  if (thing) return noteOnFind(thing[1], rules);
  if (same(tile, frame.player.at)) return noteOn(frame.player.weapon, rules);
  return noteOn(rules.tiles[remembered(frame, ...tile)] ?? "unknown", rules);
}

/**
 * Where a tile is from the player, as "2 up, 1 left".
 * @param {Frame} frame
 * @param {Tile} tile
 */
export function bearing({ player }, [x, y]) {
  const parts = Object.entries(STEPS).flatMap(([way, [dx, dy]]) => {
    const count = (x - player.at[0]) * dx + (y - player.at[1]) * dy;
    return count > 0 ? [t("offset", { count, way: shared(/** @type {"N"} */ (way)) })] : [];
  });
  return parts.join(" ") || t("here");
}

/**
 * For a screen reader, what a glance at the stage would tell.
 * @param {Frame} frame
 */
export function situation(frame) {
  const list = frame.monsters.map(({ kind, at }) => `${nameOf(kind)} ${bearing(frame, at)}`);
  return [
    frame.endangered && t("onMark"),
    list.length && t("inSight", { list: list.join(say("and")) }),
    list.length && t("status", { health: frame.player.health }),
    shared("open", {
      ways: frame.open.map((way) => shared(/** @type {"N"} */ (way))).join(say("and")),
    }),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * Whether a monster that only a shove lays open is within reach of one.
 * @param {Frame} frame
 * @param {Rules} rules
 */
export function callsForShove({ player, monsters, shoves }, rules) {
  const shelled = monsters.filter(({ kind, dazed }) => rules.monsters[kind].shell && !dazed);
  const reached = Object.values(shoves);
  return !player.shove_wait && shelled.some(({ at }) => reached.some((tile) => same(tile, at)));
}

/** @typedef {Note & {name: string, urgency: number}} Lesson */

/** Warnings that come back each time they apply, and go when they no longer do. */
const REMINDERS = ["topple", "narrow", "hurt", "dim", "dry"];
/** Lessons that would mislead if they outlasted the moment. */
const FLEETING = ["dodge", ...REMINDERS];

/**
 * What could be taught now, most urgent first.
 * @param {Frame} frame
 * @param {Rules} rules
 * @returns {Lesson[]}
 */
function lessons(frame, rules) {
  const { player, monsters, things, visible } = frame;
  /** @type {(when: unknown, name: Parameters<typeof say>[0], picture: string) => Lesson[]} */
  const tip = (when, name, picture) => {
    const tiles = rules.wakingDistance;
    return when ? [{ name, urgency: 0, title: "", text: say(name, { tiles }), picture }] : [];
  };
  /** @type {(name: string) => Lesson} */
  const lore = (name) => ({ name, urgency: 0, ...noteOn(name, rules) });
  const inSight = things.filter(([at]) => visible.some((tile) => same(tile, at)));
  const [x, y] = player.at;
  const nearby = Object.values(STEPS).map(([dx, dy]) => remembered(frame, x + dx, y + dy));
  const advice = [
    ...tip(player.health <= player.max_health / 2 && player.items.potion, "hurt", "potion"),
    ...tip(player.oil <= rules.lowLantern, player.items.oil ? "dim" : "dry", "oil"),
  ];
  const atLeisure = [
    ...inSight.map(([, thing]) => ({ ...lore(thing), ...noteOnFind(thing, rules) })),
    ...tip(frame.wayOn && !player.upgrades.length, "seekShrine", "shrine"),
    ...(frame.choices[0]?.[0] === "descend" ? [lore("stairs down")] : []),
    ...nearby.filter((tile) => ':"~='.includes(tile)).map((tile) => lore(rules.tiles[tile])),
  ];
  const hemmedIn = ["NS", "EW"].includes(frame.open.join(""));
  const shooter = monsters.find(
    ({ kind, mood }) => mood === "hunting" && ["archer", "boar", "warden"].includes(kind),
  );
  const sleeper = monsters.find(
    ({ kind, mood }) => mood === "asleep" && !rules.monsters[kind].shell,
  );
  const wakeable = !frame.threatened && !player.upgrades.includes("softstep");
  const toppling = tip(frame.depth === 1 && callsForShove(frame, rules), "topple", "beetle");
  const fighting = [
    ...tip(wakeable && sleeper, "sleeper", sleeper?.kind ?? ""),
    ...tip(hemmedIn && shooter, "narrow", shooter?.kind ?? ""),
    ...tip(frame.threatened, "strike", player.weapon),
    ...monsters.map(({ kind }) => lore(kind)),
    ...tip(!player.shove_wait && monsters.some(({ menace }) => menace), "shove", "player"),
  ];
  return [
    ...tip(frame.turn === 0, usesTouch() ? "moveTouch" : "moveKeys", "player"),
    ...tip(frame.endangered, "dodge", "mark").map((lesson) => ({ ...lesson, urgency: 2 })),
    ...toppling.map((lesson) => ({ ...lesson, urgency: 2 })),
    ...fighting.map((lesson) => ({ ...lesson, urgency: 1 })),
    ...advice.map((lesson) => ({ ...lesson, urgency: 1 })),
    ...(frame.threatened ? [] : atLeisure),
  ];
}

/**
 * Gives each lesson once, and leaves time to read it unless something more urgent comes.
 * When a fleeting lesson is over, the note before it returns. One on a monster goes with the fight.
 * @param {Rules} rules
 * @param {Set<string>} taught
 * @returns {(frame: Frame) => {note: Note, fresh: boolean} | undefined} a change of note
 */
export function teacher(rules, taught) {
  const idle = { name: "", urgency: -1, at: 0 };
  let [last, lasting] = [idle, goalNote()];
  return (frame) => {
    const apt = lessons(frame, rules);
    /** @param {string} name */
    const applies = (name) => apt.some((lesson) => lesson.name === name);
    for (const name of REMINDERS) if (!applies(name)) taught.delete(name);
    const over = FLEETING.includes(last.name) && !applies(last.name);
    if (over) last = idle;

    const lesson = apt.find(({ name }) => !taught.has(name));
    const reading = performance.now() < last.at + READING_MS;
    const stale = !reading && !frame.monsters.length && `${lasting.picture}` in rules.monsters;
    if (stale) lasting = goalNote();
    if (!lesson || (reading && lesson.urgency <= last.urgency)) {
      const shown = over || (stale && !FLEETING.includes(last.name));
      return shown ? { note: lasting, fresh: false } : undefined;
    }
    taught.add(lesson.name);
    last = { name: lesson.name, urgency: lesson.urgency, at: performance.now() };
    if (!FLEETING.includes(lesson.name)) lasting = lesson;
    return { note: lesson, fresh: true };
  };
}
