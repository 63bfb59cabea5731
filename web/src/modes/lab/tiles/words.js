import { strings } from "../../../ui/i18n.js";

export const t = strings({
  en: {
    ground: "Map",
    maze: "Maze",
    dungeon: "Dungeon",
    field: "Open field",
    own: "Your own",
    braid: "Loops (%)",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    wall: "Wall",
    wallAt: "Wall at {tile}.",
    passageAt: "Passage at {tile}.",
    tooLarge: "This map is too large to animate.",
    keys: "With the map in focus, the arrows move a cursor, by five with Shift. Enter adds or removes a wall, Z undoes, and + and − zoom.",
  },
  ja: {
    ground: "マップ",
    maze: "迷路",
    dungeon: "ダンジョン",
    field: "空き地",
    own: "自作のマップ",
    braid: "ループ（%）",
    zoomIn: "拡大",
    zoomOut: "縮小",
    wall: "壁",
    wallAt: "{tile} は壁。",
    passageAt: "{tile} は通路。",
    tooLarge: "マップが大きいため、アニメーションは省きます。",
    keys: "マップを選択中は、矢印キーでカーソルを移動（Shiftで5マス）、Enterで壁を切り替え、Zで元に戻し、+ と − で拡大・縮小します。",
  },
});
