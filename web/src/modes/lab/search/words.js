import { language, strings } from "../../../ui/i18n.js";

export const t = strings({
  en: {
    board: "The map to search. Use the arrows and Enter to edit it.",
    rivalBoard: "The same map, with the rival search",
    tool: "Tool",
    wall: "Draw",
    open: "Erase",
    mud: "Mud",
    look: "Look",
    weight: "Weight on the estimate",
    label: "Number on the frontier",
    mapFile: "Save the map to open again",
    mudKey: "Mud (costs {cost})",
    next: "Next",
    queue: "Head of the queue",
    cost: "Cost",
    tap: "Tap to see g, h and f",
    tapWithLook: "Look shows g, h and f",
    caption: "{name}: {visited} visited, {measure} {length}",
    weighted: "Here h is {weight} times the distance.",
    foundMuddy: "{name} found a route that costs {length} in {steps} {steps|step|steps}.",
    fewest:
      "{name} found a route of the fewest moves, {moves}, in {steps} {steps|step|steps}. Its g counts a diagonal as one move, but a diagonal is √2 long, so the length is {length}.",
    fewestMuddy:
      "{name} found a route of the fewest moves, {moves}, in {steps} {steps|step|steps}. Its g counts moves and takes no notice of mud: the route costs {length}.",
    dearer: "The cheapest costs {shortest}.",
    misled: "The weighted estimate guessed too high, and so passed over the best route.",
    aboutWeight:
      "With a weight above 1, A*’s estimate can be too high. It then visits fewer tiles, but may miss the best route.",
    aboutMud: "Stepping into mud costs {cost} times as much.",
    search: "Search",
    rival: "Race against",
    nobody: "No rival",
    diagonal: "Allow diagonal moves",
    png: "Save PNG",
    svg: "Save SVG",
    keys: "S puts the start there, G the goal, and M mud.",
    start: "Start",
    goal: "Goal",
    frontier: "Frontier",
    visited: "Visited",
    filled: "Filled in",
    path: "Route",
    length: "Length",
    none: "None",
    of: "{name}: {counter}",
    point: "Point to see g, h and f",
    ready: "The frontier holds only the start. Draw or erase walls, or drag the ball and the flag.",
    filling:
      "Each step walls up one dead end. That cannot cut a route, and may bare a new dead end.",
    racing: "Each search visits one tile a step, so the one that needs fewer finishes first.",
    found: "{name} found a route of length {length} in {steps} {steps|step|steps}.",
    noRoute: "{name} ran out of frontier after {steps} {steps|step|steps}: there is no route.",
    longer: "The shortest is {shortest}.",
    shortest: "Its shortest route has length {length}.",
    unreachable: "It has no route from start to goal.",
    about:
      "A search keeps a frontier of tiles that it has reached but not yet visited, and always visits the one with the lowest f. For each tile, g is the cost from the start and h is a guess at the cost that remains.",
    aboutDiagonal: "A diagonal costs √2 and may not cut a corner.",
  },
  ja: {
    board: "探索するマップ。矢印キーとEnterで編集できます。",
    rivalBoard: "同じマップでの、対戦相手の探索",
    tool: "道具",
    wall: "描く",
    open: "消す",
    mud: "泥",
    look: "見る",
    weight: "見積もりの重み",
    label: "候補に表示する値",
    mapFile: "マップを保存（再び開けます）",
    mudKey: "泥（コスト{cost}）",
    next: "次",
    queue: "キューの先頭",
    cost: "コスト",
    tap: "タップで g・h・f を表示",
    tapWithLook: "g・h・f は「見る」で",
    caption: "{name}：探索済み {visited}、{measure} {length}",
    weighted: "ここでは h を距離の{weight}倍にしています。",
    foundMuddy: "{name}は{steps}ステップでコスト{length}の経路を見つけました。",
    fewest:
      "{name}は{steps}ステップで最少の{moves}手の経路を見つけました。g は斜めも1手と数えますが、斜めの長さは√2なので、経路の長さは{length}です。",
    fewestMuddy:
      "{name}は{steps}ステップで最少の{moves}手の経路を見つけました。g は手数だけを数えて泥を気にしないので、コストは{length}です。",
    dearer: "最小のコストは{shortest}です。",
    misled: "重みをかけた見積もりが大きすぎて、最良の経路を見逃しました。",
    aboutWeight:
      "重みが1を超えると、A*の見積もりは実際より大きくなりえます。調べるマスは減りますが、最良の経路を逃すことがあります。",
    aboutMud: "泥に入る移動は、コストが{cost}倍になります。",
    search: "探索方法",
    rival: "競争相手",
    nobody: "なし",
    diagonal: "斜めにも進む",
    png: "PNGで保存",
    svg: "SVGで保存",
    keys: "Sでスタート、Gでゴールをカーソルの位置に移し、Mで泥を置きます。",
    start: "スタート",
    goal: "ゴール",
    frontier: "候補",
    visited: "探索済み",
    filled: "埋めたマス",
    path: "経路",
    length: "長さ",
    none: "なし",
    of: "{name}：{counter}",
    point: "指すと g・h・f を表示",
    ready: "候補はまだスタートだけです。壁を描いたり消したり、玉や旗を動かしたりできます。",
    filling:
      "行き止まりを1マスずつ埋めます。経路が切れることはなく、奥に次の行き止まりが現れます。",
    racing: "どちらも1ステップに1マスずつ調べます。調べるマスが少ないほうが先に終わります。",
    found: "{name}は{steps}ステップで長さ{length}の経路を見つけました。",
    noRoute: "{name}は{steps}ステップで候補が尽きました。経路はありません。",
    longer: "最短は{shortest}です。",
    shortest: "最短経路の長さは{length}です。",
    unreachable: "スタートからゴールへの経路はありません。",
    about:
      "探索は、たどり着いたがまだ調べていないマスを候補として持ち、f が最小のものから調べます。g はスタートからのコスト、h は残りのコストの見積もりです。",
    aboutDiagonal: "斜めの移動はコスト√2で、壁の角はすり抜けられません。",
  },
});

/** For each search: its name, what one step does, and what sets it apart. @type {Record<string, Record<"en" | "ja", string[]>>} */
const SEARCHES = {
  astar: {
    en: [
      "A*",
      "A* visits the frontier tile with the lowest g\u00a0+\u00a0h, and adds that tile’s neighbours to the frontier.",
      "A* never guesses too high, so it heads for the goal and still finds a shortest route.",
    ],
    ja: [
      "A*",
      "A*は g\u00a0+\u00a0h が最小の候補を調べ、その隣のマスを候補に加えます。",
      "A*の見積もりは実際のコストを超えないので、ゴールへ向かいながら必ず最短経路を見つけます。",
    ],
  },
  dijkstra: {
    en: [
      "Dijkstra",
      "Dijkstra visits the frontier tile that is cheapest to reach, wherever the goal may lie.",
      "Dijkstra makes no guess, so it spreads evenly and finds a shortest route.",
    ],
    ja: [
      "ダイクストラ法",
      "ダイクストラ法は、ゴールの方向を気にせず、スタートから最も近い候補を調べます。",
      "ダイクストラ法は見積もりを使わず、四方へ均等に広がって最短経路を見つけます。",
    ],
  },
  bfs: {
    en: [
      "Breadth-first",
      "Breadth-first search visits every tile one move from the start, then two moves, and so on.",
      "Breadth-first search counts moves. That is the same as Dijkstra, until mud or a diagonal makes one move cost more than another.",
    ],
    ja: [
      "幅優先探索",
      "幅優先探索は、1手で着くマス、2手で着くマス、と手数の順に調べます。",
      "幅優先探索は手数を数えます。泥も斜めも1手と数える点だけがダイクストラ法と違います。",
    ],
  },
  greedy: {
    en: [
      "Greedy",
      "Greedy search visits the frontier tile that looks nearest to the goal, however far it has come.",
      "Greedy search goes by h alone. It is often quick, but its route can be longer than it need be.",
    ],
    ja: [
      "貪欲法",
      "貪欲法は、ここまでの距離を気にせず、ゴールに最も近く見える候補を調べます。",
      "貪欲法は h だけで選びます。速いことが多い反面、遠回りの経路になることがあります。",
    ],
  },
  "dead-end-fill": {
    en: [
      "Dead-end filling",
      "No dead end is left. Dijkstra now finds the way through what remains.",
      "Dead-end filling walls up every dead end first. In a perfect maze, only the route is left.",
    ],
    ja: [
      "行き止まり埋め",
      "行き止まりがなくなりました。残った通路をダイクストラ法でたどります。",
      "行き止まり埋めは、先に行き止まりをすべて埋めます。完全迷路なら正解の道だけが残ります。",
    ],
  },
};

/**
 * A search that the engine lists and this table lacks goes by its own name.
 * @param {string} search
 */
export function wordsFor(search) {
  const [name = search, doing = "", idea = ""] = SEARCHES[search]?.[language()] ?? [];
  return { name, doing, idea };
}

/** @param {number | null} value a cost, which diagonals make fractional */
export function cost(value) {
  return value?.toLocaleString(language(), { maximumFractionDigits: 2 }) ?? "–";
}
