// Code: write a generator, a search or an estimate, and watch it run. Nothing runs until asked.
import "./code.css";
import { button, el, fill } from "../../../ui/dom.js";
import { oneAtATime } from "../../../ui/queue.js";
import { wasCancelled } from "../../../ui/work.js";
import { leftOff, Note, resumed } from "../frame/memory.js";
import { Drafts, passed } from "./drafts.js";
import { Editor } from "./editor.js";
import { offerVersions, optionControls } from "./options.js";
import { Report } from "./report.js";
import { Runner } from "./runner.js";
import { fetchSupplies, SandboxError } from "./sandbox/index.js";
import { openStage } from "./stage.js";
import { t } from "./words.js";

const STOP = "M6.5 6.5h11v11h-11z";

/** @type {Note<string>} What is in the editor, for the moment until the link holds it too. */
const unlinked = new Note("code-unlinked");

/** @param {import("../../../ui/page.js").Page} page */
export async function mount(page) {
  const { signal } = page;
  const address = resumed(page, "code");
  let run = await page.call("lab.code.begin", { address });
  /** @type {Drafts} */
  let drafts;
  /** @type {{code: string, isOver: boolean} | undefined} The user's last request to run. */
  let asked;

  const inTurn = oneAtATime();
  const runner = new Runner(page);
  const editor = new Editor({ signal, longest: run.numbers.longest, onChange: keep, onRun: start });
  const options = optionControls(change);
  const stage = await openStage(page, address, [options.problem], (mark) => {
    editor.mark(asked?.code === editor.code ? mark : null);
  });
  const report = new Report({
    goToLine: (line) => editor.goTo(line),
    showFault({ step }) {
      stage.lab.seek(step ?? Infinity);
      stage.canvas.scrollIntoView({ block: "nearest" });
    },
  });
  const brief = el("p", { class: "code-brief" });
  const help = el("p");
  const reference = el("details", { class: "code-help" }, el("summary", {}, t("help")), help);
  const warning = el("p", { class: "code-warning" }, t("strangers"));
  const runButton = button(t("run"), start, { icon: "play", kind: "primary", key: "Ctrl+Enter" });
  const stopButton = button(t("stop"), stop, { icon: STOP });
  const actions = el(
    "div",
    { class: "row code-actions" },
    runButton,
    stopButton,
    el("p", { class: "note for-keyboard" }, t("keys")),
  );
  const versions = button(t("versions"), chooseVersion, { icon: "restart", iconOnly: true });
  const head = el("div", { class: "code-head" }, options.task, versions);
  const parts = [
    head,
    brief,
    reference,
    warning,
    editor.element,
    editor.keys,
    actions,
    report.element,
  ];
  page.root.querySelector(".lab-tabs")?.after(el("div", { class: "code-desk" }, ...parts));

  editor.element.addEventListener("focusin", () => runner.warmUp());

  /** @param {string | null} linked */
  async function openTask(linked) {
    drafts = new Drafts(run);
    const { code, isStrangers } = drafts.open(linked);
    editor.open(code);
    unlinked.set(null);
    warning.hidden = !isStrangers;
    fill(brief, t(/** @type {"mud-brief"} */ (`${run.task}-brief`), run.numbers));
    fill(help, t(`${run.function}-help`, run.numbers));
    stage.lab.about(t(`${run.function}-about`));
    await showProblem();
  }

  async function showProblem() {
    runner.stop();
    asked = undefined;
    settle("idle");
    report.print();
    options.set(run);
    stage.load(run.film, await link());
  }

  function link() {
    return page.call("lab.code.with_code", { link: run.link, code: editor.code });
  }

  function keep() {
    const { code } = editor;
    drafts.save(code);
    unlinked.set(code);
    inTurn(async () => {
      if (code !== editor.code) return; // A later change is in the queue.
      stage.lab.relink(await link());
      if (code === editor.code) unlinked.set(null);
    });
  }

  /** @param {Record<string, string | null>} fields */
  function change(fields) {
    return inTurn(async () => {
      try {
        const changed = await page.call("lab.code.with_options", {
          link: run.link,
          changes: fields,
        });
        run = await page.call("lab.code.begin", { address: changed });
      } finally {
        options.set(run); // a refused option goes back to what it was
      }
      if ("task" in fields) return openTask(null);
      const runsAgain = asked?.code === editor.code && asked.isOver;
      await showProblem();
      if (runsAgain) start();
    });
  }

  function chooseVersion() {
    const others = drafts.all().filter(({ code }) => ![editor.code, run.starter].includes(code));
    offerVersions(run.starter, others, (code) => {
      drafts.goBackTo(code);
      editor.replace(code);
      warning.hidden = true;
    });
  }

  async function start() {
    if (asked?.code === editor.code && !asked.isOver) return; // a second tap
    const request = { code: editor.code, isOver: false };
    asked = request;
    editor.mark(null);
    settle("running", t("running"));
    report.print();
    try {
      const outcome = await runner.run(run, request.code, (printed) => report.print(printed));
      await inTurn(async () => {
        const linked = await link();
        if (asked === request) conclude(outcome, linked);
      });
    } catch (error) {
      if (asked !== request) return;
      const reason = error instanceof SandboxError ? error.reason : undefined;
      settle(reason ? "wrong" : "idle", reason && t(`${reason}-failure`));
      if (!reason && !wasCancelled(error)) throw error;
    } finally {
      request.isOver = true;
    }
  }

  /**
   * @param {import("./runner.js").Outcome} outcome
   * @param {string} link
   */
  function conclude(outcome, link) {
    const { faults } = outcome.film;
    const place = run.exercises.indexOf(run.task);
    if (place >= 0 && !faults.length) passed.put(run.task, true);
    const task = place >= 0 ? run.exercises[place + 1] : undefined;
    settle("idle");
    report.judge(run, outcome, task ? button(t("next"), () => change({ task })) : undefined);
    options.set(run);
    stage.load(outcome.film, link);
    // Where the stage lies below the editor, bring it up, unless there is only a line to look at.
    if (!faults.length || faults.some((fault) => fault.cells.length)) {
      if (stage.canvas.getBoundingClientRect().bottom > innerHeight) actions.scrollIntoView();
    }
    runner.warmUp();
  }

  function stop() {
    asked = undefined;
    runner.stop();
    settle("stopped", t("stopped"));
    runner.warmUp();
  }

  /**
   * @param {Parameters<Report["say"]>[0]} state
   * @param {string} [words]
   */
  function settle(state, words) {
    if (state !== "running" && document.activeElement === stopButton) runButton.focus();
    stopButton.disabled = state !== "running";
    report.say(state, words && el("p", {}, words));
  }

  await openTask((leftOff(page, "code") && unlinked.get()) ?? run.code);
  fetchSupplies().catch(() => {}); // so that losing the network now does no harm; Run tries again
}
