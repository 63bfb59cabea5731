import { EngineError } from "../../engine/client.js";
import { dateAt } from "../../saves/days.js";
import { dailyMazes, mazeBests, mazeHelp, mazeRuns, noteHelp } from "../../saves/games.js";
import { Keeper } from "../../saves/keeper.js";
import { announce, warn } from "../../ui/messages.js";
import { oneAtATime } from "../../ui/queue.js";
import { setting } from "../../ui/settings.js";
import { feel } from "../../ui/sound.js";
import { describeWay, describeWays } from "../../ui/words.js";
import { slackFor } from "./controls.js";
import { GhostRunner } from "./ghost.js";
import { Stopwatch } from "./stopwatch.js";
import { t } from "./words.js";

/** @typedef {import("meiro/bridge/maze_play").State} State */
/** @typedef {import("meiro/bridge/maze_review").Ghost} Ghost */

const TICK_MS = 50;

const lanternSetting = setting("lantern", [false, true]);

/** @type {(ghost: Ghost) => import("meiro/bridge/maze_review").Finish} */
const finishOf = ({ milliseconds, aids, steps, undos }) => ({ milliseconds, aids, steps, undos });

/**
 * The runs at one maze: it carries actions to the engine, and their results to the scene and the
 * store. It fires "change" when there is something new to show.
 */
export class Session extends EventTarget {
  /** @type {Ghost | null} the run in the link */
  rival = null;
  /** @type {Ghost | null} */
  best = null;
  /** @type {import("../../saves/games.js").MazeSave["ending"]} */
  ending;
  /** An action may take several answers from the engine, and the next must not come between. */
  #inTurn = oneAtATime();

  /**
   * @param {import("../../ui/page.js").Page} page
   * @param {import("meiro/bridge/maze").Game} game
   * @param {import("./scene.js").Scene} scene
   */
  constructor(page, game, scene) {
    super();
    this.page = page;
    this.game = game;
    this.scene = scene;
    this.state = game.state;
    /** Whether exits may lie between the arrows. */
    this.slants = game.state.signposts.length > 0;
    this.stopwatch = new Stopwatch(page.signal);
    this.keeper = new Keeper(page, mazeRuns, game.key, game.address);
  }

  /** Whether others play this maze against the same clock. */
  get isContest() {
    return this.game.day !== null || this.rival !== null;
  }

  /** A contest's maze is never on show while its clock stands still. */
  get isCovered() {
    return this.isContest && !this.state.won && !this.stopwatch.started;
  }

  uncover() {
    if (!this.isCovered) return;
    this.keeper.keepUp();
    this.stopwatch.start();
    this.#save();
    feel("page");
    this.dispatchEvent(new Event("change"));
    announce(this.describe());
  }

  /** Pick up the link's ghost and the run that was left here, finished or not. */
  async open() {
    const { page, game, keeper } = this;
    if (game.challenge !== null) {
      this.rival = await this.#validated("maze.ghost", game.challenge, ({ code }) => {
        warn(t(code === "newer" ? "newerRun" : "badRun"), { signal: page.signal });
      });
    }
    const { found } = keeper;
    if (game.day) {
      dailyMazes.noteOpen(game.day);
      if (found?.save) dailyMazes.noteOpen(game.day, found.at);
    }
    const isNewRace = found?.over && this.rival && found.link !== game.address;
    if (isNewRace) keeper.passOver();
    const saved = isNewRace ? null : found?.save;
    const setAside = () => keeper.setAside();
    const resumed = saved && (await this.#validated("maze.resume", saved.code, setAside));
    if (resumed) this.ending = saved?.ending;
    await this.#begin(resumed ?? game.state, resumed ? saved?.elapsed : 0);

    const timer = setInterval(() => this.#tick(), TICK_MS);
    page.signal.addEventListener("abort", () => clearInterval(timer));
    keeper.onFlush(() => {
      if (this.stopwatch.started) keeper.amend({ elapsed: this.stopwatch.elapsed });
    });
  }

  /**
   * Have the engine replay a run.
   * @template {"maze.resume" | "maze.ghost"} Name
   * @param {Name} name
   * @param {string} code
   * @param {(error: EngineError) => void} onRefusal
   */
  async #validated(name, code, onRefusal) {
    try {
      return await this.page.call(name, { code });
    } catch (error) {
      if (!(error instanceof EngineError && ["run", "newer"].includes(error.code))) throw error;
      onRefusal(error);
      return null;
    }
  }

  /**
   * @param {State} state
   * @param {number} [elapsed]
   * @param {boolean} [running] whether the clock goes on from there at once
   */
  async #begin(state, elapsed = 0, running = false) {
    const { scene, game } = this;
    const record = mazeBests.get(game.key);
    const setAside = () => mazeBests.setAside(game.key);
    this.best = record ? await this.#validated("maze.ghost", record.code, setAside) : null;
    const own = this.best && record?.code !== game.challenge;
    const ghosts = [
      ...(this.best && own ? [new GhostRunner(this.best, this.rival ? "edge" : "ghost")] : []),
      ...(this.rival ? [new GhostRunner(this.rival, "ghost")] : []),
    ];
    scene.ghosts = scene.puzzle ? [] : ghosts; // they would show its answer
    const wasWon = scene.review !== null;
    [scene.review, scene.hint, scene.solution] = [null, [], []];
    this.stopwatch.stopAt(Math.max(elapsed, state.milliseconds));
    if (running) this.stopwatch.start();
    if (state.steps) for (const ghost of scene.ghosts) ghost.catchUp(this.stopwatch.elapsed);
    await this.#useLantern(lanternSetting.get() && !scene.puzzle);
    if (wasWon) scene.camera.leaveOverview();
    this.#show(state);
    await this.#shareHelp();
    scene.camera.centre(scene.thread.end);
    if (state.won) await this.#finish();
  }

  /** @param {State} state */
  #show(state) {
    this.state = state;
    this.scene.show(state);
    this.scene.surface.canvas.dataset.player = state.player;
    this.dispatchEvent(new Event("change"));
  }

  #tick() {
    if (!this.stopwatch.started) return;
    const stepped = this.scene.ghosts.map((ghost) => ghost.catchUp(this.stopwatch.elapsed));
    if (stepped.includes(true)) this.scene.redraw();
    this.dispatchEvent(new Event("tick"));
  }

  #save() {
    const { code, steps, standing } = this.state;
    const { ending, stopwatch } = this;
    const recorded = standing?.recorded;
    if (!steps && !recorded && !ending && !stopwatch.started) return;
    const save = { code, steps, recorded, elapsed: stopwatch.elapsed, ending };
    this.keeper.save(save, { over: !!ending });
  }

  /** What one attempt, tab or printed key has shown of this maze, the others have seen too. */
  async #shareHelp() {
    const { won, aids } = this.state;
    if (won) return;
    noteHelp(this.game.fingerprint, aids);
    const seen = mazeHelp.get(this.game.fingerprint) ?? [];
    if (seen.length > aids.length) this.#show(await this.page.call("maze.admit", { aids: seen }));
  }

  /** @param {import("../../board/steering.js").Wish} wish */
  move(wish) {
    return this.#inTurn(async () => {
      const meant = this.scene.puzzle ? this.scene.puzzle.meaning(wish) : wish;
      if (meant) await this.#move(meant);
    });
  }

  /** Where things stand, for a screen reader. */
  describe() {
    return this.scene.puzzle?.describe() ?? describeWays(this.state.ways);
  }

  /** @param {import("../../board/steering.js").Wish} wish */
  async #move(wish) {
    if (this.state.won) return;
    if (this.isCovered) return this.uncover();
    this.keeper.keepUp();
    await this.#shareHelp();
    const state = await this.page.call("maze.move", { ...wish, at: this.stopwatch.elapsed });
    this.#sound(wish, state);
    if (state) {
      this.stopwatch.start();
      this.#show(state);
      this.#save();
      this.#shortenHint();
    }
    if (state || wish.kind !== "trace") {
      this.scene.followPlayer(slackFor(wish));
      this.scene.redraw();
      const isBlocked = !state && "angle" in wish && this.state.ways.length > 0;
      announce(`${isBlocked ? t("blocked") : ""} ${this.describe()}`.trim());
    }
    if (state?.won) await this.#finish();
  }

  /**
   * @param {import("../../board/steering.js").Wish} wish
   * @param {State | null} state after it, or null if it came to nothing
   */
  #sound({ kind }, state) {
    if (!state) {
      if (kind === "run" || kind === "step") feel("bump");
    } else if (state.won) feel("win");
    else if (kind === "undo") feel("rewind");
    else if (!this.scene.puzzle?.look.byTurns) feel(state.added.length ? "step" : "rewind");
  }

  /** A hint stays for as long as it is followed. */
  #shortenHint() {
    const [x, y] = this.state.place;
    const reached = this.scene.hint.findIndex((point) => point[0] === x && point[1] === y);
    this.scene.hint = reached < 0 ? [] : this.scene.hint.slice(reached);
  }

  async #finish() {
    const { game, state } = this;
    this.stopwatch.stopAt(state.milliseconds);
    const ghost = this.rival ?? this.best;
    const raced = ghost && finishOf(ghost);
    const rival = this.ending ? this.ending.rival : raced;
    const review = await this.page.call("maze.review", {
      rival,
      today: dateAt(game.day?.version ?? 1),
      open_on_the_day: game.day !== null && dailyMazes.wasOpenOnTheDay(game.day),
    });
    if (!this.ending) {
      const { rules, rank, daily } = review;
      const improved = mazeBests.put(game.key, { link: game.link, code: state.code, rules }, rank);
      if (game.day && daily) dailyMazes.put(game.day, daily.result, daily.rank);
      this.ending = { rival, isNewBest: improved && this.best !== null };
      this.#save(); // only now, with its records stored, does the run stop being unfinished
      if (mazeHelp.get(game.fingerprint)) mazeHelp.put(game.fingerprint, []);
    }
    this.scene.celebrate(review);
    this.dispatchEvent(new Event("won"));
    this.page.setState("won");
  }

  restart() {
    return this.#inTurn(async () => {
      if (this.isCovered && !this.stopwatch.elapsed) return;
      // What has been seen of a contest's maze cannot be unseen, so its clock goes on.
      const goesOn = this.isContest && !this.state.won;
      const carried = goesOn ? this.stopwatch.elapsed : 0;
      this.keeper.amend({ elapsed: this.stopwatch.elapsed });
      this.keeper.startOver();
      this.ending = undefined;
      await this.#begin(await this.page.call("maze.restart"), carried, goesOn);
      this.#save();
      if (!this.state.won) this.page.setState("ready");
    });
  }

  /** @returns {Promise<string>} what it says, if anything */
  hint() {
    return this.#inTurn(async () => {
      this.uncover();
      feel("hint");
      const hint = await this.page.work("maze.hint");
      const { path, way, state } = hint;
      const advice = this.scene.puzzle?.advise(hint);
      this.scene.hint = path;
      this.scene.followPlayer();
      this.#show(state);
      await this.#shareHelp();
      return advice ?? (way && t("hintSays", { way: describeWay(way) }));
    });
  }

  async toggleSolution() {
    const path = await this.admitSolution();
    this.scene.solution = this.scene.solution.length ? [] : path;
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {Promise<import("../../board/thread.js").Point[]>} the solution, which the run now admits to */
  admitSolution() {
    return this.#inTurn(async () => {
      this.uncover();
      const { path, state } = await this.page.call("maze.solution");
      this.#show(state);
      await this.#shareHelp();
      return path;
    });
  }

  /** It goes by what is on screen, because another tab may have changed the setting. */
  toggleLantern() {
    return this.#inTurn(async () => {
      if (this.state.won || this.scene.puzzle) return;
      await this.#useLantern(!this.scene.darkness);
      lanternSetting.set(this.scene.darkness !== null);
      this.dispatchEvent(new Event("change"));
    });
  }

  /** @param {boolean} on */
  async #useLantern(on) {
    if (on || this.scene.darkness) this.scene.light(await this.page.work("maze.light", { on }));
  }
}
