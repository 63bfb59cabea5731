// Printed sheets of mazes, with their answer keys.
import "./print.css";
import { EngineError } from "../../engine/client.js";
import { noteHelp } from "../../saves/games.js";
import { button, el, fill } from "../../ui/dom.js";
import { describeFormError } from "../../ui/forms.js";
import { tell } from "../../ui/messages.js";
import { setting } from "../../ui/settings.js";
import { printPage, share } from "../../ui/share.js";
import { t as common } from "../../ui/words.js";
import { wasCancelled, work } from "../../ui/work.js";
import { buildForm } from "./form.js";
import { buildSheets, writeTitles } from "./sheets.js";
import { t } from "./words.js";

/** @type {ReturnType<typeof setting<string>>} */
const paperSetting = setting("paper", ["a4", "letter"]);

/**
 * What was in the form when the mode was left, if its link had not yet caught up.
 * @type {{link: string, fields: Record<string, string>} | undefined}
 */
let unsent;

/** @param {import("../../ui/page.js").Page} page */
export async function mount(page) {
  let order = await page.call("print.order", { address: page.address, paper: paperSetting.get() });
  if (unsent?.link === order.link) {
    order = await page.call("print.revise", { fields: unsent.fields }).catch(() => order);
  }
  unsent = undefined;
  page.setLink(order.link);
  let drawing = await page.work("print.draw", { address: order.link });
  let revision = new AbortController();

  const sheets = el("div", { class: "sheets", role: "region", "aria-label": t("preview") });
  const summary = el("p", { class: "note", role: "status" });
  const problem = el("p", { class: "print-problem", role: "alert" });
  const form = buildForm(order, page.signal, revise);
  page.signal.addEventListener("abort", () => {
    if (form.isAhead()) unsent = { link: order.link, fields: form.read() };
  });

  /** @param {boolean} anew whether more than the title has changed */
  function show(anew) {
    if (anew) fill(sheets, ...buildSheets(order, drawing));
    // Whoever has a key before them has seen that maze's solution. The first page's are on view.
    for (const index of order.fields.answers === "1" ? drawing.keyPages[0] : []) {
      noteHelp(drawing.mazes[index].fingerprint, ["solution"]);
    }
    writeTitles(sheets, order);
    sheets.dataset.paper = order.fields.paper;
    const counts = { mazes: drawing.pages.flat().length, pages: sheets.childElementCount };
    fill(summary, t("summary", counts));
    fill(problem, drawing.tooFine && t("tooFine"));
  }

  /**
   * The preview and the address change together, and only once the new sheets are ready.
   * @param {Record<string, string>} fields
   * @returns {Promise<boolean>} whether they now match the form
   */
  async function revise(fields) {
    revision.abort();
    revision = new AbortController();
    const signal = AbortSignal.any([page.signal, revision.signal]);
    try {
      const next = await work("print.revise", { fields }, signal);
      const redraw = next.drawing !== order.drawing;
      const drawn = redraw ? await work("print.draw", { address: next.link }, signal) : drawing;
      signal.throwIfAborted();
      const anew = redraw || next.fields.answers !== order.fields.answers;
      if (next.fields.paper !== order.fields.paper) paperSetting.set(next.fields.paper);
      [order, drawing] = [next, drawn];
      page.setLink(order.link);
      form.follow(order);
      show(anew);
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      if (!wasCancelled(error) && !(error instanceof EngineError)) throw error;
      fill(problem, wasCancelled(error) ? t("cancelled") : describeFormError(error, form.labels));
      return false;
    }
  }

  const printNow = async () => (await form.send()) && printPage();
  const copyLink = () => (order.shareable ? share(order.link) : tell(common("tooBig")));
  const actions = el(
    "div",
    { class: "print-actions" },
    button(common("print"), printNow, { icon: "print", kind: "primary" }),
    order.fields.map === undefined && button(t("newMazes"), form.reseed, { icon: "restart" }),
    button(common("copyLink"), copyLink, { icon: "share" }),
  );
  const heading = el("div", { class: "play-title" }, el("h1", {}, t("heading")), summary);
  sheets.tabIndex = 0; // so that the keyboard can scroll it
  show(true);
  page.root.classList.add("play", "print");
  page.root.append(
    el("div", { class: "play-head" }, heading),
    el("div", { class: "play-tools" }, form.element, problem, actions),
    el("div", { class: "play-stage" }, sheets),
  );
}
