// What a column's heading says about it. Its cells must agree before it is believed.

import type { Side } from '../audit.ts';
import { plain, remembering } from '../words.ts';

export type Heading =
  | { role: 'winner' | 'bet' | 'shoe' | 'coup' | 'seat' | 'tie' | 'other' }
  /** `place` is the card's number in the hand, where the heading gives one. */
  | { role: 'cards'; side: Side; place?: number; says: 'cards' | 'total' | 'either' };

function anyOf(words: string): RegExp {
  return new RegExp(`^(${words.replaceAll(' ', '|')})$`);
}

const PLAYER = anyOf('players? p pl pc punto joueur jugador [闲閒閑]家?');
const BANKER = anyOf('bankers? b bk bc bank banco banca banque banquier dealers? [庄莊]家?');
const TIE = anyOf('ties? t egalite 和局?');
const CARDS = anyOf('cards? c cartes? cartas? ranks? draws? drawn extra 手?牌');
const TOTAL = anyOf('totals? tot scores? points? pts values? val sum final [点點][数數]?');
const FILLER = anyOf('hands? main s no nr num number id index of the st nd rd wins? 第 [张張号號]');
const WINNER = anyOf(
  'winners? winning won wins? results? outcomes? resultats? resultados? gagnant vainqueur ganador ' +
    '[结結]果 [赢贏]家 [胜勝]方',
);
/** These hold Banker and Player too, without being the winner. */
const BET = anyOf(
  'bets? betting wager(s|ed)? staked? backed backing pick(s|ed)? guess(ed)? predict(ed|ions?)? ' +
    'forecast choice chosen? expected previous prev last next pairs? naturals? losers? losing ' +
    'mise pari apuesta [下投]注',
);
const SHOE = anyOf('shoes? sabot zapato batch 牌?靴[数數次]?');
const COUP = anyOf('coups? rounds? games? deals? trials? 局[数數次]?');
const ORDINALS = ['first|一', 'second|二', 'third|三'].map(anyOf);

const CHINESE_WORD =
  '[闲閒閑庄莊]家?|和局?|[结結]果|[赢贏]家|[胜勝]方|[下投]注|[点點][数數]?|牌?靴[数數次]?|局[数數次]?|手牌';
const WORD = new RegExp(`${CHINESE_WORD}|\\p{sc=Han}|[^\\P{L}\\p{sc=Han}]+|\\d+`, 'gu');
const LONGEST_HEADING = 80;

export function wordsOf(heading: string): string[] {
  const spaced = heading.slice(0, LONGEST_HEADING).replace(/([a-z])([A-Z])/g, '$1 $2');
  const joined = /\b(player|banker|shoe|[pb](?=card|hand|total))(?=[a-z]{2})/g;
  return plain(spaced).replace(joined, '$1 ').match(WORD) ?? [];
}

function placeOf(word: string): number {
  return /^\d$/.test(word) ? Number(word) : ORDINALS.findIndex((name) => name.test(word)) + 1 || -1;
}

function cardsHeading(words: string[]): Heading | undefined {
  const at = words.findIndex((word) => PLAYER.test(word) || BANKER.test(word));
  if (at < 0) return undefined;
  const rest = words.filter((word, index) => index !== at && !FILLER.test(word));
  if (!rest.every((word) => CARDS.test(word) || TOTAL.test(word) || placeOf(word) >= 0)) {
    return undefined;
  }
  const drawn = rest.some((word) => /^(draw|extra)/.test(word)) ? 3 : undefined;
  const place = rest.map(placeOf).find((number) => number >= 0) ?? drawn;
  let says: 'cards' | 'total' | 'either' = 'either';
  if (rest.some((word) => TOTAL.test(word))) says = 'total';
  if (place !== undefined || rest.some((word) => CARDS.test(word))) says = 'cards';
  return { role: 'cards', side: PLAYER.test(words[at]) ? 'player' : 'banker', place, says };
}

export const headingOf = remembering((text): Heading => {
  // A remark in brackets, as in "Winner (B/P/T)", is no part of the name.
  const words = wordsOf(text.replace(/(?<=\S) ?\([^()]{2,40}\)/, ''));
  const cards = cardsHeading(words);
  if (cards) return cards;
  const core = words.filter((word) => !FILLER.test(word));
  const is = (name: RegExp): boolean => core.length === 1 && name.test(core[0]);
  if (is(SHOE)) return { role: 'shoe' };
  if (is(COUP)) return { role: 'coup' };
  if (is(TIE)) return { role: 'tie' };
  if (is(/^seat$/)) return { role: 'seat' };
  if (words.some((word) => BET.test(word))) return { role: 'bet' };
  if (words.some((word) => WINNER.test(word))) return { role: 'winner' };
  return { role: core.length === 0 && text.trim() !== '' ? 'coup' : 'other' };
});

/** The number of a line such as "Shoe 3", which starts a shoe. */
export function shoeMarker(plainText: string): string | undefined {
  const match =
    /^\W{0,20}(?:(?:shoe|sabot|靴)(?:\W{0,3}(?:no|number))?[\W_]{0,3}(\d+)|第 ?(\S{1,6}?) ?靴|new shoe)\W*$/u.exec(
      plainText,
    );
  return match && !/\p{sc=Han}/u.test(plainText.replace(/^.*?靴/, ''))
    ? (match[1] ?? match[2] ?? '')
    : undefined;
}
