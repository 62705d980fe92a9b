import fc from 'fast-check';
import { expect, test } from 'vitest';
import { odds } from '../../src/index.ts';
import {
  BET_IDS,
  CATALOGUE_IDS,
  catalogueBet,
  USUAL_PAY,
  usualPayouts,
} from '../../src/rules/bets.ts';
import { formatLines } from '../../src/rules/bet-language.ts';
import { betChecks, betSettings, betsOf, missingBet, USUAL_BETS } from '../../src/settings/bets.ts';
import { betNameSetting, MOST_OWN_BETS } from '../../src/settings/custom-bet.ts';
import { readQuery, writeQuery } from '../../src/settings/link.ts';
import { payoutSetting } from '../../src/settings/pay.ts';
import { schemaOf } from '../../src/settings/schema.ts';
import { Refusal } from '../../src/settings/setting.ts';
import { anyLines } from '../odds/games.ts';

const schema = schemaOf(betSettings, betChecks);
const edge = (id, options) => (100 * odds(options).bets[id].edge).toFixed(4);

test.each([
  ['big-tiger', '15.2533'],
  ['small-tiger', '14.3325'],
  ['lucky-7', '18.2961'],
  ['super-lucky-7', '14.8343'],
  ['bad-beat', '8.4585'],
  ['both-8-or-9', '7.3724'],
])('%s has an edge of %s%%, and is there only when added', (id, expected) => {
  expect(edge(id, { bets: [id] })).toBe(expected);
  expect(Object.keys(odds({ bets: `tie,${id}` }).bets)).toEqual([...BET_IDS, id]);
});

test.each([
  ['lucky-6', { pays: 'player-pair=12;lucky-6=12/23' }, '11.6985'],
  ['tie', { pays: 'tie=9:1' }, '4.8440'],
  ['tie', { tiePays: '9 to 1' }, '4.8440'],
  ['banker', { pays: 'banker=0.96' }, '0.5993'],
  ['banker', { commission: '4 %' }, '0.5993'],
  ['small', { pays: 'Small = 3:2, big=0,54' }, '5.2829'],
  ['big-tiger', { pays: 'big-tiger=50' }, '15.2533'],
  ['dragon-bonus-player', { pays: 'dragon-bonus-player=1/2/4/6/10/30' }, '2.6517'],
  ['dragon-bonus-player', { pays: 'dragon-bonus-player=1/1/2/4/6/10/30' }, '2.6517'],
  ['custom', { customBet: 'player-pair:rank/suited,pays:11 to 1' }, '10.3614'],
  [
    'custom-3',
    { moreBets: 'A=push|B=player-pair:suited,pays:25;banker-pair:suited,pays:25:1' },
    '13.0294',
  ],
])('%s with %j has an edge of %s%%', (id, options, expected) => {
  expect(edge(id, options)).toBe(expected);
});

test('every bet of the catalogue can be typed as a bet of one’s own', () => {
  for (const id of CATALOGUE_IDS) {
    const { bets } = odds({
      decks: 1,
      bets: id,
      customBet: formatLines(catalogueBet(id, USUAL_PAY).lines),
    });
    expect(bets.custom).toEqual({ ...bets[id], name: 'My bet' });
  }
});

test('the odds name their settings, which give the same odds again', () => {
  const report = odds({
    decks: 6,
    remove: '5',
    bets: 'lucky-7',
    pays: 'big=0.5',
    moreBets: 'A=push',
  });
  expect(report.settings).toMatchObject({ decks: 6, commission: 5, pays: 'big=0.5' });
  expect(odds(report.settings)).toEqual(report);
});

test('a description gives the payouts in force', () => {
  expect(catalogueBet('lucky-6', { ...USUAL_PAY, pays: { 'lucky-6': [12, 23] } }).description).toBe(
    'Banker wins with a 6. Pays 12 to 1 on two cards and 23 to 1 on three.',
  );
});

test.each([
  ['bets=big-tiger,lion', '"lion" is not a bet'],
  ['bets=constructor', '"constructor" is not a bet'],
  ['pays=lion=3', '"lion" is not a bet'],
  ['pays=lucky-6=12', 'lucky-6 takes 2 payouts, as in lucky-6=12/20'],
  ['pays=tie', 'tie takes 1 payout, as in tie=8'],
  ['pays=big=1;big=2', 'big is given twice'],
  ['pays=lucky-6=12/30x', 'which "30x" is not'],
  ['pays=big=1:3', 'which "1:3" is not'],
  ['pays=big=1:0', 'which "1:0" is not'],
  ['pays=custom=3', 'has its payouts in its lines'],
  ['pays=tie=9&tie-pays=10', 'pays and tie-pays both set what Tie pays'],
  ['commission=%25', 'commission must be'],
  ['custom-bet=player-pair:rank,pays:9;winner:tie,push', 'cannot mix player-pair with winner'],
  ['custom-bet=banker-pair:perfect,push', 'banker-pair takes none, rank or suited'],
  ['more-bets=winner:tie,push', 'needs a name'],
  ['more-bets=A=push|B=margin:12,push', 'for "B", in line 1, margin takes 0 to 9'],
  ['more-bets=a%1Bb=push', 'the name "a\\u001bb" must be'],
  [`more-bets=${'A=push|'.repeat(MOST_OWN_BETS)}`, 'it has 8 bets, and the most is 7'],
])('%s is refused by name', (query, words) => {
  expect(readQuery(schema, query).problems.join()).toContain(words);
});

test('a bet of one’s own cannot be named before it is there', () => {
  const setting = { name: 'bet', label: 'Bet' };
  expect(missingBet(setting, 'lucky-7', USUAL_BETS)).toBeUndefined();
  expect(missingBet(setting, 'custom-2', USUAL_BETS).message(({ name }) => name)).toBe(
    'bet names custom-2, but more-bets gives no such bet.',
  );
});

const anyName = fc
  .string({ unit: fc.constantFrom(...'a |\\=;&#%<{’龍'), minLength: 1 })
  .filter((name) => betNameSetting.parse(name) === name);
const anyPayout = fc.integer({ min: 1, max: 1e7 }).map((units) => units / 10_000);
const anyPays = fc
  .subarray(CATALOGUE_IDS, { maxLength: 4 })
  .chain((ids) =>
    fc.record(
      Object.fromEntries(ids.map((id) => [id, fc.tuple(...usualPayouts(id).map(() => anyPayout))])),
    ),
  );

test('any payout survives its field', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e10 }), (units) => {
      expect(payoutSetting.parse(payoutSetting.display(units / 10_000))).toBe(units / 10_000);
    }),
  );
});

test('any set of bets survives a link, names and all', () => {
  const anySet = fc.record({
    bets: fc.subarray(CATALOGUE_IDS),
    pays: anyPays,
    customBet: anyLines,
    betName: anyName,
    moreBets: fc.array(fc.record({ name: anyName, lines: anyLines }), { maxLength: 3 }),
    setName: anyName,
  });
  fc.assert(
    fc.property(anySet, (changes) => {
      const values = { ...USUAL_BETS, ...changes };
      expect(readQuery(schema, writeQuery(schema, values)).values).toEqual(values);
      const ids = betsOf(values).map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
    }),
  );
});

test('a jumble is refused with a reason, or read in a way that can be written back', () => {
  const words =
    'tie lucky-6 custom none push pays: player-pair: rank = | \\ ; , / : to 0 9 . __proto__';
  const jumble = fc.array(fc.constantFrom(...words.split(' '), ' '), { maxLength: 7 });
  const setting = fc.constantFrom(betSettings.bets, betSettings.pays, betSettings.moreBets);
  fc.assert(
    fc.property(setting, jumble, ({ parse, format }, parts) => {
      const value = parse(parts.join(''));
      if (value instanceof Refusal) expect(value.reason).toMatch(/\w/);
      else expect(parse(format(value))).toEqual(value);
    }),
    { numRuns: 2000 },
  );
});
