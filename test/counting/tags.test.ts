import fc from 'fast-check';
import { expect, test } from 'vitest';
import { riskOf } from '../../src/counting/earnings.ts';
import { countingJobs } from '../../src/counting/jobs.ts';
import { levelTallyOf } from '../../src/counting/level-tally.ts';
import { countReport } from '../../src/counting/report.ts';
import { countSchema, formatTags, parseTags, tagSettings } from '../../src/counting/settings.ts';
import { countWithTags } from '../../src/counting/tag-count.ts';
import { shiftFor } from '../../src/counting/tag-results.ts';
import { correlationOf, deckTotal, effectsOf, planOf } from '../../src/counting/tags.ts';
import { earningsInWords } from '../../src/counting/wording.ts';
import { dealShoe } from '../../src/reference/shoe.ts';
import { catalogueBet, payOn, USUAL_PAY } from '../../src/rules/bets.ts';
import { valueOf } from '../../src/rules/cards.ts';
import { sizeOf } from '../../src/rules/composition.ts';
import { codeOf } from '../../src/rules/finals.ts';
import { readSettings } from '../../src/settings/schema.ts';
import { Refusal } from '../../src/settings/setting.ts';
import { referenceEngine } from '../../src/simulation/reference-engine.ts';
import { anyComposition, anyDrawingTable } from '../support/cards.ts';
import { gameWith, kernel, localPool, neverAborted } from '../support/engines.ts';
import { PUBLISHED } from './published.ts';

const sum = (values) => values.reduce((a, b) => a + b, 0);
const betOf = (id) => catalogueBet(id, USUAL_PAY);
const tagsUpTo = (most) =>
  fc.array(fc.integer({ min: -most, max: most }), { minLength: 10, maxLength: 10 });
const anyTags = fc.oneof(
  tagsUpTo(2),
  tagsUpTo(20),
  fc.constantFrom(20, -20).map((tag) => Array(10).fill(tag)),
);
const anyTrigger = fc.oneof(
  fc.integer({ min: -9, max: 9 }),
  fc.integer({ min: -1e5, max: 1e5 }).map((n) => n / 100),
);

function count(texts, poolOptions = {}) {
  const { values, problems } = readSettings(countSchema, { seed: '7b', ...texts });
  expect(problems).toEqual([]);
  return countReport(localPool(countingJobs, poolOptions), values, neverAborted);
}

const problemWith = (texts) =>
  readSettings(countSchema, texts).problems[0].message(({ name }) => name);

test('the kernel and its plain twin agree on any game, tags and trigger', () => {
  const anyGame = fc
    .record({
      composition: fc.oneof(
        anyComposition(23),
        anyComposition(23, 1),
        fc.constant(Array(52).fill(12)),
      ),
      drawing: anyDrawingTable,
      burn: fc.boolean(),
      oneMore: fc.boolean(),
    })
    .chain((game) => {
      const min = game.oneMore ? 11 : 5;
      const any = fc.integer({ min, max: Math.max(min, sizeOf(game.composition) - 12) });
      return fc.oneof(fc.constant(min), any).map((cut) => ({ ...game, cut, deal: 'cut' }));
    });
  const anyCount = fc.record({
    game: anyGame,
    seed: fc.string(),
    tags: anyTags,
    shift: anyTrigger.map(shiftFor),
  });
  fc.assert(
    fc.property(anyCount, fc.integer({ min: 1, max: 35 }), (counted, shoes) => {
      const [fast, plain] = [kernel, referenceEngine].map((engine) =>
        levelTallyOf(engine, counted)(3, shoes),
      );
      expect(fast.findIndex((times, place) => times !== plain[place])).toBe(-1);
      expect(sum(fast)).toBe(
        2 * kernel.dealer(counted.game, counted.seed).tally({ firstShoe: 3, shoes }).coups,
      );
    }),
    { numRuns: 120 },
  );
});

test.each([
  ['dragon-7', 4],
  ['either-pair', -2],
  ['banker', 1.25],
  ['lucky-6', -70.5],
])(
  '%s from a true count of %d earns what a person following the shoes would',
  async (id, trigger) => {
    const written = '0,0,0,-1,-1,-1,-1,2,2,0';
    const tags = parseTags(written);
    const game = gameWith();
    const bet = betOf(id);
    const shoes = Array.from({ length: 300 }, (_, index) => {
      const { cards, coups } = dealShoe(game, '7b', index + 1);
      const seen = [cards[0]];
      const pays = coups.flatMap((coup) => {
        const running = sum(seen.map((card) => tags[valueOf(card)]));
        const staked = running * 52 >= trigger * (cards.length - seen.length);
        seen.push(...coup.player, ...coup.banker);
        return staked ? payOn(bet, codeOf(coup)) : [];
      });
      return { coups: coups.length, pays };
    });
    const coups = sum(shoes.map((shoe) => shoe.coups));
    const pays = shoes.flatMap((shoe) => shoe.pays);
    const mean = sum(pays) / coups;
    const residuals = shoes.map((shoe) => (sum(shoe.pays) - mean * shoe.coups) ** 2);
    const standardError = Math.sqrt((sum(residuals) * 300) / 299) / coups;

    const report = await count({ bet: id, tags: written, trigger: String(trigger), shoes: '300' });
    expect(report).toMatchObject({ coups, trigger, frequency: pays.length / coups });
    expect(report.gainPerBet).toBeCloseTo(sum(pays) / pays.length, 10);
    expect(report.gainPer100).toBeCloseTo(100 * mean, 9);
    expect((report.interval.high - report.gainPer100) / 100 / standardError).toBeCloseTo(1.968, 2);
    expect(report.sdPer100 ** 2 / 100).toBeCloseTo(
      sum(pays.map((pay) => pay ** 2)) / coups - mean ** 2,
      9,
    );
  },
);

test.each(PUBLISHED)(
  '$flags.bet gives the published figures',
  async ({ flags, frequency, gainPerBet, gainPer100 }) => {
    const report = await count({ ...flags, shoes: '250k' });
    const inErrors = (value, { low, high }) =>
      Math.abs(value - (low + high) / 2) / ((high - low) / 3.92);
    expect(Math.abs(report.frequency / frequency - 1)).toBeLessThan(0.015);
    expect(inErrors(gainPerBet, report.gainPerBetInterval)).toBeLessThan(3);
    expect(inErrors(gainPer100, report.interval)).toBeLessThan(3);
    expect(report.interval.low).toBeGreaterThan(0);

    const above = report.trueCounts.filter(({ trueCount }) => trueCount >= report.trigger);
    expect(-100 * sum(above.map((each) => each.frequency * each.edge))).toBeCloseTo(
      report.gainPer100,
      2,
    );
  },
);

test('the workers, the engine and a pause change nothing', async () => {
  const texts = { decks: '1', shoes: '1001', bet: 'banker' };
  expect(await count(texts, { size: 3, kernel: null })).toEqual(await count(texts, { size: 1 }));

  const tags = parseTags('1,1,1,1,-1,-1,-1,-1,0,0');
  const plan = {
    game: gameWith(),
    seed: 'a',
    tags,
    shift: 0,
    shoes: 100,
    bets: [betOf('banker').lines, betOf('player-pair').lines],
  };
  const steps = async (from) => {
    const all = [];
    for await (const sums of countWithTags(localPool(countingJobs), plan, neverAborted, from))
      all.push(sums);
    return all;
  };
  const whole = await steps(undefined);
  expect(await steps(whole[1])).toEqual(whole.slice(2));
});

test('rounded effects give a balanced count as good as the published one, and its trigger', () => {
  const effects = effectsOf(gameWith(), betOf('dragon-7'));
  const published = parseTags('0,0,0,-1,-1,-1,-1,2,2,0');
  const fits = [1, 2, 10].map((largestTag) => {
    const { tags } = planOf({ tags: 'effects', largestTag, trigger: null }, effects);
    expect(deckTotal(tags)).toBe(0);
    expect(Math.max(...tags.map(Math.abs))).toBeLessThanOrEqual(largestTag);
    return correlationOf(tags, effects);
  });
  expect(fits[1]).toBeGreaterThanOrEqual(correlationOf(published, effects) - 1e-9);
  expect(fits[2]).toBeGreaterThan(0.995);
  expect(planOf({ tags: published, largestTag: 2, trigger: null }, effects).trigger).toBe(4);
  const banker = effectsOf(gameWith(), betOf('banker')).gains.map((gain) => 1e5 * gain);
  [1.88, 4.4, 5.21, 6.49, 11.57, -8.27, -11.32, -8.27, -5.02, -2.31].forEach((effect, value) =>
    expect(Math.abs(banker[value] - effect)).toBeLessThan(0.02),
  );
});

test('a pair bet has no effects to round', async () => {
  const report = await count({ bet: 'player-pair', shoes: '50' });
  expect(report).toMatchObject({ tags: Array(10).fill(0), correlation: null, risk: null });
});

test('an interval is withheld while there are few bets, and nothing is claimed', async () => {
  const few = await count({ shoes: '20' });
  expect(few).toMatchObject({ interval: null, risk: null });
  expect(earningsInWords(few).join(' ')).toContain('may be luck');
  const none = await count({ shoes: '20', trigger: '1000' });
  expect(none).toMatchObject({ frequency: 0, gainPerBet: null, gainPer100: 0, interval: null });
});

test('the risk is that of a walk with this drift and spread', () => {
  const risk = riskOf({ gainPer100: 1, sdPer100: 20, interval: { low: 0.5, high: 1.5 } });
  expect(risk.coupsToBeAhead).toBeCloseTo(108_222, 0);
  expect(Math.exp((-2 * risk.bankroll) / 400)).toBeCloseTo(0.05, 12);
});

test('any tags and trigger are read back as written, and any text is read or refused', () => {
  const { trigger } = tagSettings;
  fc.assert(
    fc.property(
      anyTags,
      anyTrigger,
      fc.constantFrom(',', ', ', ' ', '\t', '/'),
      (tags, at, gap) => {
        expect(parseTags(formatTags(tags).replaceAll(',', gap).replaceAll('-', '−'))).toEqual(tags);
        expect(trigger.parse(trigger.format(at))).toBe(at);
      },
    ),
  );
  const parts = fc.constantFrom('1', '-2', '21', '', ' ', '0.5', 'x', '-', '+3', '0', '0', '0');
  fc.assert(
    fc.property(
      fc.oneof(fc.string(), fc.array(parts, { minLength: 9, maxLength: 11 }).map(String)),
      (text) => {
        const tags = parseTags(text);
        if (tags instanceof Refusal) expect(tags.reason).toBeTruthy();
        else
          expect(tags.filter((tag) => Number.isInteger(tag) && Math.abs(tag) <= 20)).toHaveLength(
            10,
          );
      },
    ),
  );
});

test.each([
  [{ tags: '1,2,3' }, 'that is 3 tags'],
  [{ tags: '0,0,0,x,0,0,0,0,0,0' }, 'tag 4 is "x"'],
  [{ tags: '0,0,0,0,0,0,0,0,0,21' }, 'tag 10 is "21"'],
  [{ tags: '0,,0,0,0,0,0,0,0,0,0' }, 'tag 2 is ""'],
  [{ trigger: 'high' }, 'trigger must be'],
  [{ deal: 'fresh' }, 'nothing to count'],
  [{ decks: 'infinite' }, 'nothing to count'],
  [{ bet: 'custom' }, 'no such bet'],
])('%j is refused with the part at fault', (texts, words) => {
  expect(problemWith(texts)).toContain(words);
});
