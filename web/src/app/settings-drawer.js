import { reopen } from "../ui/address.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, field, part, select } from "../ui/dom.js";
import { tell, warn } from "../ui/messages.js";
import { languageSetting, settingChanges, themeSetting } from "../ui/settings.js";
import { download, pickFile } from "../ui/share.js";
import { countSetAside, exportProgress, importProgress } from "../ui/store.js";
import { t } from "../ui/words.js";

const LARGEST_IMPORT = 64 * 1024 * 1024; // far more than any browser's storage holds

export function openSettings() {
  const themes = /** @type {const} */ (["auto", "light", "dark"]);
  const theme = select(
    themes.map((name) => [name, t(name)]),
    themeSetting.get(),
    themeSetting.set,
  );
  const languages = /** @type {const} */ ([
    ["auto", t("auto")],
    ["en", "English"],
    ["ja", "日本語"],
  ]);
  const language = select(languages, languageSetting.get(), (choice) => {
    drawer.close();
    languageSetting.set(choice);
    part(".bar button").focus();
    openSettings().querySelectorAll("select")[1].focus();
  });

  async function importFile() {
    const file = await pickFile(".json,application/json");
    if (!file) return;
    const outcome = file.size > LARGEST_IMPORT ? "foreign" : importProgress(await file.text());
    drawer.close();
    if (outcome === "foreign") return warn(t("importForeign"));
    if (outcome === "newer") return warn(t("importNewer"));
    settingChanges.dispatchEvent(new Event("theme"));
    settingChanges.dispatchEvent(new Event("language"));
    reopen();
    tell(t("imported", { count: outcome }));
  }

  function exportFile() {
    download("meiro-progress.json", new Blob([exportProgress()], { type: "application/json" }));
  }

  const count = countSetAside();
  const content = [
    el("div", { class: "fields" }, field(t("theme"), theme), field(t("language"), language)),
    el("h3", {}, t("progress")),
    el("p", { class: "note" }, t("progressWhere"), count > 0 && ` ${t("setAside", { count })}`),
    el(
      "div",
      { class: "fields" },
      button(t("export"), exportFile, { icon: "download" }),
      button(t("import"), importFile, { icon: "upload" }),
    ),
    el("p", { class: "note" }, el("a", { href: "licenses.txt" }, t("licences"))),
  ];
  const drawer = openDialog(t("settings"), content, { drawer: true });
  return drawer;
}
