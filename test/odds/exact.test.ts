import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exactCounts, outcomeWays } from '../../src/exact/counts.ts';
import { spreadOf } from '../../src/exact/spread.ts';
import { breakdownOf } from '../../src/odds/breakdown.ts';
import { conditionsFor } from '../../src/odds/describe.ts';
import { lineChances, madeFair, NEARLY_FAIR } from '../../src/odds/design.ts';
import { edgesByDecks, removalEffects, withRemoved } from '../../src/odds/what-if.ts';
import { tableWorth } from '../../src/odds/worth.ts';
import { cellsOf, drawsIn, flipped, mirrored } from '../../src/rules/cells.ts';
import { PUNTO_BANCO } from '../../src/rules/drawing.ts';
import { conditionsInWords, customBet } from '../../src/rules/custom-bet.ts';
import { FINALS } from '../../src/rules/finals.ts';
import { removeSetting } from '../../src/settings/removal.ts';
import { referenceEngine } from '../../src/simulation/reference-engine.ts';
import { goodnessOfFit } from '../support/chi-square.ts';
import { edgeMeasure } from '../../src/stats/measure.ts';
import { kernel } from '../support/engines.ts';
import { anyLines, anyNextCoup, variant } from './games.ts';

const usual = variant();
const counts = exactCounts(usual.game);
const sum = (values) => values.reduce((a, b) => a + b);
const shareOf = ({ finals }, weight) =>
  sum(FINALS.map((final, index) => finals[index] * weight(final))) / sum(finals);

test('kernel, reference engine and exact calculator agree on any shoe and table', () => {
  fc.assert(
    fc.property(anyNextCoup, fc.string(), (changes, seed) => {
      const game = { ...usual.game, ...changes };
      const few = { firstShoe: 1, shoes: 3 };
      const dealer = kernel.dealer(game, seed);
      expect(dealer.tally(few)).toEqual(referenceEngine.dealer(game, seed).tally(few));
      const dealt = dealer.tally({ firstShoe: 1, shoes: 10_000 });
      const exact = exactCounts(game);
      for (const on of ['finals', 'pairings']) {
        const { statistic, degreesOfFreedom, p } = goodnessOfFit(dealt[on], exact[on]);
        expect(statistic).toBeLessThan(Infinity);
        if (degreesOfFreedom > 0) expect(p).toBeGreaterThan(1e-5);
      }
    }),
    { numRuns: 30 },
  );
});

test('a table that comes again as another object is not worked out again', () => {
  expect(spreadOf(structuredClone(PUNTO_BANCO))).toBe(spreadOf(structuredClone(PUNTO_BANCO)));
});

describe('where an edge comes from', () => {
  test('Banker with eight decks', () => {
    const { results, deals, exact, fairFactor, coupsToTell } = breakdownOf(
      usual.bet('banker'),
      counts,
    );
    expect(results.map(({ pay, ways }) => [pay, ways])).toEqual([
      [0.95, 2292252566437888n],
      [0, 475627426473216n],
      [-1, 2230518282592256n],
    ]);
    expect(deals).toBe(4998398275503360n);
    expect(exact.sd).toBeCloseTo(0.927372, 6);
    expect(0.95 * fairFactor).toBeCloseTo(2230518282592256 / 2292252566437888, 12);
    expect(coupsToTell.half / ((1.959964 * 0.927372) / 0.010579) ** 2).toBeCloseTo(1, 3);
    expect(coupsToTell.most / coupsToTell.half).toBeCloseTo(2.043, 3);
  });

  test('the parts add up for every bet, past 2^53 ways too', () => {
    const { game, bets } = variant({ decks: '12', remove: '5' });
    for (const bet of bets) {
      const { results, deals, cards, exact } = breakdownOf(bet, exactCounts(game));
      expect(deals).toBe(
        [623n, 622n, 621n, 620n, 619n, 618n].slice(0, cards).reduce((a, b) => a * b),
      );
      expect(sum(results.map(({ contribution }) => contribution))).toBeCloseTo(exact.mean, 14);
    }
  });

  test('a bet that cannot win has no fair payout, and a fair bet no edge to find', () => {
    const oneDeck = variant({ decks: '1' });
    expect(breakdownOf(oneDeck.bet('perfect-pair'), exactCounts(oneDeck.game))).toMatchObject({
      fairFactor: null,
      coupsToTell: { half: 1 },
    });
    const even = exactCounts({ ...usual.game, drawing: mirrored(PUNTO_BANCO) });
    expect(breakdownOf(usual.bet('player'), even)).toMatchObject({
      fairFactor: 1,
      coupsToTell: null,
    });
  });

  test.each([
    ['banker', 0, 'the result is Tie'],
    ['small', 1.5, 'the coup uses 4 cards'],
    ['lucky-6', 20, 'the result is Banker and Banker’s total is 6 and Banker has 3 cards'],
    ['dragon-7', -1, ''],
    [
      'dragon-bonus-player',
      1,
      'the result is Player and Player’s total is 8 or 9 and the coup uses 4 cards | the result is Player and the margin is 4',
    ],
    ['player-pair', 11, 'Player starts with a pair of two suits or a pair of one suit'],
  ])('%s pays %d when "%s"', (id, pay, words) => {
    expect(conditionsFor(usual.bet(id), pay).map(conditionsInWords).join(' | ')).toBe(words);
  });
});

describe('the shoe', () => {
  const measures = ['banker', 'tie'].map((id) => edgeMeasure(usual.bet(id)));

  test('removing a card from eight decks has the published effects', () => {
    // The bettor's gain in units of 10^-5, from ace to nine, and then for the four ranks worth 0.
    const published = [
      [4.4, 5.21, 6.49, 11.57, -8.27, -11.32, -8.27, -5.02, -2.31, ...Array(4).fill(1.88)],
      [
        12.93,
        -23.93,
        -21.42,
        -29.24,
        -26.44,
        -115.95,
        -109.14,
        65.43,
        42.6,
        ...Array(4).fill(51.29),
      ],
    ];
    removalEffects(usual.game, measures).forEach(({ gains }, rank) => {
      for (const bet of [0, 1])
        expect(Math.abs(1e5 * gains[bet] - published[bet][rank])).toBeLessThan(0.02);
    });
  });

  test('a card that is gone, or one of the last six, cannot be removed', () => {
    const spare = (texts) =>
      removalEffects(variant(texts).game, measures).filter(({ gains }) => gains);
    expect(spare({ remove: '5x32' }).map(({ rank }) => rank)).not.toContain('5');
    expect(
      spare({ decks: '1', remove: `A,A,${[...'23456789TJQ'].map((rank) => `${rank}x4`)}` }),
    ).toEqual([]);
  });

  test('edges by the number of decks', () => {
    const rows = edgesByDecks(PUNTO_BANCO, measures);
    const percents = (decks) =>
      rows.find((row) => row.decks === decks).edges.map((edge) => (100 * edge).toFixed(4));
    expect([1, 6, 'infinite'].map(percents)).toEqual([
      ['1.0117', '15.7461'],
      ['1.0558', '14.4382'],
      ['1.0640', '14.1170'],
    ]);
  });

  test('a rank’s slider keeps the cards that were named with a suit', () => {
    const after = (copies) =>
      removeSetting.format(withRemoved(removeSetting.parse('K,5,5H'), '5', copies));
    expect([4, 1, 0].map(after)).toEqual(['5H,5x3,K', '5H,K', 'K']);
  });
});

describe('the drawing table', () => {
  const cells = cellsOf(PUNTO_BANCO).flat();
  const bankerLead = (game) =>
    shareOf(exactCounts(game), ({ player, banker }) => Math.sign(banker.total - player.total));

  test('changing a cell moves the odds by just what the cell is said to be worth', () => {
    fc.assert(
      fc.property(anyNextCoup, fc.constantFrom(...cells.slice(0, 8), ...cells), (game, cell) => {
        const { reached, draw, stand } = tableWorth(game)(cell);
        const sign = (cell.hand === 'banker') === drawsIn(game.drawing, cell) ? -1 : 1;
        const after = bankerLead({ ...game, drawing: flipped(game.drawing, cell) });
        expect(after - bankerLead(game)).toBeCloseTo(sign * reached * (draw - stand), 12);
      }),
      { numRuns: 40 },
    );
  });

  test('every coup without a natural reaches one cell for each hand', () => {
    fc.assert(
      fc.property(anyNextCoup, (game) => {
        const worthOf = tableWorth(game);
        const exact = exactCounts(game);
        const played = ({ player, banker }) => Number(!player.natural && !banker.natural);
        for (const [hand, other] of [
          ['player', 'banker'],
          ['banker', 'player'],
        ]) {
          const own = cells.filter((cell) => cell.hand === hand);
          const worth = (cell) =>
            worthOf(cell).reached * worthOf(cell)[drawsIn(game.drawing, cell) ? 'draw' : 'stand'];
          const lead = (final) => played(final) * Math.sign(final[hand].total - final[other].total);
          expect(sum(own.map((cell) => worthOf(cell).reached))).toBeCloseTo(
            shareOf(exact, played),
            12,
          );
          expect(sum(own.map(worth))).toBeCloseTo(shareOf(exact, lead), 12);
        }
      }),
      { numRuns: 15 },
    );
  });

  test('with Player’s rule, Banker wins exactly as often', () => {
    fc.assert(
      fc.property(anyNextCoup, (game) => {
        const ways = outcomeWays(exactCounts({ ...game, drawing: mirrored(game.drawing) }));
        expect(ways.banker).toBe(ways.player);
      }),
      { numRuns: 10 },
    );
  });
});

describe('designing a bet', () => {
  test('a line has the coups that no earlier line took', () => {
    const { customBet: lines } = variant({
      'custom-bet': 'winner:tie,push;winner:banker/tie,pays:1;margin:0,lose',
    }).values;
    const { each, none } = lineChances(lines, counts);
    expect([...each, none].map((chance) => chance.toFixed(6))).toEqual([
      '0.095156',
      '0.458597',
      '0.000000',
      '0.446247',
    ]);
  });

  test('Tie is fair at 9.5091 to 1, and a sure win never', () => {
    expect(madeFair([{ when: { winner: ['tie'] }, pay: 8 }], counts)[0].pay).toBe(9.5091);
    expect(madeFair([{ when: {}, pay: 8 }], counts)).toBeUndefined();
  });

  test('any bet that is made fair is fair', () => {
    fc.assert(
      fc.property(anyLines, (lines) => {
        const fair = madeFair(lines, counts);
        fc.pre(fair !== undefined);
        expect(Math.abs(breakdownOf(customBet('', fair), counts).exact.mean)).toBeLessThan(
          NEARLY_FAIR,
        );
      }),
    );
  });
});
