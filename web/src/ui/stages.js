// The path's stages as links, for beside a stage and for Today.
import { el } from "./dom.js";
import { strings } from "./i18n.js";
import { kindTitle } from "./kind-words.js";
import { MOST_STARS, starsText } from "./marks.js";

const t = strings({
  en: {
    stage: "{number}. {kind}",
    passed: "{name}, {count} of 3 stars",
    total: "{count} of {most} stars",
  },
  ja: {
    stage: "{number}. {kind}",
    passed: "{name}、星3つ中{count}つ",
    total: "星 {count} / {most}",
  },
});

/**
 * @param {Map<number, number>} stars by stage
 * @param {number} stages
 */
export function describeStars(stars, stages) {
  const count = [...stars.values()].reduce((sum, earned) => sum + earned, 0);
  return t("total", { count, most: MOST_STARS * stages });
}

/**
 * @param {import("meiro/bridge/path").Stage} stage
 * @param {Map<number, number>} stars by stage
 * @param {number | null} current
 */
export function stageLink({ number, link, kind }, stars, current) {
  const count = stars.get(number) ?? 0;
  const name = t("stage", { number, kind: kindTitle(kind) });
  const attributes = {
    href: link,
    class: count > 0 && "passed",
    title: name,
    "aria-current": number === current && "step",
  };
  const seen = { "aria-hidden": "true" };
  return el(
    "a",
    attributes,
    el("span", seen, number),
    el("small", seen, starsText(count)),
    el("span", { class: "unseen" }, count ? t("passed", { name, count }) : name),
  );
}
