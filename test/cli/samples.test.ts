import { expect, test } from 'vitest';
import { cli, cliJson, expectRefusal } from '../support/cli.ts';

const ask = 'samples --seed a --of banker-share --size 10 --samples 30000 --at-least 0.6';

test('the JSON has the samples beside the exact values, whatever the workers', () => {
  const report = cliJson(`${ask} --workers 1`);
  expect(report).toMatchObject({
    samples: 30_000,
    size: 10,
    mean: expect.closeTo(0.4586, 2),
    exactMean: expect.closeTo(0.458597, 6),
    exactSd: expect.closeTo(0.15757, 5),
    tail: { observed: expect.closeTo(0.28, 1), exact: expect.closeTo(0.28015, 5) },
  });
  expect(cliJson(`${ask} --workers 3`)).toEqual(report);
});

test('the CSV has a row for each sample, and the table reads plainly', () => {
  const lines = cli('samples --seed a --of dragon-7 --samples 5 --csv').stdout.split('\n');
  expect(lines).toHaveLength(7);
  expect(lines[5]).toMatch(/^5,-?[\d.]+,dragon-7,100,a,8,/);
  expect(cli(ask).stdout).toMatch(/at least 0\.6 .* 28\.0\d%/);
  expect(cli('samples --counts 210,222,68 --samples 100').stdout).toContain('χ² = 10.39');
});

test('any chance, and any categories', () => {
  const { stdout } = cli(
    'samples --of share --chance 1/6 --size 60 --samples 1 --at-least 15/60 --seed a',
  );
  expect(stdout).toMatch(/15 or more of 60\) +none of 1 +6\.48%/);
  expect(stdout).toMatch(/Standard deviation +– /);
  expect(stdout).not.toContain('Shoe');
  const { fit } = cliJson('samples --counts 8,12,9,11,6,14 --chances equal --samples 10');
  expect(fit).toMatchObject({ chiSquare: expect.closeTo(4.2, 10), degreesOfFreedom: 5 });
  expectRefusal('samples --counts 8,12 --chances 0.5,0.6', '--chances', '1.1');
});

test('a loss can be a boundary', () => {
  expect(cliJson('samples --of tie --samples 9 --at-most -1').tail.atMost).toBe(-1);
});

test('impossible sizes and too much work are refused by name', () => {
  expectRefusal('samples --size 0', '--size');
  expectRefusal('samples --size 1M --samples 1M', '--samples', '--size');
  expectRefusal('samples --of luck', '--of', '"luck"');
});
