// The frame's words, and those that several modes share.
import { strings, translateErrors } from "./i18n.js";

export const t = strings({
  en: {
    modes: "Modes",
    more: "More modes",
    today: "Today",
    maze: "Maze",
    daily: "Daily",
    descent: "Descent",
    dungeon: "Dungeon",
    defence: "Defence",
    lab: "Lab",
    print: "Print",
    close: "Close",
    cancel: "Cancel",
    next: "Next",
    retry: "Retry",
    share: "Share",
    seed: "Seed",
    seedIs: "seed {seed}",
    restart: "Restart",
    undo: "Undo",
    menu: "Menu",
    keysRun: "run to the next junction",
    keysStep: "with an arrow, step one cell",
    tooBig: "This maze is too big for a link. Send its file instead.",
    size: "Size",
    algorithm: "Algorithm",
    N: "up",
    E: "right",
    S: "down",
    W: "left",
    NE: "up and right",
    SE: "down and right",
    SW: "down and left",
    NW: "up and left",
    open: "Open: {ways}.",
    comma: ", ",
    loading: "Loading",
    fetching: "Fetching the engine: {percent}%",
    starting: "Starting the engine…",
    working: "Working…",
    cancelled: "Cancelled",
    cancelledWhy: "You stopped this before it was ready.",
    badLink: "This link does not open",
    noEngine: "Meiro could not load",
    noEngineWhy: "Part of the game did not arrive. Check your connection.",
    broke: "Something went wrong",
    tryAgain: "Try again",
    newMaze: "Play a new maze",
    restarted: "The engine stopped and was restarted. Your game is as you left it.",
    crashed: "The engine stopped. Restarting it…",
    keepsCrashing: "The engine keeps stopping here. This may need more memory than there is.",
    newBuild: "A new version is ready. Your game will be kept.",
    reload: "Reload",
    linkCopied: "Link copied.",
    copied: "Copied.",
    copyThis: "Copy this",
    longLink:
      "This is {length} characters long, and some chat apps cut a message at {limit}. E-mail will carry it whole.",
    insideApp:
      "This app may be unable to save or print. If nothing happens, choose “Open in browser” from its menu.",
    blocked: "This browser blocks storage. You can play, but Meiro cannot save your progress.",
    full: "Storage is full. You can play, but Meiro cannot save your progress.",
    damaged: "Some saved data was damaged. It has been set aside, and is included in an export.",
    newer: "Some saved data is from a newer Meiro. It has been set aside for that version.",
    settings: "Settings",
    theme: "Theme",
    sound: "Sound and vibration",
    language: "Language",
    auto: "Automatic",
    light: "Light",
    dark: "Dark",
    progress: "Your progress",
    progressWhere: "Records, streak and games in progress stay in this browser.",
    setAside: "{count} unreadable {count|entry is|entries are} kept aside.",
    export: "Export",
    import: "Import",
    imported: "Imported {count} {count|entry|entries}.",
    importForeign: "That is not a Meiro progress file. Nothing was changed.",
    importNewer: "That file is from a newer Meiro. Nothing was changed.",
    licences: "Licences",
    mazeFile: "Your own maze",
    mazeFileHow:
      "Play, check or solve a photo of a maze, or a text, JSON or .map file. You can also drop or paste one anywhere.",
    openFile: "Open a maze file",
  },
  ja: {
    modes: "モード",
    more: "ほかのモード",
    today: "今日",
    maze: "迷路",
    daily: "日替わり",
    descent: "降下",
    dungeon: "ダンジョン",
    defence: "防衛",
    lab: "ラボ",
    print: "印刷",
    close: "閉じる",
    cancel: "中止",
    next: "次へ",
    retry: "もう一度",
    share: "共有",
    seed: "シード",
    seedIs: "シード {seed}",
    restart: "やり直す",
    undo: "元に戻す",
    menu: "メニュー",
    keysRun: "次の分かれ道まで進む",
    keysStep: "＋矢印で1マス進む",
    tooBig: "この迷路は大きすぎてリンクにできません。ファイルを送ってください。",
    size: "サイズ",
    algorithm: "アルゴリズム",
    N: "上",
    E: "右",
    S: "下",
    W: "左",
    NE: "右上",
    SE: "右下",
    SW: "左下",
    NW: "左上",
    open: "進める方向：{ways}。",
    comma: "、",
    loading: "読み込み中",
    fetching: "エンジンを読み込み中：{percent}%",
    starting: "エンジンを起動しています…",
    working: "計算しています…",
    cancelled: "中止しました",
    cancelledWhy: "準備の途中で中止されました。",
    badLink: "このリンクは開けません",
    noEngine: "読み込めませんでした",
    noEngineWhy: "ゲームの一部を取得できませんでした。通信状況を確認してください。",
    broke: "問題が発生しました",
    tryAgain: "再試行",
    newMaze: "新しい迷路で遊ぶ",
    restarted: "エンジンが停止したため再起動しました。続きから遊べます。",
    crashed: "エンジンが停止しました。再起動しています…",
    keepsCrashing: "エンジンが繰り返し停止しました。メモリが足りない可能性があります。",
    newBuild: "新しいバージョンがあります。プレイ中のゲームは引き継がれます。",
    reload: "再読み込み",
    linkCopied: "リンクをコピーしました。",
    copied: "コピーしました。",
    copyThis: "コピーしてください",
    longLink:
      "{length}文字あります。チャットアプリでは{limit}文字で切れることがあります。メールならそのまま送れます。",
    insideApp:
      "アプリ内では保存や印刷ができないことがあります。何も起きないときは、メニューから「ブラウザで開く」を選んでください。",
    blocked: "ブラウザの保存機能が無効です。遊べますが、記録は保存されません。",
    full: "保存容量がいっぱいです。遊べますが、記録は保存されません。",
    damaged: "壊れた保存データがありました。消さずに退避してあり、書き出しにも含まれます。",
    newer: "新しいバージョンの保存データがありました。消さずに退避してあります。",
    settings: "設定",
    theme: "テーマ",
    sound: "効果音と振動",
    language: "言語",
    auto: "自動",
    light: "ライト",
    dark: "ダーク",
    progress: "プレイ記録",
    progressWhere: "記録、連続日数、プレイ中のゲームはこのブラウザに保存されます。",
    setAside: "読み込めないデータを{count}件退避しています。",
    export: "書き出す",
    import: "読み込む",
    imported: "{count}件を読み込みました。",
    importForeign: "Meiroの記録ファイルではありません。何も変更していません。",
    importNewer: "新しいバージョンのファイルです。何も変更していません。",
    licences: "ライセンス",
    mazeFile: "手持ちの迷路",
    mazeFileHow:
      "迷路の写真や、テキスト、JSON、.mapファイルを、遊んだり、検査したり、解いたりできます。ドロップや貼り付けでも開けます。",
    openFile: "迷路ファイルを開く",
  },
});

/** @type {Record<string, string>} */
const ALGORITHMS_EN = {
  eller: "Eller",
  "stick-topple": "Stick toppling",
  "wall-extend": "Wall extending",
  dig: "Digging",
  backtracker: "Backtracker",
  "hunt-and-kill": "Hunt and kill",
  kruskal: "Kruskal",
  prim: "Prim",
  wilson: "Wilson",
  sidewinder: "Sidewinder",
  "binary-tree": "Binary tree",
  division: "Division",
};

const titles = strings({
  en: ALGORITHMS_EN,
  ja: {
    eller: "Eller法",
    "stick-topple": "棒倒し法",
    "wall-extend": "壁伸ばし法",
    dig: "穴掘り法",
    backtracker: "バックトラック法",
    "hunt-and-kill": "ハント＆キル法",
    kruskal: "クラスカル法",
    prim: "プリム法",
    wilson: "ウィルソン法",
    sidewinder: "サイドワインダー法",
    "binary-tree": "二分木法",
    division: "再帰分割法",
  },
});

/**
 * A generator's title. One that the engine lists and this table lacks goes by its own name.
 * @param {string} name
 */
export function algorithmTitle(name) {
  return Object.hasOwn(ALGORITHMS_EN, name) ? titles(name) : name;
}

const levels = strings({
  en: { first: "First", easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  ja: { first: "はじめて", easy: "初級", medium: "中級", hard: "上級", expert: "達人" },
});

/** @param {string} name of a level in the engine's table */
export function levelTitle(name) {
  return levels(/** @type {Parameters<typeof levels>[0]} */ (name));
}

/** @typedef {"N" | "E" | "S" | "W"} Direction */

/** @param {string} way a point of the compass, as the engine names it */
export function describeWay(way) {
  return t(/** @type {Direction} */ (way));
}

/**
 * The open directions, for a screen reader.
 * @param {Iterable<string>} ways such as N and S
 */
export function describeWays(ways) {
  return t("open", { ways: Array.from(ways, describeWay).join(t("comma")) });
}

translateErrors({
  range: "{field} は {low}〜{high} の整数で指定してください（指定された値：{value}）。",
  newer: "{field}={value} には新しいMeiroが必要です（このMeiroは {newest} まで対応）。",
  cells: "size {value} は上限の{high}マスを超えています。",
  "seed-length": "seed が{length}文字あります。上限は{high}文字です。",
  encoding: "{field} の文字コードが壊れています。リンクが途中で切れているかもしれません。",
  size: "{field} は 20x20 の形式で、各辺 1〜{high} にしてください（指定された値：{value}）。",
  "too-fine": "この形は size {value} では細かすぎます。size {columns}x{rows} にしてください。",
  "too-fine-ever": "この形は細かすぎて、どの大きさの迷路にもできません。",
  "empty-text": "形になる文字がありません。",
  "empty-picture": "この画像には、背景と見分けられる形がありません。",
  "text-length": "文字が{length}文字あります。上限は{high}文字です。",
  "mask-damaged": "mask が壊れています。リンクが途中で切れているかもしれません。",
  "mask-size": "mask は size {value} 用ではありません。この大きさで形を作り直してください。",
  "pdf-cells": "PDFにできるのは{high}マスまでです。PNGかSVGで保存してください。",
  "format-grid": "{value} で保存できるのは、ふつうの四角い迷路だけです。",
  "algorithm-grid": "algorithm {value} は四角い迷路専用です。{choices} のいずれかにしてください。",
  "shape-grid": "grid {value} は形に切り抜けません。切り抜けるのは {choices} です。",
  "one-column": "横が1マスでは、{rows}行のマスがつながりません。横を2マス以上にしてください。",
  mask: "mask には、作ったときの size が必要です。",
  "plain-only": "ここで使えるのは、ふつうの四角い迷路だけです。",
  "link-length": "リンクが上限の{high}文字を超えています。",
  choice: "{field} は {choices} のいずれかにしてください（指定された値：{value}）。",
});
