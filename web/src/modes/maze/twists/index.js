// A maze with a twist: its look on the board, and the tools for taking turns. Fetched when needed.
import "./twists.css";
import { commandButton, onCommands } from "../../../ui/commands.js";
import { button, el, fill } from "../../../ui/dom.js";
import { distance } from "../../../ui/gestures.js";
import { clockTime, sentences } from "../../../ui/i18n.js";
import { icon } from "../../../ui/icons.js";
import { onKeys } from "../../../ui/keys.js";
import { signTitle, twistRule } from "../../../ui/twist-words.js";
import { describeWay, describeWays } from "../../../ui/words.js";
import { aidsNote } from "../words.js";
import { IceLook } from "./ice.js";
import { KeysLook } from "./keys.js";
import { Look, spotOf } from "./look.js";
import { MinotaurLook } from "./minotaur.js";
import { describeOffset, t } from "./words.js";

/** @import { Game, Hint } from "meiro/bridge/maze" */
/** @import { State } from "meiro/bridge/maze_play" */
/** @import { Finish, Race } from "meiro/bridge/maze_review" */
/** @import { Twist } from "meiro/bridge/twists" */
/** @import { Wish } from "../../../board/steering.js" */
/** @import { Session } from "../session.js" */

/** @type {Record<string, typeof Look>} The twists whose pieces move, or sound. */
const LOOKS = { keys: KeysLook, ice: IceLook, minotaur: MinotaurLook };
/** @type {Record<string, string>} */
const MOVE_MARKS = { N: "↑", E: "→", S: "↓", W: "←", wait: "•" };
const WAIT_ICON = "M6.5 3.5h11M6.5 20.5h11M8 3.5c0 6 8 11 8 17M16 3.5c0 6-8 11-8 17";

export class Puzzle {
  /** What the last hint said, until the next move. */
  #advice = "";

  /**
   * @param {Game} game
   * @param {Twist} twist
   * @param {import("../scene.js").Scene["walls"]} walls
   */
  constructor(game, twist, walls) {
    this.game = game;
    this.twist = twist;
    this.state = game.state;
    this.look = new (LOOKS[twist.kind] ?? Look)(twist, walls);
  }

  /** @param {State} state */
  show(state) {
    const [before, now] = [this.state.standing, state.standing];
    if (!before || !now) return;
    const tiles = distance(spotOf(this.state.place), spotOf(state.place));
    const by = now.undos > before.undos ? "undo" : "move";
    const isAction = state.kept > 0 && now.recorded > before.recorded;
    if (isAction || !state.kept) {
      this.look.show(now, isAction ? { by, tiles } : null);
      this.#advice = "";
    }
    this.state = state;
  }

  /**
   * By turns, a tap asks for one move toward it.
   * @param {Wish} wish
   * @returns {Wish | null}
   */
  meaning(wish) {
    if (!this.look.byTurns) return wish;
    if (wish.kind !== "trace") return wish.kind === "held" ? null : wish;
    const [dx, dy] = [wish.x - this.state.place[0], wish.y - this.state.place[1]];
    const angle = (Math.atan2(dx, -dy) * 180) / Math.PI;
    return Math.max(Math.abs(dx), Math.abs(dy)) > 1 ? { kind: "step", angle } : null;
  }

  /** Where things stand, for a screen reader. */
  describe() {
    const { place, ways, standing } = this.state;
    if (standing?.caught) return t("caught");
    const player = spotOf(place);
    const where = this.look.byTurns && describeOffset(player, spotOf(this.game.goals[0]));
    const flag = where && t("flagIs", { where });
    return sentences(...this.look.describe(player), flag, describeWays(ways));
  }

  /** @param {Hint} hint */
  advise({ path, way, undos }) {
    if (!path.length) this.#advice = t("hopeless", { count: undos });
    else this.#advice = way ? t("hintGo", { way: describeWay(way) }) : t("hintWait");
    return this.#advice;
  }

  /**
   * The rule, and under it Undo and Wait with the news between them.
   * @param {Session} session
   * @param {(wish: Wish) => void} wish
   */
  buildTools(session, wish) {
    const { signal } = session.page;
    const { canWait } = this.look;
    const takeBack = () => this.state.won || wish({ kind: "undo" });
    const undo = commandButton("undo", takeBack);
    const wait = button(t("wait"), () => wish({ kind: "wait" }), { icon: WAIT_ICON });
    const news = el("p", { class: "twist-news" });
    const update = () => {
      undo.classList.toggle("primary", this.state.standing?.caught === true);
      fill(news, ...this.#news(session.scene.solution.length > 0));
    };
    update();
    session.addEventListener("change", update);
    onKeys(signal, (key, { repeat }) => {
      if (this.state.won || !canWait || (key !== " " && key !== ".")) return false;
      if (!repeat) wish({ kind: "wait" });
      return true;
    });
    onCommands(signal, { undo: takeBack });
    return el(
      "div",
      { class: "twist-tools" },
      el("p", { class: "twist-rule" }, twistRule(this.twist.kind)),
      el("div", { class: "twist-turns" }, undo, canWait && wait, news),
    );
  }

  /**
   * The keys, in place of those for running.
   * @param {string | false} slants a line on the diagonal keys, where the grid has any
   */
  buildKeyHelp(slants) {
    const keys = (/** @type {string[]} */ ...names) => names.map((name) => el("kbd", {}, name));
    return el(
      "div",
      { class: "note play-key-help" },
      el("p", {}, ...keys("←", "↑", "↓", "→"), " ", t("keysMove")),
      slants && el("p", {}, slants),
      this.look.canWait && el("p", {}, ...keys("Space"), " ", t("wait").toLowerCase()),
    );
  }

  /** @param {boolean} showsSolution */
  #news(showsSolution) {
    const { caught = false, held = [] } = this.state.standing ?? {};
    if (caught || this.#advice) return [this.#advice || t("caught")];
    if (!showsSolution) return held.map((colour) => this.#keyIcon(colour));
    const marks = this.twist.answer.map((word) => MOVE_MARKS[word] ?? this.#keyIcon(Number(word)));
    return [el("span", { class: "twist-answer" }, ...marks)];
  }

  /** @param {number} colour */
  #keyIcon(colour) {
    const { blade, bow, signs } = this.twist.outlines;
    const [picture, sign] = [icon(blade), icon(signs[colour]).children[0]];
    sign.setAttribute("transform", `translate(${bow})`);
    picture.setAttribute("viewBox", "-.5 -.8 1 1.6");
    picture.append(sign);
    picture.style.color = `var(--key-${colour})`;
    const label = t("key", { sign: signTitle(colour) });
    return el("span", { class: "twist-key", role: "img", "aria-label": label }, picture);
  }

  /**
   * A finished run, as it is ranked.
   * @param {Finish} finish
   */
  #score({ steps = 0, undos = 0, milliseconds, aids }) {
    return t("score", { steps, undos, time: clockTime(milliseconds, true), aids: aidsNote(aids) });
  }

  /**
   * A ghost would show the answer, so there is only its score to beat.
   * @param {Finish} finish
   * @param {boolean} isRival
   */
  describeGhost(finish, isRival) {
    return t(isRival ? "toBeat" : "yourBest", { score: this.#score(finish) });
  }

  /** @param {Race | null} race */
  describeResult(race) {
    const own = t("finished", { score: this.#ownScore });
    if (!race) return own;
    const by = /** @type {const} */ (["byHelp", "byMoves", "byUndos", "byTime"]).find(
      (key) => race[key],
    );
    const verdict = by ? t(race[by] > 0 ? "youWin" : "theyWin", { by: t(by) }) : t("deadHeat");
    return sentences(own, verdict);
  }

  get challenge() {
    return t("challenge", { score: this.#ownScore });
  }

  get starRule() {
    return [t("starRule"), this.look.credit].filter(Boolean).join("\n");
  }

  get #ownScore() {
    return this.#score({ ...this.state, undos: this.state.standing?.undos });
  }
}
