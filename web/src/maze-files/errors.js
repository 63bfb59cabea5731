// The Japanese for what the engine says about files and map links.
import { translateErrors } from "../ui/i18n.js";

translateErrors({
  "map-damaged": "map が壊れています。リンクが途中で切れているかもしれません。",
  "map-held":
    "この map はリンクに収まらないため、開いた端末にしかありません。ファイルを開いてください。",
  "map-empty": "マップにタイルがありません。",
  "map-size": "{value} のマップは、上限の{high}タイルを超えています。",
  "map-side": "{value} のマップは、このページの上限（一辺{high}タイル）を超えています。",
  "map-goals": "ゴールの数が上限の{high}か所を超えています。",
  "map-point": "位置は 1,1 の形式で指定してください（指定された値：{value}）。",
  "map-outside": "{place} はマップの外です（範囲は 0,0〜{last}）。",
  "map-in-wall": "{place} は壁の中です。",

  "file-open": "ファイルを開けませんでした。フォルダーではありませんか？",
  "file-bytes": "ファイルがこのページの上限（{high} MB）を超えています。",
  "file-lines": "ファイルが上限の{high}行を超えています。",
  "file-empty": "ファイルが空です。",
  "file-binary": "テキストでも画像でもないファイルです。",
  "file-kind": "{kind} 形式は読めません。テキスト、CSV、PNGのいずれかで保存してください。",
  "file-no-rows": "迷路のファイルではないようです。タイルの並んだ行が見つかりません。",
  "file-not-maze": "迷路のファイルではないようです。迷路は #.# のように壁と通路が並んだ行です。",
  "file-colours": "壁が端末の色だけで描かれています。壁を # で出力してください。",
  "file-collapsed":
    "{line}行目：ウェブページのように、連続した空白が1つに縮んでいます。元のテキストからコピーし直してください。",
  "file-json-ends":
    "JSONのスタートとゴールが [x, y] か [行, 列] か分かりません。位置を指定してください。",
  "file-solid": "すべてが壁で、スタートできる場所がありません。",
  "file-several":
    "{line}行目：迷路が途切れた後に、まだ行が続いています。迷路は1つだけにしてください。",
  "file-size": "{line}行目：{promised}行とありますが、実際は{found}行です。",
  "file-width": "{line}行目：幅は{usual}のはずですが、この行は{found}タイルです。",
  "file-ragged":
    "{line}行目：この行は{found}タイルですが、{other}行目は{usual}タイルです。ファイルを直すか、短い行の埋め方を選んでください。",
  "file-blank": "{line}行目：空行か通路だけの行か分かりません。削除するか、空白で埋めてください。",
  "file-tab": "{line}行目：タブが何タイル分か分かりません。空白に置き換えてください。",
  "file-halves":
    "{line}行目：この行だけ1タイルが2文字になっていません。直すか、タイルの大きさに1か2を指定してください。",
  "file-brackets": "{line}行目：行の括弧かカンマが壊れています。",
  "file-cell": "{line}行目：「{symbol}」はタイルとして読めません。",
  "file-symbol": "{line}行目：「{symbol}」が壁か通路か分かりません。壁の記号を選んでください。",
  "file-inverted":
    "{line}行目：外周が「{symbol}」なので、こちらが壁かもしれません。壁の記号を選んでください。",
  "file-wall": "壁に指定した記号がファイルにありません。",
  "file-starts": "{line}行目：スタートの印が2つ以上あります。スタートの位置を指定してください。",
  "file-goals": "{line}行目：ゴールの印が2種類あります。ゴールの位置を指定してください。",
  "file-outside":
    "{line}行目：印が迷路の外にあります。タイルの上に移すか、この行を削除してください。",
  "file-label": "{line}行目：{symbol} という文字が線画に重なっています。取り除いてください。",
  "file-stroke": "{line}行目：「{symbol}」がまわりの線と合いません。直すか、取り除いてください。",
  "file-part-wall": "{line}行目：壁が柱と柱の途中で切れています。最後まで引くか、消してください。",
  "file-uneven":
    "{line}行目：線がマス目にそろっていません。線画を直すか、壁に +-| を指定して1文字を1タイルとして読んでください。",
  "file-json-syntax": "{line}行目：JSONの書式が壊れています。",
  "file-json": "JSONの {field} が正しくありません。",
  "file-json-foreign":
    "Meiroの迷路のJSONではありません。迷路の行だけを二次元配列で保存してください。",
  "file-image": "{kind}画像が壊れているか、途中で切れています。",
  "file-picture-kind": "このブラウザでは {kind} 形式を開けません。JPEGかPNGで保存してください。",
  "file-pixels": "{value} の画像は、上限の{high}ピクセルを超えています。",
  "file-side": "{value} の画像は、一辺の上限（{high}ピクセル）を超えています。",
  "file-one-tone": "画像全体が同じ明るさで、迷路には見えません。",
  "file-no-maze":
    "迷路には見えないか、画像が薄すぎるか粗すぎます。外壁に囲まれた通路が見つかりません。",
  "file-coarse": "画像が小さいか不鮮明で、壁を見分けられません。大きく鮮明な画像を使ってください。",
  "file-mark-or-wall":
    "迷路に描かれた印や道筋を、壁と見分けられません。印や道筋のない画像を使ってください。",
  "file-tone": "外枠からは、どの色が壁か分かりません。マップであれば、壁の色を選んでください。",
  "file-bridges": "通路が{parts}個に分かれていて、両端がつながりません。立体交差はたどれません。",
  "file-crop": "切り抜く範囲が画像（{value}）の外です。",
  "file-dungeon-picture": "ダンジョンの画像は読めません。テキストかJSONを開いてください。",
});
