// Mounts the mode that the address names, and again whenever the address, the language or the
// engine changes. A mode restores itself from its link and the store, so that is always safe.
import { EngineError, engine } from "../engine/client.js";
import { keepOffline } from "../engine/offline.js";
import { restoreHeldMap } from "../maze-files/index.js";
import { navigate, reopen } from "../ui/address.js";
import { button, el, fill, part } from "../ui/dom.js";
import { focusGame } from "../ui/focus.js";
import { describeError } from "../ui/i18n.js";
import { complain, tell, warn } from "../ui/messages.js";
import { settingChanges } from "../ui/settings.js";
import { sceneChanged } from "../ui/taps.js";
import { t } from "../ui/words.js";
import { wasCancelled, work } from "../ui/work.js";
import { markTab, rememberLink } from "./bar.js";
import { MODES } from "./modes.js";

// A maze too big for the device kills the worker each time that it is restored.
const CRASHES_BEFORE_GIVING_UP = 2;

const loadingView = part("#loading");
let visit = new AbortController();
let engineIsUp = false;
let crashesWhileOpening = 0;

export function startRouter() {
  addEventListener("hashchange", openAfresh);
  addEventListener("reopen", openAfresh);
  settingChanges.addEventListener("language", openAfresh);
  addEventListener("unhandledrejection", reportStray);
  engine.addEventListener("progress", showDownload);
  engine.addEventListener("crashed", recover);
  loadingView.querySelector("progress")?.setAttribute("aria-label", t("loading"));
  open();
}

function openAfresh() {
  crashesWhileOpening = 0;
  open();
}

async function recover() {
  engineIsUp = false;
  crashesWhileOpening += document.body.dataset.state === "loading" ? 1 : 0;
  if (crashesWhileOpening >= CRASHES_BEFORE_GIVING_UP) {
    visit.abort();
    return showProblem(t("broke"), t("keepsCrashing"), reopen);
  }
  tell(t("crashed"));
  if (await open()) tell(t("restarted"));
}

/** @returns {Promise<boolean>} whether the mode is now on screen */
async function open() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  // A mode may build its controls before it has the engine's first answer for them to act on.
  const root = el("div", { class: "view", inert: true, "data-mounting": true });
  document.body.dataset.state = "loading";
  for (const view of part("main").children) view.toggleAttribute("inert", view !== loadingView);
  try {
    await startEngine();
    await restoreHeldMap();
    const page = pageFor(root, signal);
    const routes = Object.keys(MODES);
    const mode = MODES[await page.call("app.route", { address: page.address, routes })];
    markTab(mode.tab);
    const { mount } = await mode.load().catch((cause) => {
      throw new LoadFailure("", { cause });
    });
    signal.throwIfAborted();
    part("main").append(root);
    await mount(page);
    signal.throwIfAborted();
  } catch (error) {
    root.remove();
    if (!signal.aborted) explain(error);
    return false;
  }
  for (const view of part("main").querySelectorAll(":scope > .view")) {
    if (view !== root) view.remove();
  }
  root.inert = false;
  delete root.dataset.mounting;
  focusGame();
  sceneChanged();
  if (document.body.dataset.state === "loading") document.body.dataset.state = "ready";
  crashesWhileOpening = 0;
  offerUpdates();
  return true;
}

class LoadFailure extends Error {}

async function startEngine() {
  if (engineIsUp) return;
  if (!loadingView.isConnected) fill(part("main"), loadingView);
  try {
    await engine.start();
  } catch (cause) {
    throw new LoadFailure("", { cause });
  }
  engineIsUp = true;
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @returns {import("../ui/page.js").Page}
 */
function pageFor(root, signal) {
  /** @type {(send: typeof work) => import("../engine/calls.js").Caller} */
  const caller =
    (send) =>
    (/** @type {import("../engine/calls.js").CallName} */ name, args = {}) =>
      send(name, args).finally(() => signal.throwIfAborted());
  // The address changes a moment before its event fires, and must not be overwritten meanwhile.
  let address = location.hash;
  return {
    root,
    signal,
    address,
    setLink(link) {
      if (signal.aborted || location.hash !== address) return;
      history.replaceState(null, "", link);
      address = location.hash;
      rememberLink(link);
    },
    setState(state) {
      if (!signal.aborted) document.body.dataset.state = state;
    },
    call: caller((name, args) => engine.call(name, args, { signal })),
    work: caller((name, args) => work(name, args, signal)),
  };
}

/** @param {Event} event */
function showDownload(event) {
  const { loaded, total } = /** @type {CustomEvent} */ (event).detail;
  const done = Math.min(1, loaded / total);
  loadingView.style.setProperty("--done", String(done));
  loadingView.querySelector("progress")?.setAttribute("value", String(done));
  const caption = done < 1 ? t("fetching", { percent: Math.floor(done * 100) }) : t("starting");
  loadingView.querySelector("p")?.replaceChildren(caption);
}

/** @param {unknown} error why a mode did not open */
function explain(error) {
  visit.abort();
  if (error instanceof LoadFailure || (error instanceof EngineError && error.code === "load")) {
    // A browser remembers a module that failed to load until the page is loaded again.
    showProblem(t("noEngine"), t("noEngineWhy"), engineIsUp ? () => location.reload() : reopen);
  } else if (wasCancelled(error)) showProblem(t("cancelled"), t("cancelledWhy"), reopen);
  else if (error instanceof EngineError) {
    showProblem(t(error.code === "bug" ? "broke" : "badLink"), describeError(error));
  } else {
    showProblem(t("broke"), describeError(error), reopen);
    console.error(error);
  }
}

/**
 * @param {string} title
 * @param {string} cause
 * @param {() => void} [retry]
 */
function showProblem(title, cause, retry) {
  const kind = retry ? undefined : "primary";
  const waysOn = el(
    "div",
    { class: "row" },
    retry && button(t("tryAgain"), retry, { kind: "primary" }),
    (engineIsUp || crashesWhileOpening > 0) &&
      button(t("newMaze"), () => navigate("#/maze"), { kind }),
  );
  const alert = el("p", { role: "alert" }, cause);
  fill(part("main"), el("div", { class: "view notice" }, el("h1", {}, title), alert, waysOn));
  document.body.dataset.state = "error";
}

/**
 * An action's failure ends here unless its mode has something better to do with it.
 * @param {PromiseRejectionEvent} event
 */
function reportStray(event) {
  const error = event.reason;
  if (wasCancelled(error) || error instanceof EngineError) event.preventDefault();
  if (wasCancelled(error) || error?.code === "crashed") return;
  complain(describeError(error), visit.signal);
}

let watchingForUpdates = false;

function offerUpdates() {
  if (watchingForUpdates) return;
  watchingForUpdates = true;
  keepOffline((apply) => warn(t("newBuild"), { action: button(t("reload"), apply) }));
}
