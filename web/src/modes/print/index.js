// Sheets and books of mazes with their answer keys, to print or to save as a PDF.
import "./print.css";
import { EngineError } from "../../engine/client.js";
import { noteHelp } from "../../saves/games.js";
import { commandButton, onCommands } from "../../ui/commands.js";
import { button, el, fill } from "../../ui/dom.js";
import { describeFormError } from "../../ui/forms.js";
import { tell } from "../../ui/messages.js";
import { setting } from "../../ui/settings.js";
import { download, printPage, share } from "../../ui/share.js";
import { t as common } from "../../ui/words.js";
import { wasCancelled, work } from "../../ui/work.js";
import { buildForm } from "./form.js";
import { buildSheets, describeReader, drawLettering } from "./sheets.js";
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
  const reader = describeReader(order.menu);
  let drawing = await page.work("print.draw", { address: order.link, reader });
  let revision = new AbortController();

  const sheets = el("div", { class: "sheets", role: "region", "aria-label": t("preview") });
  const summary = el("p", { class: "note", role: "status" });
  const problem = el("p", { class: "print-problem", role: "alert" });
  const form = buildForm(order, page.signal, revise);
  page.signal.addEventListener("abort", () => {
    if (form.isAhead()) unsent = { link: order.link, fields: form.read() };
  });

  function show() {
    fill(sheets, ...buildSheets(drawing));
    for (const fingerprint of drawing.keyed) noteHelp(fingerprint, ["solution"]);
    sheets.dataset.paper = order.fields.paper;
    fill(summary, t("summary", { mazes: drawing.mazes, pages: drawing.pages.length }));
  }

  /**
   * The preview and the address change together, and only once the new sheets are ready.
   * @returns {Promise<boolean>} whether they now match the form
   */
  async function revise() {
    revision.abort();
    revision = new AbortController();
    const signal = AbortSignal.any([page.signal, revision.signal]);
    try {
      if (!(await form.trace(signal))) {
        fill(problem, t("noPicture"));
        return false;
      }
      const next = await work("print.revise", { fields: form.read() }, signal);
      const anew = next.link !== order.link;
      const drawn = anew
        ? await work("print.draw", { address: next.link, reader }, signal)
        : drawing;
      signal.throwIfAborted();
      if (next.fields.paper !== order.fields.paper) paperSetting.set(next.fields.paper);
      [order, drawing] = [next, drawn];
      page.setLink(order.link);
      form.follow(order);
      if (anew) show();
      warn();
      return true;
    } catch (error) {
      if (!signal.aborted) explain(error);
      return false;
    }
  }

  const warn = () => fill(problem, drawing.tooFine && t("tooFine"));

  /** @param {unknown} error */
  function explain(error) {
    if (!wasCancelled(error) && !(error instanceof EngineError)) throw error;
    fill(problem, wasCancelled(error) ? t("cancelled") : describeFormError(error, form.labels));
  }

  const catchUp = async () => !form.isAhead() || (await form.send());
  const printNow = async () => (await catchUp()) && printPage();
  let isSaving = false;

  async function savePdf() {
    if (isSaving) return;
    isSaving = true;
    try {
      if (!(await catchUp())) return;
      const asked = { address: order.link, reader, lettered: drawLettering(drawing) };
      const { name, data } = await work("print.pdf", asked, page.signal);
      download(name, new Blob([data], { type: "application/pdf" }));
    } catch (error) {
      if (!page.signal.aborted) explain(error);
    } finally {
      isSaving = false;
    }
  }

  const shareOrder = () => (order.shareable ? share(order.link) : tell(common("tooBig")));
  const isSeeded = order.fields.map === undefined;
  if (isSeeded) onCommands(page.signal, { next: form.reseed });
  const actions = el(
    "div",
    { class: "print-actions" },
    button(t("download"), savePdf, { icon: "download", kind: "primary" }),
    button(common("print"), printNow, { icon: "print" }),
    isSeeded && commandButton("next", form.reseed, { label: t("newMazes") }),
    commandButton("share", shareOrder, { iconOnly: true }),
  );
  const heading = el("div", { class: "play-title" }, el("h1", {}, t("heading")), summary);
  sheets.tabIndex = 0; // so that the keyboard can scroll it
  show();
  warn();
  page.root.classList.add("play", "print");
  page.root.append(
    el("div", { class: "play-head" }, heading),
    el("div", { class: "play-tools" }, form.element, problem, actions),
    el("div", { class: "play-stage" }, sheets),
  );
}
