import { expect, test } from 'vitest';
import { cli, cliJson, expectRefusal } from '../support/cli.ts';

const DRAGON = 'count --seed 7b --bet dragon-7 --tags 0,0,0,-1,-1,-1,-1,2,2,0 --shoes 50k';

test('JSON, CSV and the table give one result, whatever the workers', () => {
  const report = cliJson(`${DRAGON} --trigger 4 --workers 1`);
  expect(report).toMatchObject({ shoes: 50_000, trigger: 4, frequency: expect.closeTo(0.087, 2) });
  expect(cliJson(`${DRAGON} --workers 3`)).toEqual(report);

  const [head, ...rows] = cli(`${DRAGON} --csv`).stdout.split('\n');
  expect(head).toMatch(/^trigger,frequency,gain_per_bet,gain_per_100,.*,tags,shoes,seed,decks,/);
  expect(rows.find((row) => row.startsWith('4,'))).toContain(`,${report.gainPer100},`);
  expect(cli(DRAGON).stdout).toMatch(new RegExp(`> 4 .* \\+${report.gainPer100.toFixed(3)} `));
});

test('tags and a trigger may start with a minus, and any bet may be counted perfectly', () => {
  const own = '--bet custom --custom-bet cards:4,pays:1.7';
  expect(
    cliJson(`count ${own} --tags -1,0,0,0,0,0,0,0,1,0 --trigger -2.5 --shoes 9`),
  ).toMatchObject({
    tags: [-1, 0, 0, 0, 0, 0, 0, 0, 1, 0],
    trigger: -2.5,
  });
  const perfect = cliJson(
    'count --seed 7b --bet either-pair --tags perfect --shoes 100 --pays either-pair=6',
  );
  expect(perfect).toMatchObject({ tags: 'perfect', trigger: null, triggers: [] });
  expect(perfect.gainPer100).toBeGreaterThan(0);
});

test('bad input is refused with the part at fault', () => {
  expectRefusal('count --tags 0,0,0,1.5,0,0,0,0,0,0', '--tags', 'tag 4 is "1.5"');
  expectRefusal('count --deal fresh', '--deal', 'nothing to count');
});
