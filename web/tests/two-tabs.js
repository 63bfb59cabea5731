// Two tabs of one browser, a tab of another and a tab of the first release do things in a seeded
// order, through the real store. Usage: node two-tabs.js FIRST_SEED END_SEED SRC SRC SRC
// Each SRC is a copy of src/, so that each tab has modules of its own.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const ACTIONS_PER_SEED = 150;
const LINKS = ["#/descent?v=1&seed=a", "#/descent?v=1&seed=b"];
const DAY = { version: 1, date: "2027-01-04" };

class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

function useStorage(value) {
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
}

async function load(folder) {
  const names = ["games", "runs", "progress-file"];
  const modules = names.map((name) => import(pathToFileURL(`${folder}/saves/${name}.js`)));
  return Object.assign({}, ...(await Promise.all(modules)));
}

function trial(seed, builds, counts) {
  let state = seed + 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return (state >> 4) % limit;
  };
  const pick = (choices) => choices[below(choices.length)];
  let now = 1e12;
  Date.now = () => now;

  const browsers = [0, 1].map(() => ({ storage: new Storage(), deepest: 0, released: {} }));
  const tabs = builds.map((build, number) => ({ ...build, browser: browsers[number >> 1] }));
  const files = [];
  let moves = 0;

  const saveAt = (depth) => ({ depth, save: { rules: 1, times: [0, 0, 0], move: ++moves } });
  const versionOf = (run) => run && `${run.attempt}/${run.save?.save.move}`;
  const count = (what) => counts.set(what, (counts.get(what) ?? 0) + 1);

  function reload(tab) {
    const link = pick(LINKS);
    tab.hold = new tab.Hold(tab.descentRuns, link, link);
    tab.shown = tab.hold.found;
  }

  /** A tab whose screen shows what is stored may write, and no other may. */
  function attempt(tab, write) {
    const stored = tab.descentRuns.get(tab.hold.id);
    const before = { ...tab.browser.storage };
    const written = write();
    if (versionOf(stored) !== versionOf(tab.shown)) {
      count("refused");
      assert.equal(written, false, "a stale tab wrote");
    } else if (stored?.stamp === tab.shown?.stamp) assert.ok(written, "a move was lost");
    if (written) tab.shown = tab.descentRuns.get(tab.hold.id);
    else {
      assert.deepEqual({ ...tab.browser.storage }, before);
      reload(tab);
    }
    return written;
  }

  function play(tab, over = false) {
    if (tab.shown?.over) return;
    const save = saveAt((tab.shown?.save?.depth ?? 0) + below(4));
    if (!attempt(tab, () => tab.hold.write(save, { over }))) return;
    assert.deepEqual([tab.shown.save, tab.shown.over], [save, over]);
    tab.browser.deepest = Math.max(tab.browser.deepest, save.depth);
    count(over ? "died" : "played");
  }

  function restart(tab) {
    const { save, over } = tab.shown ?? {};
    if (!attempt(tab, () => tab.hold.restart()) || !save || over || below(2)) return;
    tab.descentRuns.undo(tab.hold.id);
    assert.deepEqual(tab.descentRuns.get(tab.hold.id).save, save, "undo brought another run back");
    count("undone");
  }

  function solveDaily(tab) {
    const result = { milliseconds: now, steps: 1, par: 1, stars: 1, aids: [], strip: [] };
    tab.dailyMazes.put(DAY, result, 1);
  }

  /** It writes and deletes with no regard for what is there. */
  function playInOldTab({ browser }) {
    const key = `meiro/descent-run/${pick(LINKS)}`;
    const text = JSON.stringify({ v: 1, at: now, data: saveAt(below(12)) });
    for (const place of [browser.storage, browser.released]) {
      if (now % 4) place[key] = text;
      else delete place[key];
    }
  }

  function exportFile(tab) {
    files.push({ text: tab.exportProgress(), standing: standing(tab) });
  }

  function importFile(tab) {
    const file = files.length > 0 && pick(files);
    if (!file) return;
    const unfinished = tab.descentRuns.unfinished();
    if (tab.importProgress(file.text)) count("imported");
    for (const { id, save } of unfinished) {
      const run = tab.descentRuns.get(id);
      const kept = [run.save, ...run.abandoned].some((other) => other?.depth >= save.depth);
      assert.ok(kept, "an import destroyed a run");
    }
    assertNoWorse(standing(tab), file.standing);
    assert.equal(tab.importProgress(file.text), 0, "a second import changed something");
  }

  function standing({ descentRuns, descentBests, dailyMazes }) {
    const runs = LINKS.map((link) => descentRuns.get(link)).map((run) =>
      run ? [run.attempt, Number(run.over), run.save?.depth ?? -1] : [0, 0, 0],
    );
    const firstSolved = dailyMazes.get(DAY)?.milliseconds ?? Infinity;
    return [...runs, [descentBests.get("rules-1")?.depth ?? 0], [-firstSolved]];
  }

  function assertNoWorse(after, before) {
    for (const [row, figures] of after.entries()) {
      const first = figures.findIndex((figure, at) => figure !== before[row][at]);
      assert.ok(first < 0 || figures[first] > before[row][first], `${before[row]} to ${figures}`);
    }
  }

  const die = (tab) => play(tab, true);
  const actions = [play, play, play, play, die, restart, reload, solveDaily];
  actions.push(playInOldTab, exportFile, importFile);
  for (let step = 0; step < ACTIONS_PER_SEED; step++) {
    now += 1 + below(1000);
    const tab = pick(tabs);
    const { browser } = tab;
    useStorage(browser.storage);
    if (!tab.hold) reload(tab);
    const before = standing(tab);
    pick(actions)(tab);
    assertNoWorse(standing(tab), before);
    assert.ok((tab.descentBests.get("rules-1")?.depth ?? 0) >= browser.deepest, "a record is late");
    const released = Object.entries(browser.storage).filter(([key]) => key.includes("descent-run"));
    assert.deepEqual(Object.fromEntries(released), browser.released);
  }
}

const [first, end, ...folders] = process.argv.slice(2);
useStorage(new Storage());
const builds = await Promise.all(folders.map(load));
const counts = new Map();
for (let seed = Number(first); seed < Number(end); seed++) {
  try {
    trial(seed, builds, counts);
  } catch (cause) {
    throw new Error(`with seed ${seed}`, { cause });
  }
}
console.log(JSON.stringify(Object.fromEntries(counts)));
