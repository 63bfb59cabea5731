import { strings, translateErrors } from "../../../ui/i18n.js";

translateErrors({
  mud: "mud は 9-3-16 のような長さの並びで、合計をマップの{total}マスに合わせてください。",
  "mud-size": "泥を置けるのは、{high}タイルまでのマップです。",
});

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
    keysOnCells:
      "U undoes, and + and − zoom. Reach the map with Tab, and the arrows move a cursor instead of stepping. Enter adds or removes mud at the cursor.",
    notCarried:
      "Check floods square tiles, so it cannot take the maze from Search. This is another.",
    wallAt: "Wall at {tile}.",
    passageAt: "Passage at {tile}.",
    tooLarge: "This map is too large to animate.",
    keys: "U undoes, and + and − zoom. Reach the map with Tab, and the arrows move a cursor instead of stepping. Enter adds or removes a wall at the cursor.",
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
    keysOnCells:
      "Uで元に戻し、+ と − で拡大・縮小します。Tabでマップに移ると、矢印キーはカーソルの移動になります。Enterでカーソルの位置の泥を切り替えます。",
    notCarried: "検査は四角いタイル専用なので、探索の迷路は引き継げません。これは別のマップです。",
    wallAt: "{tile} は壁。",
    passageAt: "{tile} は通路。",
    tooLarge: "マップが大きいため、アニメーションは省きます。",
    keys: "Uで元に戻し、+ と − で拡大・縮小します。Tabでマップに移ると、矢印キーはカーソルの移動になります。Enterでカーソルの位置の壁を切り替えます。",
  },
});
