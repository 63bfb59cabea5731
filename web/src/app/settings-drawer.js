import { openDialog } from "../ui/dialog.js";
import { checkbox, el, field, part, select } from "../ui/dom.js";
import { languageSetting, themeSetting } from "../ui/settings.js";
import { feel, soundSetting } from "../ui/sound.js";
import { t } from "../ui/words.js";
import { progressSection } from "./progress-section.js";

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

  const sound = checkbox(t("sound"), soundSetting.get(), (on) => {
    soundSetting.set(on);
    feel("pick");
  });

  const content = [
    el("div", { class: "fields" }, field(t("theme"), theme), field(t("language"), language)),
    sound,
    ...progressSection(() => drawer.close()),
    el("p", { class: "note" }, el("a", { href: "licenses.txt" }, t("licences"))),
  ];
  const drawer = openDialog(t("settings"), content, { drawer: true });
  return drawer;
}
