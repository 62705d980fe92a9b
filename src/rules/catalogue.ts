// Every built-in bet, in the language of a user's own. A new one is one more entry in `EXTRA`.

import { i18n } from '../text/i18n.ts';

/** The words are functions, so that JSON can have them in English. */
export interface Entry {
  name: () => string;
  /** Its payouts are those of the winning lines, in this order. */
  lines: string;
  /** When it wins, and when it pushes. */
  wins: () => string;
  /** What it pays, where there is more than one payout. */
  pays?: (payouts: readonly string[]) => string;
  /** Casinos print its pay table without the first payout, so a user may leave that out too. */
  firstPayoutImplied?: boolean;
}

const byCards: Entry['pays'] = ([two, three]) =>
  i18n._('Pays {two} to 1 on two cards and {three} to 1 on three.', { two, three });

function dragonBonus(hand: string): Pick<Entry, 'lines' | 'pays' | 'firstPayoutImplied'> {
  const margins = Object.entries({ 4: 1, 5: 2, 6: 4, 7: 6, 8: 10, 9: 30 });
  return {
    lines: [
      `winner:${hand},natural:${hand}/both,pays:1`,
      ...margins.map(([margin, payout]) => `winner:${hand},margin:${margin},pays:${payout}`),
      `winner:tie,natural:${hand}/both,push`,
    ].join(';'),
    pays: ([natural, ...others]) =>
      i18n._('Pays {natural} to 1 on a natural, and otherwise {payouts} to 1 by the margin.', {
        natural,
        payouts: others.join(' / '),
      }),
    firstPayoutImplied: true,
  };
}

/** On every table. Links, stored tables and JSON depend on these ids and on their order. */
export const STANDARD = {
  player: {
    name: () => i18n._('Player'),
    lines: 'winner:player,pays:1;winner:tie,push',
    wins: () => i18n._('Player wins. A tie pushes.'),
  },
  banker: {
    name: () => i18n._('Banker'),
    lines: 'winner:banker,pays:0.95;winner:tie,push',
    wins: () => i18n._('Banker wins. A tie pushes.'),
  },
  tie: {
    name: () => i18n._('Tie'),
    lines: 'winner:tie,pays:8',
    wins: () => i18n._('The totals are equal.'),
  },
  'player-pair': {
    name: () => i18n._('Player Pair'),
    lines: 'player-pair:rank/suited,pays:11',
    wins: () => i18n._('Player’s first two cards share a rank.'),
  },
  'banker-pair': {
    name: () => i18n._('Banker Pair'),
    lines: 'banker-pair:rank/suited,pays:11',
    wins: () => i18n._('Banker’s first two cards share a rank.'),
  },
  'either-pair': {
    name: () => i18n._('Either Pair'),
    lines: 'player-pair:none,banker-pair:none,lose;pays:5',
    wins: () => i18n._('Either hand starts with a pair.'),
  },
  'perfect-pair': {
    name: () => i18n._('Perfect Pair'),
    lines: 'player-pair:none/rank,banker-pair:none/rank,lose;pays:25',
    wins: () => i18n._('Either hand starts with a pair of one suit.'),
  },
  big: {
    name: () => i18n._('Big'),
    lines: 'cards:5/6,pays:0.54',
    wins: () => i18n._('Five or six cards are dealt.'),
  },
  small: {
    name: () => i18n._('Small'),
    lines: 'cards:4,pays:1.5',
    wins: () => i18n._('Four cards are dealt.'),
  },
  'dragon-bonus-player': {
    name: () => i18n._('Dragon Bonus Player'),
    ...dragonBonus('player'),
    wins: () =>
      i18n._('Player wins with a natural, or by a margin of 4 to 9. A tie of naturals pushes.'),
  },
  'dragon-bonus-banker': {
    name: () => i18n._('Dragon Bonus Banker'),
    ...dragonBonus('banker'),
    wins: () =>
      i18n._('Banker wins with a natural, or by a margin of 4 to 9. A tie of naturals pushes.'),
  },
  'banker-ez': {
    name: () => i18n._('Banker EZ'),
    lines: 'winner:banker,banker-total:7,banker-cards:3,push;winner:banker,pays:1;winner:tie,push',
    wins: () => i18n._('Banker wins. A win with a three-card 7 pushes, and so does a tie.'),
  },
  'dragon-7': {
    name: () => i18n._('Dragon 7'),
    lines: 'winner:banker,banker-total:7,banker-cards:3,pays:40',
    wins: () => i18n._('Banker wins with a three-card 7.'),
  },
  'panda-8': {
    name: () => i18n._('Panda 8'),
    lines: 'winner:player,player-total:8,player-cards:3,pays:25',
    wins: () => i18n._('Player wins with a three-card 8.'),
  },
  'banker-no-commission': {
    name: () => i18n._('Banker No Commission'),
    lines:
      'winner:banker,banker-total:0-5/7-9,pays:1;winner:banker,banker-total:6,pays:0.5;' +
      'winner:tie,push',
    wins: () => i18n._('Banker wins. A tie pushes.'),
    pays: ([payout, six]) => i18n._('Pays {payout} to 1, or {six} to 1 on a 6.', { payout, six }),
  },
  'lucky-6': {
    name: () => i18n._('Lucky 6'),
    lines:
      'winner:banker,banker-total:6,banker-cards:2,pays:12;' +
      'winner:banker,banker-total:6,banker-cards:3,pays:20',
    wins: () => i18n._('Banker wins with a 6.'),
    pays: byCards,
  },
} satisfies Record<string, Entry>;

/** On the table only when a user names them. */
export const EXTRA = {
  'big-tiger': {
    name: () => i18n._('Big Tiger'),
    lines: 'winner:banker,banker-total:6,banker-cards:3,pays:50',
    wins: () => i18n._('Banker wins with a three-card 6.'),
  },
  'small-tiger': {
    name: () => i18n._('Small Tiger'),
    lines: 'winner:banker,banker-total:6,banker-cards:2,pays:22',
    wins: () => i18n._('Banker wins with a two-card 6.'),
  },
  'lucky-7': {
    name: () => i18n._('Lucky 7'),
    lines:
      'winner:player,player-total:7,player-cards:2,pays:6;' +
      'winner:player,player-total:7,player-cards:3,pays:15',
    wins: () => i18n._('Player wins with a 7.'),
    pays: byCards,
  },
  'super-lucky-7': {
    name: () => i18n._('Super Lucky 7'),
    lines:
      'player-total:7,banker-total:6,cards:4,pays:30;' +
      'player-total:7,banker-total:6,cards:5,pays:40;' +
      'player-total:7,banker-total:6,cards:6,pays:100',
    wins: () => i18n._('Player’s 7 beats Banker’s 6.'),
    pays: ([four, five, six]) =>
      i18n._('Pays {four}, {five} or {six} to 1 on four, five or six cards.', { four, five, six }),
  },
  'bad-beat': {
    name: () => i18n._('Bad Beat'),
    lines: 'natural:both,margin:1,pays:50',
    wins: () => i18n._('A natural 9 beats a natural 8.'),
  },
  'both-8-or-9': {
    name: () => i18n._('Both 8 or 9'),
    lines: 'player-total:8/9,banker-total:8/9,pays:20',
    wins: () => i18n._('Both hands end on 8 or 9.'),
  },
} satisfies Record<string, Entry>;
