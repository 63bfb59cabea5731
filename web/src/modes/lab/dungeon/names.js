// What the engine's themes, kinds of room and landmarks are called.
import { language } from "../../../ui/i18n.js";

/** @type {Record<string, [en: string, ja: string]>} */
const NAMES = {
  cellars: ["Cellars", "地下蔵"],
  gardens: ["Gardens", "沈んだ庭"],
  cisterns: ["Cisterns", "貯水槽"],
  catacombs: ["Catacombs", "地下墓所"],
  rift: ["Rift", "大裂け目"],
  sanctum: ["Sanctum", "聖域"],

  hall: ["A hall", "広間"],
  pillared: ["A pillared hall", "柱の間"],
  cross: ["A cross-shaped room", "十字の部屋"],
  ell: ["An L-shaped room", "L字の部屋"],
  round: ["A round room", "円い部屋"],
  chapel: ["A chapel", "礼拝堂"],
  gallery: ["A gallery", "回廊"],
  cavern: ["A cavern", "洞窟"],
  maze: ["A room for a maze", "迷路の部屋"],

  well: ["the Well", "大井戸"],
  "great-hall": ["the Great Hall", "大広間"],
  storehouse: ["the Storehouse", "貯蔵庫"],
  gatehouse: ["the Gatehouse", "門楼"],
  brewery: ["the Brewery", "醸造所"],
  cloister: ["the Cloister", "修道院の中庭"],
  "old-tree": ["the Old Tree", "古木"],
  "knot-garden": ["the Knot Garden", "生け垣の庭"],
  island: ["the Island", "池の小島"],
  fountain: ["the Fountain", "噴水"],
  reservoir: ["the Reservoir", "貯水池"],
  baths: ["the Baths", "大浴場"],
  whirlpool: ["the Whirlpool", "大渦"],
  sluices: ["the Sluices", "水門"],
  aqueduct: ["the Aqueduct", "水道"],
  mausoleum: ["the Mausoleum", "霊廟"],
  crypt: ["the Crypt", "墓室"],
  ossuary: ["the Ossuary", "納骨堂"],
  spiral: ["the Spiral", "渦巻きの道"],
  tomb: ["the Tomb", "王の墓"],
  bridge: ["the Bridge", "大橋"],
  abyss: ["the Abyss", "深淵"],
  crags: ["the Crags", "岩場"],
  pinnacles: ["the Pinnacles", "奇岩"],
  fissure: ["the Fissure", "地割れ"],
  throne: ["the Throne Room", "玉座の間"],
  temple: ["the Temple", "神殿"],
  star: ["the Star Chamber", "星の間"],
  orrery: ["the Orrery", "天球儀の間"],
  chalice: ["the Chalice", "聖杯の間"],
  shrine: ["the Shrine", "祠"],
  basin: ["the Basin", "水盤"],
  sinkhole: ["the Sinkhole", "陥没穴"],
};

/** @param {string} name */
export function nameOf(name) {
  return NAMES[name][language() === "ja" ? 1 : 0];
}
