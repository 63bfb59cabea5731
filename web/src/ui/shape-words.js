// What the grids and the shapes are called.
import { strings } from "./i18n.js";

const EN = {
  square: "Squares",
  hex: "Hexagons",
  triangle: "Triangles",
  circle: "Circle",
  weave: "Bridges",
  heart: "Heart",
  star: "Star",
  disc: "Disc",
  diamond: "Diamond",
  cat: "Cat",
  rabbit: "Rabbit",
  bear: "Bear",
  fish: "Fish",
  butterfly: "Butterfly",
  dinosaur: "Dinosaur",
  elephant: "Elephant",
  duck: "Duck",
  turtle: "Turtle",
  flower: "Flower",
  tree: "Tree",
  house: "House",
  car: "Car",
  rocket: "Rocket",
  ghost: "Ghost",
  moon: "Moon",
};

const titles = strings({
  en: EN,
  ja: {
    square: "四角",
    hex: "六角",
    triangle: "三角",
    circle: "円形",
    weave: "立体交差",
    heart: "ハート",
    star: "星",
    disc: "まる",
    diamond: "ひし形",
    cat: "ねこ",
    rabbit: "うさぎ",
    bear: "くま",
    fish: "さかな",
    butterfly: "ちょうちょ",
    dinosaur: "きょうりゅう",
    elephant: "ぞう",
    duck: "あひる",
    turtle: "かめ",
    flower: "花",
    tree: "木",
    house: "おうち",
    car: "くるま",
    rocket: "ロケット",
    ghost: "おばけ",
    moon: "月",
  },
});

/**
 * One that the engine lists and this table lacks goes by its own name.
 * @param {string} name
 */
export function shapeTitle(name) {
  return Object.hasOwn(EN, name) ? titles(/** @type {keyof typeof EN} */ (name)) : name;
}

export const gridTitle = shapeTitle;
