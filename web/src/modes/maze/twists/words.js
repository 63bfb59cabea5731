import { strings } from "../../../ui/i18n.js";
import { describeWay } from "../../../ui/words.js";

const CELL = 2; // tiles

export const t = strings({
  en: {
    wait: "Wait",
    keysMove: "move",
    credit: "After Robert Abbott’s “Theseus and the Minotaur”",
    caught: "Caught! Undo, and try another way.",
    hopeless: "This can no longer be won. Undo {count} {count|move|moves}.",
    hintGo: "Hint: go {way}.",
    hintWait: "Hint: wait.",
    key: "{sign} key",
    tookKey: "You take the {sign} key.",
    gateShut: "A {sign} gate shuts the way {way}.",
    offset: "{count} {way}",
    and: ", ",
    minotaurIs: "The Minotaur is {where}.",
    flagIs: "The flag is {where}.",
    score: "{steps} {steps|move|moves}, {undos} {undos|undo|undos}, {time}{aids}",
    toBeat: "To beat: {score}",
    yourBest: "Your best: {score}",
    finished: "{score}.",
    youWin: "You win the race, with {by}.",
    theyWin: "The other run wins, with {by}.",
    byHelp: "less help",
    byMoves: "fewer moves",
    byUndos: "fewer undos",
    byTime: "a better time",
    deadHeat: "The race is a dead heat.",
    challenge: "I solved this puzzle: {score}. Can you do better?",
    starRule: "★★★ at par, unaided\n★★ up to 50% over par, solution unseen",
  },
  ja: {
    wait: "待つ",
    keysMove: "進む",
    credit: "原作はロバート・アボットの「テセウスとミノタウロス」",
    caught: "つかまりました。一手戻して、別の道を試しましょう。",
    hopeless: "ここからはゴールできません。{count}手戻しましょう。",
    hintGo: "ヒント：{way}へ進みます。",
    hintWait: "ヒント：その場で待ちます。",
    key: "{sign}の鍵",
    tookKey: "{sign}の鍵を取りました。",
    gateShut: "{way}に{sign}の門が閉まっています。",
    offset: "{way}に{count}マス",
    and: "、",
    minotaurIs: "ミノタウロスは{where}です。",
    flagIs: "旗は{where}です。",
    score: "{steps}手・戻し{undos}回・{time}{aids}",
    toBeat: "目標：{score}",
    yourBest: "自己ベスト：{score}",
    finished: "{score}。",
    youWin: "{by}ので、あなたの勝ちです。",
    theyWin: "相手のほうが{by}ので、負けです。",
    byHelp: "助けが少なかった",
    byMoves: "手数が少なかった",
    byUndos: "戻した回数が少なかった",
    byTime: "速かった",
    deadHeat: "引き分けです。",
    challenge: "このパズルを{score}で解きました。もっとうまく解けますか？",
    starRule: "★★★ 助けなしで最短手数\n★★ 答えを見ずに最短の1.5倍以内",
  },
});

/**
 * Such as "2 right, 1 up", on squares. Empty if the two are in one cell.
 * @param {import("../../../ui/gestures.js").Spot} from
 * @param {import("../../../ui/gestures.js").Spot} to
 */
export function describeOffset(from, to) {
  /** @type {(tiles: number, ways: string) => string} */
  const along = (tiles, ways) =>
    tiles
      ? t("offset", { count: Math.abs(tiles) / CELL, way: describeWay(ways[+(tiles > 0)]) })
      : "";
  return [along(to.x - from.x, "WE"), along(to.y - from.y, "NS")].filter(Boolean).join(t("and"));
}
