import {
  type Final,
  finalOfCode,
  FINALS,
  type Pairing,
  pairingOfCode,
  PAIRINGS,
} from './finals.ts';

export const MAIN_BETS = ['player', 'banker', 'tie'] as const;
export const BET_IDS = [
  ...MAIN_BETS,
  'player-pair',
  'banker-pair',
  'either-pair',
  'perfect-pair',
  'big',
  'small',
  'dragon-bonus-player',
  'dragon-bonus-banker',
  'banker-ez',
  'dragon-7',
  'panda-8',
  'banker-no-commission',
  'lucky-6',
] as const;
export type BetId = (typeof BET_IDS)[number];

export interface PayRules {
  /** Percent taken from Banker wins. */
  commission: number;
  /** What Tie pays for each unit staked. */
  tiePays: number;
}

export const USUAL_PAY: PayRules = { commission: 5, tiePays: 8 };

/** A bet's pay is the bettor's gain for each unit staked: −1 for a loss and 0 for a push. */
export type Bet = { id: string; name: string; description: string } & (
  | { on: 'finals'; pay: (final: Final) => number }
  | { on: 'pairings'; pay: (pairing: Pairing) => number }
);

const LOSE = -1;
const PUSH = 0;

type Side = 'player' | 'banker';

function onFinal(id: BetId, name: string, description: string, pay: (final: Final) => number): Bet {
  return { id, name, description, on: 'finals', pay };
}

/** A bet that a hand wins, which pushes on a tie. */
function onHand(side: Side, pay: (final: Final) => number): (final: Final) => number {
  return (final) => {
    if (final.winner === 'tie') return PUSH;
    return final.winner === side ? pay(final) : LOSE;
  };
}

function onPair(
  id: BetId,
  name: string,
  when: string,
  odds: number,
  wins: (pairing: Pairing) => boolean,
): Bet {
  const description = `${when} Pays ${odds} to 1.`;
  return { id, name, description, on: 'pairings', pay: (pairing) => (wins(pairing) ? odds : LOSE) };
}

function winOrLose(
  id: BetId,
  name: string,
  when: string,
  odds: number,
  wins: (final: Final) => boolean,
): Bet {
  return onFinal(id, name, `${when} Pays ${odds} to 1.`, (final) => (wins(final) ? odds : LOSE));
}

function winsWithThreeCards(final: Final, side: Side, total: number): boolean {
  return final.winner === side && final[side].cards === 3 && final[side].total === total;
}

const DRAGON_BONUS_BY_MARGIN = [LOSE, LOSE, LOSE, LOSE, 1, 2, 4, 6, 10, 30];

function dragonBonus(side: Side, name: string): Bet {
  return onFinal(
    `dragon-bonus-${side}`,
    `Dragon Bonus ${name}`,
    `${name} wins with a natural (1 to 1), or without one by 4, 5, 6, 7, 8 or 9 points ` +
      '(1, 2, 4, 6, 10 or 30 to 1). A tie of naturals pushes.',
    (final) => {
      if (final.winner === 'tie') return final[side].natural ? PUSH : LOSE;
      if (final.winner !== side) return LOSE;
      const margin = Math.abs(final.player.total - final.banker.total);
      return final[side].natural ? 1 : DRAGON_BONUS_BY_MARGIN[margin];
    },
  );
}

/** All sixteen bets, in the order of `BET_IDS`. */
export function betsFor({ commission, tiePays }: PayRules): Bet[] {
  const isSmall = (final: Final): boolean => final.player.cards + final.banker.cards === 4;
  const isDragon = (final: Final): boolean => winsWithThreeCards(final, 'banker', 7);
  // prettier-ignore
  return [
    onFinal('player', 'Player', 'Player wins. Pays 1 to 1, and a tie pushes.',
      onHand('player', () => 1)),
    onFinal('banker', 'Banker',
      `Banker wins. Pays 1 to 1 less ${commission}% commission, and a tie pushes.`,
      onHand('banker', () => Math.round(10_000 - 100 * commission) / 10_000)),
    winOrLose('tie', 'Tie', 'The totals are equal.', tiePays,
      (final) => final.winner === 'tie'),
    onPair('player-pair', 'Player Pair', 'Player’s first two cards share a rank.', 11,
      ({ player }) => player !== 'none'),
    onPair('banker-pair', 'Banker Pair', 'Banker’s first two cards share a rank.', 11,
      ({ banker }) => banker !== 'none'),
    onPair('either-pair', 'Either Pair', 'Either hand starts with a pair.', 5,
      ({ player, banker }) => player !== 'none' || banker !== 'none'),
    onPair('perfect-pair', 'Perfect Pair', 'Either hand starts with a pair of one suit.', 25,
      ({ player, banker }) => player === 'perfect' || banker === 'perfect'),
    winOrLose('big', 'Big', 'Five or six cards are dealt.', 0.54,
      (final) => !isSmall(final)),
    winOrLose('small', 'Small', 'Four cards are dealt.', 1.5, isSmall),
    dragonBonus('player', 'Player'),
    dragonBonus('banker', 'Banker'),
    onFinal('banker-ez', 'Banker EZ',
      'Banker wins. Pays 1 to 1; a winning three-card 7 pushes, as does a tie.',
      onHand('banker', (final) => (isDragon(final) ? PUSH : 1))),
    winOrLose('dragon-7', 'Dragon 7', 'Banker wins with a three-card 7.', 40, isDragon),
    winOrLose('panda-8', 'Panda 8', 'Player wins with a three-card 8.', 25,
      (final) => winsWithThreeCards(final, 'player', 8)),
    onFinal('banker-no-commission', 'Banker No Commission',
      'Banker wins. Pays 1 to 1, or half that on a 6, and a tie pushes.',
      onHand('banker', ({ banker }) => (banker.total === 6 ? 0.5 : 1))),
    onFinal('lucky-6', 'Lucky 6',
      'Banker wins with a 6. Pays 12 to 1 on two cards and 20 to 1 on three.',
      ({ winner, banker }) => {
        if (winner !== 'banker' || banker.total !== 6) return LOSE;
        return banker.cards === 2 ? 12 : 20;
      }),
  ];
}

/** What a bet pays on the coup with this code. */
export function payOn(bet: Bet, code: number): number {
  return bet.on === 'finals'
    ? bet.pay(FINALS[finalOfCode(code)])
    : bet.pay(PAIRINGS[pairingOfCode(code)]);
}
