// The part of the settings that takes progress to another browser.
import { keeping } from "../saves/keeper.js";
import { exportProgress, importProgress } from "../saves/progress-file.js";
import { reopen } from "../ui/address.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, field, fill } from "../ui/dom.js";
import { sentences, strings } from "../ui/i18n.js";
import { tell, warn } from "../ui/messages.js";
import { settingChanges } from "../ui/settings.js";
import { download, pickFile } from "../ui/share.js";
import { countSetAside } from "../ui/store.js";
import { t as common } from "../ui/words.js";

const LARGEST_IMPORT = 64 * 1024 * 1024; // far more than any browser's storage holds

const t = strings({
  en: {
    kept: "The browser has agreed to keep them.",
    notKept:
      "Meiro asks the browser to keep them when you finish a game, and so far it has not agreed. Safari deletes them after seven days without a visit, so export a copy.",
    asText: "Copy or paste as text",
    textTitle: "Progress as text",
    thisBrowser: "Your progress, to copy",
    pasteHere: "Paste progress from another browser",
    copy: "Copy",
    importText: "Import this text",
    copyByHand: "The text is selected. Copy it from there.",
  },
  ja: {
    kept: "ブラウザはこのデータの保持を許可しています。",
    notKept:
      "ゲームを終えたときに保持を依頼しますが、まだ許可されていません。Safariは7日間アクセスがないと削除するため、書き出しておくと安心です。",
    asText: "テキストでコピー・貼り付け",
    textTitle: "テキストで記録を移す",
    thisBrowser: "コピーする記録",
    pasteHere: "別のブラウザの記録を貼り付け",
    copy: "コピー",
    importText: "このテキストを読み込む",
    copyByHand: "テキストを選択しました。コピーしてください。",
  },
});

function exported() {
  keeping.dispatchEvent(new Event("flush"));
  return exportProgress();
}

/**
 * @param {string} text
 * @returns {string | undefined} why it was refused
 */
function takeProgress(text) {
  const outcome = importProgress(text);
  if (outcome === "foreign") return common("importForeign");
  if (outcome === "newer") return common("importNewer");
  settingChanges.dispatchEvent(new Event("theme"));
  settingChanges.dispatchEvent(new Event("language"));
  reopen();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  tell(common("imported", { count: outcome }));
}

/** For the browsers inside chat programs, which ignore downloads. */
function openAsText() {
  const own = el("textarea", { rows: 4, readonly: true }, exported());
  const pasted = el("textarea", { rows: 4, spellcheck: "false", autocapitalize: "off" });
  const problem = el("p", { role: "alert" });

  async function copy() {
    own.select();
    try {
      await navigator.clipboard.writeText(own.value);
      tell(common("copied"));
    } catch {
      tell(t("copyByHand"));
    }
  }

  openDialog(t("textTitle"), [
    field(t("thisBrowser"), own),
    button(t("copy"), copy, { icon: "share" }),
    field(t("pasteHere"), pasted),
    button(t("importText"), () => fill(problem, takeProgress(pasted.value)), { icon: "upload" }),
    problem,
  ]);
}

/** @param {() => void} closeDrawer */
export function progressSection(closeDrawer) {
  function exportFile() {
    download("meiro-progress.json", new Blob([exported()], { type: "application/json" }));
  }

  async function importFile() {
    const file = await pickFile(".json,application/json");
    if (!file) return;
    const text = file.size > LARGEST_IMPORT ? "" : await file.text();
    closeDrawer();
    const refusal = takeProgress(text);
    if (refusal) warn(refusal);
  }

  function showAsText() {
    closeDrawer();
    openAsText();
  }

  const count = countSetAside();
  const where = el("p", { class: "note" });
  /** @param {boolean} persisted */
  const describe = (persisted) => {
    const aside = count > 0 && common("setAside", { count });
    fill(where, sentences(common("progressWhere"), t(persisted ? "kept" : "notKept"), aside));
  };
  describe(false);
  navigator.storage?.persisted?.().then(describe, () => {});
  return [
    el("h3", {}, common("progress")),
    where,
    el(
      "div",
      { class: "fields" },
      button(common("export"), exportFile, { icon: "download" }),
      button(common("import"), importFile, { icon: "upload" }),
    ),
    button(t("asText"), showAsText),
  ];
}
