// The end of a game, and the build that a friend has sent.

import { defenceBests, defenceRank } from "../../saves/games.js";
import { navigate } from "../../ui/address.js";
import { waysOn } from "../../ui/commands.js";
import { button, el } from "../../ui/dom.js";
import { share } from "../../ui/share.js";
import { t as common } from "../../ui/words.js";
import { nameOf, t } from "./words.js";

/** @import { Film } from "meiro/bridge/defence" */
/** @import { Session } from "./session.js" */

/** @param {{held: number, lives: number, coins: number}} standing */
export function describeResult({ held, lives, coins }) {
  return t(lives ? "heldWith" : "heldOnly", { held, lives, coins });
}

/** @param {Film["through"]} through */
export function describeLeak(through) {
  const kinds = through.map(([kind]) => kind);
  const foes = [...new Set(kinds)].map(
    (kind) => `${nameOf(kind)} ×${kinds.filter((other) => other === kind).length}`,
  );
  const health = Math.max(...through.map(([, left]) => left));
  return t("leaked", { foes: foes.join(common("comma")), health });
}

/** @param {Session} session */
export function resultCard(session) {
  const { own, identity, lastWave } = session;
  const stars = "★".repeat(own.stars).padEnd(3, "☆");
  const mine = { ...own, coins: own.plan.coins };
  const best = defenceBests.get(identity.link);
  const text = t("brag", { day: identity.date ?? "", stars, result: describeResult(mine) });
  const starred = {
    class: "defence-stars",
    role: "img",
    "aria-label": t("stars", { count: own.stars }),
  };
  return el(
    "div",
    { class: "play-result" },
    el("h2", {}, t(own.stars ? "won" : "lost"), own.stars > 0 && el("span", starred, stars)),
    el("p", {}, describeResult(mine)),
    !own.stars && lastWave && el("p", { class: "note" }, describeLeak(lastWave.through)),
    own.stars === 3 && el("p", { class: "note" }, t("thrift")),
    best &&
      defenceRank(best) > defenceRank(mine) &&
      el("p", { class: "note" }, t("best", { result: describeResult(best) })),
    el(
      "div",
      { class: "play-onward" },
      ...waysOn({
        next: () => navigate("#/defence"),
        retry: () => session.startOver(),
        share: () => share(own.link, text.replace("  ", " ")),
      }),
    ),
    friendsBuild(session),
  );
}

/** @param {Session} session */
export function friendsBuild(session) {
  const { shared } = session.identity;
  if (!shared?.fought) return undefined;
  return el(
    "div",
    { class: "defence-friend" },
    el("p", { class: "note" }, t("friend", { result: describeResult(shared) })),
    button(t("watch"), () => session.watch(), { icon: "play" }),
  );
}
