/**
 * The words that are read, whatever the page's language. To read another language, add it here.
 * Write them in lower case and without accents, with spaces between them.
 */
export interface Words {
  B: string;
  P: string;
  T: string;
  /** May follow a result, as in "Banker wins". */
  wins?: string;
  /** May come before a result, as in "gana la banca". */
  before?: string;
  /** In headings. */
  winner?: string;
  shoe?: string;
  coup?: string;
  table?: string;
  time?: string;
  cards?: string;
  points?: string;
  /** These head a column that holds Banker and Player without being the winner. */
  bet?: string;
  /** These head a column of counts, or start a line of totals. */
  count?: string;
  /** How a bet went. */
  won?: string;
  lost?: string;
  pair?: string;
}

export const LANGUAGES: Record<string, Words> = {
  en: {
    B: 'b banker bank banco',
    P: 'p player punto',
    T: 't tie tied draw',
    wins: 'wins win won',
    winner: 'winner winners winning won win wins result results outcome outcomes',
    shoe: 'shoe shoes batch',
    coup: 'coup coups round rounds game games deal deals trial trials',
    table: 'table tbl room pit studio',
    time: 'time timestamp ts date datetime hour when created settled started ended',
    cards: 'card cards c rank ranks draw draws drawn extra',
    points: 'total totals tot score scores point points pts value values val sum final',
    bet:
      'bet bets betting wager wagers wagered stake staked backed backing pick picks picked guess ' +
      'selection guessed predict predicted prediction predictions forecast choice chose chosen expected ' +
      'previous prev last next history pattern natural naturals loser losers losing',
    count:
      'count counts total totals subtotal sum summary tally frequency freq times observed ' +
      'percent percentage share rate probability average overall',
    won: 'w win wins won yes true',
    lost: 'l loss lose loses lost no false',
    pair: 'pair pairs',
  },
  es: {
    B: 'banca banquero',
    P: 'jugador',
    T: 'empate',
    wins: 'gana',
    before: 'gana el la',
    winner: 'resultado resultados ganador',
    shoe: 'zapato',
    coup: 'ronda jugada partida',
    table: 'mesa sala',
    time: 'hora fecha',
    cards: 'carta cartas',
    points: 'puntos',
    bet: 'apuesta',
    count: 'totales recuento frecuencia veces victorias',
    won: 'ganada ganado gano',
    lost: 'perdida perdido perdio',
    pair: 'par pareja',
  },
  fr: {
    B: 'banque banquier',
    P: 'ponte joueur',
    T: 'egalite',
    wins: 'gagne',
    before: 'le la',
    winner: 'resultat resultats gagnant vainqueur',
    shoe: 'sabot',
    coup: 'donne partie',
    table: 'salle',
    time: 'heure horodatage',
    cards: 'carte cartes',
    bet: 'mise pari',
    count: 'totaux effectif frequence fois victoires',
    won: 'gagne',
    lost: 'perdu',
    pair: 'paire',
  },
  zh: {
    B: '庄 莊 庄家 莊家',
    P: '闲 閒 閑 闲家 閒家 閑家',
    T: '和 和局 平局 打和',
    wins: '赢 贏 胜 勝',
    winner: '结果 結果 赢家 贏家 胜方 勝方',
    shoe: '靴 牌靴 靴数 靴數 靴次',
    coup: '局 局数 局數 局次',
    table: '桌 台 檯 枱 桌子 赌桌 賭桌 房间 房間',
    time: '时间 時間 日期',
    cards: '牌 手牌',
    points: '点 點 点数 點數',
    bet: '下注 投注',
    count: '合计 合計 总计 總計 总数 總數 次数 次數 统计 統計',
    won: '赢 贏',
    lost: '输 輸',
    pair: '对 對 对子 對子',
  },
  ja: {
    B: 'バンカー',
    P: 'プレイヤー プレーヤー',
    T: 'タイ 引き分け',
    winner: '勝者',
    table: 'テーブル',
  },
  ko: {
    B: '뱅커',
    P: '플레이어',
    T: '타이 무승부',
    winner: '결과 승자',
    coup: '회차',
    table: '테이블',
    time: '시간',
  },
};

/** The words of some kinds in every language, longest first, as a pattern's alternatives. */
export function wordsFor(...kinds: (keyof Words)[]): string[] {
  return Object.values(LANGUAGES)
    .flatMap((words) => kinds.flatMap((kind) => words[kind]?.split(' ') ?? []))
    .sort((a, b) => b.length - a.length);
}

/** Matches one whole word: any of these kinds, or of the further alternatives. */
export function anyOf(kinds: (keyof Words)[], ...more: string[]): RegExp {
  return new RegExp(`^(?:${[...wordsFor(...kinds), ...more].join('|')})$`);
}
