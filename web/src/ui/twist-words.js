// What the twists are called, and their rules: for the game, and for print.
import { strings, translateErrors } from "./i18n.js";

const EN = {
  keys: "Keys",
  ice: "Ice",
  minotaur: "Minotaur",
  keysRule: "A key opens every gate that has its sign.",
  iceRule: "You slide until a wall, a rough patch or the goal stops you.",
  minotaurRule: "You step or wait, then he takes two steps toward you: sideways first, if he can.",
  signs: "circle,triangle,square,star,cross,hourglass",
};

const t = strings({
  en: EN,
  ja: {
    keys: "鍵と門",
    ice: "氷",
    minotaur: "ミノタウロス",
    keysRule: "鍵を取ると、同じ印の門がすべて開きます。",
    iceRule: "壁、ざらざらの床、ゴールのどれかで止まるまですべります。",
    minotaurRule: "1歩進むか待つたびに、ミノタウロスが2歩近づきます。横に進めるなら横が先です。",
    signs: "丸,三角,四角,星,十字,砂時計",
  },
});

/**
 * One that this table lacks, such as none at all, goes by its own name.
 * @param {string} twist
 */
export function twistTitle(twist) {
  return Object.hasOwn(EN, `${twist}Rule`) ? t(/** @type {"keys"} */ (twist)) : twist;
}

/** @param {string} twist */
export const twistRule = (twist) => t(/** @type {"keysRule"} */ (`${twist}Rule`));

/** @param {number} colour of a key */
export const signTitle = (colour) => t("signs").split(",")[colour];

translateErrors({
  "twist-grid":
    "twist={value} は四角いマスの長方形だけで使えます。ほかのマスや形で使えるのは {choices} です。",
  "twist-fixed":
    "しかけ（twist）のある迷路は level と seed で決まるため、{field} は指定できません。",
  "twist-fit": "このマスと形では、その難易度のパズルを作れません。別の形を選んでください。",
  "twist-piece": "しかけの駒（{field}）が、この迷路に合っていません。",
  "twist-states": "しかけを含めた局面が{count}通りあります。上限は{high}です。",
});
