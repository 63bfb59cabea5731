// Events, put into words.
import { strings } from "../../ui/i18n.js";
import { nameOf } from "./names.js";

/** @import { Frame } from "meiro/bridge/crawl" */
/** @import { Tile } from "./tiles.js" */

/**
 * An event, read by code that knows from its type which facts it has.
 * @typedef {Required<import("meiro/games/crawl/events").Event> & {to: Tile, turn: number}} GameEvent
 */

/** @type {Record<string, [en: string, ja: string]>} Keyed by an event's type and its variety. */
const REPORTS = {
  begun: ["The relic lies six floors down.", "秘宝は地下6階に眠っている。"],
  descended: ["You go down to floor {depth}.", "地下{depth}階へ降りた。"],
  spotted: ["You spot the {thing}.", "{thing}を見つけた。"],
  "met asleep": ["You spot a sleeping {kind}.", "{kind}が眠っている。"],
  noticed: ["The {kind} notices you.", "{kind}に気づかれた。"],
  wounded: ["The {cause} hits you for {damage}.", "{cause}から{damage}ダメージを受けた。"],
  "wounded fire": ["The fire burns you for {damage}.", "炎で{damage}ダメージを受けた。"],
  "hit weapon": ["You hit the {kind} for {damage}.", "{kind}に{damage}ダメージを与えた。"],
  "slain weapon": ["You slay the {kind}.", "{kind}を倒した。"],
  hit: ["The {kind} takes {damage}.", "{kind}は{damage}ダメージを受けた。"],
  slain: ["The {kind} dies.", "{kind}は倒れた。"],
  glanced: ["Your blow glances off the {kind}.", "{kind}の殻にはじかれた。"],
  shoved: ["You shove the {kind}.", "{kind}を突き飛ばした。"],
  hooked: ["You hook the {kind}.", "{kind}に鉤縄をかけた。"],
  crashed: ["The {kind} crashes and reels.", "{kind}は激突してよろめいた。"],
  fell: ["The {kind} falls into the chasm.", "{kind}は穴に落ちていった。"],
  "marked slam": ["The {kind} winds up!", "{kind}が振りかぶった！"],
  "marked cross": ["The {kind} gathers a storm!", "{kind}が力をためている！"],
  "marked arrow": ["The {kind} takes aim!", "{kind}が弓を引いた！"],
  "marked charge": ["The {kind} paws the ground!", "{kind}が地面を蹴っている！"],
  "marked burst": ["The {kind} swells!", "{kind}がふくらんだ！"],
  "marked raise": ["The {kind} calls to the dead.", "{kind}が死者を呼んでいる。"],
  "released burst": ["The {kind} bursts.", "{kind}が破裂した。"],
  balked: ["The {kind} loses sight of you.", "{kind}はこちらを見失った。"],
  rallied: ["The blow brings the {kind} to its senses.", "その一撃で{kind}は正気に戻った。"],
  rose: ["A {kind} rises.", "{kind}が起き上がった。"],
  crumbled: ["The {kind} crumbles.", "{kind}は崩れ落ちた。"],
  stole: ["The {kind} steals your {item}!", "{kind}に{item}を盗まれた！"],
  escaped: ["The {kind} has got away.", "{kind}に逃げられた。"],
  found: ["You pick up the {thing}.", "{thing}を拾った。"],
  armed: ["You take up the {weapon}.", "{weapon}に持ち替えた。"],
  used: ["You use the {item}.", "{item}を使った。"],
  healed: ["You recover {amount} health.", "体力が{amount}回復した。"],
  blessed: ["The shrine grants you {upgrade}.", "「{upgrade}」の加護を授かった。"],
  unlocked: ["The key turns.", "鍵を開けた。"],
  sealed: [
    "The relic is sealed while the warden stands.",
    "番人を倒すまで、秘宝の封印は解けない。",
  ],
  unsealed: ["The seal on the relic breaks.", "秘宝の封印が解けた。"],
  grit: ["You refuse to fall.", "気力で踏みとどまった。"],
  quiet: ["You wait, and nothing comes.", "しばらく待ったが、何も来ない。"],
  died: ["You die.", "力尽きた。"],
  "lantern-low": ["Your lantern is running low.", "ランタンの火が弱くなってきた。"],
  "lantern-out": ["Your lantern goes out.", "ランタンの火が消えた。"],
  haunted: ["Something is coming through the dark.", "暗闇の奥から何かが近づいてくる。"],
  faded: ["The {kind} fades in the light.", "{kind}は光の中に消えた。"],

  "refused locked": [
    "It is locked. The key is on this floor.",
    "鍵がかかっている。鍵はこの階にある。",
  ],
  "refused chasm": ["That is a long way down.", "底が見えない。"],
  "refused winded": ["Your shove is not ready yet.", "まだ突き飛ばせない。"],
  "refused nothing-to-shove": ["There is nothing there to shove.", "突き飛ばす相手がいない。"],
  "refused none-left": ["You have none.", "持っていない。"],
  "refused no-target": ["It would work on nothing in sight.", "使える相手が見当たらない。"],
  "refused unhurt": ["You are not hurt.", "体力は満タンだ。"],
  "refused lantern-full": ["Your lantern is full.", "ランタンの油は満タンだ。"],
  "refused threatened": ["Not with danger in sight.", "危険が迫っていて探索できない。"],
  "refused upon-you": ["There is no time to wait: act now.", "待っている暇はない。今すぐ動こう。"],
  "refused no-way": ["You know no way there.", "そこへの道が分からない。"],
  "refused explored": ["There is nothing more to explore.", "もう探索する場所はない。"],
};

const ALARMS = ["wounded", "marked", "stole", "died", "haunted", "lantern-low", "lantern-out"];
const NAMED_FACTS = ["kind", "item", "thing", "weapon"];

/** @param {number} column */
const wordsIn = (column) =>
  Object.fromEntries(Object.entries(REPORTS).map(([key, row]) => [key, row[column]]));
const report = strings({ en: wordsIn(0), ja: wordsIn(1) });

/** @param {GameEvent} event */
function keyOf({ type, fatal, why, move, mood, cause }) {
  const stem = fatal ? "slain" : type;
  return [`${stem} ${why ?? move ?? mood ?? cause}`, stem].find((key) =>
    Object.hasOwn(REPORTS, key),
  );
}

/**
 * Whether an event has words. The rest are only seen.
 * @param {GameEvent} event
 */
function isNews(event) {
  return keyOf(event) !== undefined;
}

/** @param {GameEvent} event */
export function isAlarm(event) {
  return ALARMS.includes(event.type);
}

/** @param {GameEvent} event */
export function wordsFor(event) {
  const values = Object({ ...event });
  for (const fact of event.type === "wounded" ? ["cause"] : NAMED_FACTS) {
    if (fact in event) values[fact] = nameOf(values[fact]).toLowerCase();
  }
  if (event.upgrade) values.upgrade = nameOf(event.upgrade);
  return report(keyOf(event) ?? "begun", values);
}

/** @param {Frame} frame */
export function newsIn({ events }) {
  return /** @type {GameEvent[]} */ (events).filter(isNews);
}
