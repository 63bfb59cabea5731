// What everything in the dungeon does. The numbers come from the engine's tables.
import { strings } from "../../ui/i18n.js";

/** @import { Rules } from "meiro/bridge/crawl" */

const about = strings({
  en: {
    rat: "Bites for {damage}. A pack will surround you: meet it in a doorway.",
    hound:
      "Takes two steps, or one step and a bite for {damage}. Keep it more than two tiles off, or shove it.",
    archer:
      "Marks a line, then shoots the first body on it for {damage}. Zigzag closer while it reloads.",
    brute:
      "Marks three tiles, then slams them for {damage}. Step back, then strike while it reels.",
    boar: "Marks a line, then charges for {damage}. Step aside with a wall or a chasm behind you.",
    bloat:
      "Swells when near or hurt, then bursts for {damage} all around. Back off, or shove it at its friends.",
    thief:
      "Snatches an item and runs, but stumbles. Keep it in sight or throw something: it carries loot.",
    beetle: "Bites for {damage}. Blades glance off its shell until it is dazed: shove it over.",
    summoner: "Raises bones on the tiles it rings. Go for it, and they all crumble with it.",
    bones: "Strikes for {damage}, and crumbles when its master dies.",
    warden:
      "Strikes in a cross, then in a ring, for {damage}, then raises bones. Keep off its row and column. A shove stops it.",
    shade:
      "Comes through the walls and chills for {damage}. Nothing hurts it. Find oil or the stairs.",
    dagger:
      "Hits one tile for {damage}, or for {off_guard_damage} if the monster is asleep or dazed.",
    spear:
      "Hits two tiles in a line for {damage}, or {off_guard_damage} if asleep or dazed. A neighbour takes {cramp} less: keep your distance.",
    axe: "Hits all eight tiles around you for {damage}, or for {off_guard_damage} if a monster is asleep or dazed.",
    potion: "Restores {power} health.",
    oil: "Gives the lantern {power} more turns.",
    knife:
      "Thrown at a monster in sight, for {power} damage. It cannot pierce a beetle that is not dazed.",
    bomb: "Does {power} damage to a monster and the eight tiles around it, you too, and leaves them burning.",
    bell: "Dazes every monster in sight for {power} turns.",
    mirror:
      "Trades places with a monster and dazes it. It takes whatever was meant for you. The warden is too heavy.",
    key: "Opens this floor's locked door.",
    shrine: "Stand on it to choose one of three gifts.",
    relic: "What you came for. It is sealed while the warden stands.",
    fire: "Burns whoever ends a turn in it for {damage}, and spreads through grass.",
    mark: "A heavy attack lands here next turn, on you or on any monster.",
    vigour: "{power} more health, for good.",
    rest: "The stairs heal {power} more.",
    herbs: "Potions heal {power} more. Comes with one.",
    salamander: "Fire and blasts cannot hurt you. Comes with a firebomb.",
    grit: "Once, a killing blow leaves you with {power} health.",
    edge: "Your weapon does {power} more damage.",
    quick: "Your shove is ready {power} turns sooner.",
    spikes: "Your shove also does {power} damage.",
    momentum: "Whenever a monster dies, your shove is ready.",
    riposte: "After you step off a marked tile, your next blow does {power} more.",
    wick: "Your lantern holds {power} more turns, and is filled now.",
    softstep: "Sleeping monsters do not wake as you come near.",
    chart: "You know the plan of this floor and all below, and what lies in them.",
    juggler: "Two knives now, and another on each new floor.",
    satchel: "A firebomb, a bell and a mirror.",
    lunge: "A step straight at a monster also strikes it, if that brings it within reach.",
    ambush: "While you wait, you jab the first monster to step within reach, for at most {power}.",
    whirl: "Your shove throws back every monster beside you.",
    hook: "Your shove reaches {power} tiles in a line, and drags a monster to you dazed, or into a chasm between.",
    tether: "Your last knife, if it kills, falls where you can pick it up. Comes with one.",
    toll: "Each monster that a chasm or a collision kills in your sight heals you for {power}.",
    wall: "A monster shoved into it is hurt and dazed for longer.",
    rock: "As hard as any wall.",
    floor: "",
    corridor: "Only one monster fits, but there is no room to dodge.",
    door: "Walk through to open it. Nothing behind it can strike at once.",
    "open door": "A good place to meet a pack, and a bad one to meet an archer or a boar.",
    "locked door": "Step into it with this floor's key.",
    "stairs up": "There is no going back.",
    "stairs down": "Going down heals a little and tops up the lantern.",
    pillar: "Stops sight, arrows and charges.",
    chasm: "You will not step in. A monster that is shoved or led in is gone.",
    grass: "Blocks sight, so hunters lose you in it. It burns.",
    "shallow water": "Monsters lose a turn at each step in it. Fire and blasts do not reach it.",
    ash: "Grass grew here.",
    unknown: "You have not seen this place.",
  },
  ja: {
    rat: "噛みつきで{damage}ダメージ。群れで囲んでくるので、戸口で迎え撃とう。",
    hound:
      "2歩進むか、1歩進んで噛みつく（{damage}ダメージ）。2マス以内で止まらないこと。突き飛ばしも有効。",
    archer: "直線を狙い、最初に当たった者に{damage}ダメージ。矢をつがえる隙にジグザグに近づこう。",
    brute:
      "3マスを狙って叩きつける（{damage}ダメージ）。一歩下がってかわし、よろけた隙に反撃しよう。",
    boar: "直線を狙って突進する（{damage}ダメージ）。壁や穴を背にして、横にかわそう。",
    bloat:
      "近づくか傷つくとふくらみ、破裂して周囲に{damage}ダメージ。離れるか、敵の中へ突き飛ばそう。",
    thief: "道具を奪って逃げるが、ときどきつまずく。見失う前に倒せば、持ち物も手に入る。",
    beetle: "噛みつきで{damage}ダメージ。殻が刃をはじくので、突き飛ばしてひっくり返そう。",
    summoner: "輪を描いたマスに骸骨を呼び出す。本人を倒せば骸骨も崩れる。",
    bones: "{damage}ダメージの攻撃。呼び出した主が倒れると崩れる。",
    warden:
      "十字、周囲の順に{damage}ダメージの攻撃を放ち、骸骨を呼ぶ。同じ縦横の列を避けよう。突けば止まる。",
    shade: "壁を抜けて迫り、{damage}ダメージを与える。倒せないので、油か階段を探そう。",
    dagger: "正面に{damage}ダメージ。眠っている敵やひるんだ敵には{off_guard_damage}ダメージ。",
    spear:
      "直線2マスに{damage}ダメージ（眠り・ひるみには{off_guard_damage}）。隣の敵には{cramp}減るので、間合いを保とう。",
    axe: "周囲8マスに{damage}ダメージ。眠っている敵やひるんだ敵には{off_guard_damage}ダメージ。",
    potion: "体力を{power}回復する。",
    oil: "ランタンが{power}ターン長くもつ。",
    knife: "見えている敵1体に{power}ダメージ。ひるんでいないヨロイムシには通らない。",
    bomb: "敵とその周囲8マスに{power}ダメージを与えて燃やす。自分も巻きこまれる。",
    bell: "見えている敵すべてを{power}ターンひるませる。",
    mirror: "敵と場所を入れ替えてひるませる。狙われた攻撃の身代わりにもできる。番人には効かない。",
    key: "この階の鍵のかかった扉を開ける。",
    shrine: "上に立つと、3つの加護からひとつを選べる。",
    relic: "この冒険の目的。番人を倒すまで封印されている。",
    fire: "中でターンを終えると{damage}ダメージ。草に燃え広がる。",
    mark: "次のターン、ここに強力な攻撃が来る。敵にも当たる。",
    vigour: "体力の上限が{power}増える。",
    rest: "階段での回復量が{power}増える。",
    herbs: "回復薬の効果が{power}増える。回復薬1個つき。",
    salamander: "炎と爆発で傷つかない。火炎弾1個つき。",
    grit: "一度だけ、倒れても体力{power}で踏みとどまる。",
    edge: "武器のダメージが{power}増える。",
    quick: "突き飛ばしが{power}ターン早く回復する。",
    spikes: "突き飛ばしで{power}ダメージも与える。",
    momentum: "敵が倒れるたび、突き飛ばしがすぐ使える。",
    riposte: "狙われたマスからかわすと、次の一撃のダメージが{power}増える。",
    wick: "ランタンの容量が{power}増え、満タンになる。",
    softstep: "近づいても、眠っている敵が起きない。",
    chart: "この階から先の地形と落ちている物がすべて分かる。",
    juggler: "投げナイフを2本もらい、階を降りるたびに1本増える。",
    satchel: "火炎弾と鐘と鏡をひとつずつもらう。",
    lunge: "敵へまっすぐ踏み出して間合いに入ると、そのまま攻撃する。",
    ambush: "待っている間、最初に間合いに入った敵をすぐに突く。ダメージは最大{power}。",
    whirl: "突き飛ばしで、隣にいる敵すべてをはじき飛ばす。",
    hook: "突き飛ばしが直線{power}マスまで届き、離れた敵を引き寄せてひるませる。間に穴があれば落とせる。",
    tether: "最後の1本の投げナイフは、とどめを刺せば拾ってまた使える。ナイフ1本つき。",
    toll: "見えている敵が穴や激突で倒れるたび、体力が{power}回復する。",
    wall: "敵を叩きつけるとダメージを与え、長くひるませる。",
    rock: "壁と同じく硬い。",
    floor: "",
    corridor: "敵は1体ずつしか来ないが、横にはかわせない。",
    door: "進めば開く。開けた直後に襲われることはない。",
    "open door": "群れを迎え撃つのに向いているが、矢や突進はかわせない。",
    "locked door": "この階の鍵を持って進むと開く。",
    "stairs up": "もう戻れない。",
    "stairs down": "降りると体力が少し回復し、ランタンの油も増える。",
    pillar: "視線も矢も突進もさえぎる。",
    chasm: "自分から落ちることはない。敵を突き落とせば一撃。",
    grass: "視線をさえぎるので、敵をまける。燃えやすい。",
    "shallow water": "敵は一歩ごとに1ターン足を取られる。炎も爆発も届かない。",
    ash: "草むらの燃えた跡。",
    unknown: "まだ見ていない場所。",
  },
});

/**
 * @param {string} key
 * @param {Rules} rules
 */
export function aboutOf(key, { monsters, weapons, items, upgrades, fireDamage }) {
  const row = monsters[key] ?? weapons[key] ?? items[key] ?? upgrades[key];
  return about(/** @type {"rat"} */ (key), Object(row ?? { damage: fireDamage }));
}
