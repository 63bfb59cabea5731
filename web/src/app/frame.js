// What applies to the whole page: the bar, theme, language and maze files.
import { listenForMazeFiles } from "../maze-files/index.js";
import { language } from "../ui/i18n.js";
import { warn } from "../ui/messages.js";
import { settingChanges, themeSetting } from "../ui/settings.js";
import { onStoreTrouble } from "../ui/store.js";
import { t } from "../ui/words.js";
import { labelBar, startBar } from "./bar.js";

export function startFrame() {
  function applyLanguage() {
    document.documentElement.lang = language();
    labelBar();
  }

  function applyTheme() {
    document.documentElement.dataset.theme = themeSetting.get();
  }

  startBar();
  applyLanguage();
  applyTheme();
  settingChanges.addEventListener("language", applyLanguage);
  settingChanges.addEventListener("theme", applyTheme);
  listenForMazeFiles();
  onStoreTrouble((trouble) => warn(t(trouble)));
}
