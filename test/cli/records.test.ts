import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { FILE_LIMITS } from '../../src/files/flaws.ts';
import { xlsx } from '../records/files.ts';
import { cli, cliJson, expectRefusal } from '../support/cli.ts';

const folder = mkdtempSync(join(tmpdir(), 'records-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('reports counts, roads and problems', () => {
  expect(cliJson('records -', { input: 'B\nB\nP\nP\nP\nB\noops\nP\nB\nB\n' })).toMatchObject({
    coups: 9,
    outcomes: { banker: 5, player: 4, tie: 0 },
    shoes: [
      {
        results: 'BBPPPBPBB',
        roads: { bigEyeBoy: 'rbbbrb', smallRoad: 'bbb', cockroachPig: 'br' },
      },
    ],
    problems: [{ row: 7, message: '"oops" is not Banker, Player or Tie', counted: false }],
  });
});

test('prints how it read the file, the rule broken, and a system’s result', () => {
  const path = file(
    'cards.xlsx',
    xlsx({
      Data: [
        ['Player', 'Banker'],
        ['K 2 4', 'K 6 3'],
      ],
    }),
  );
  const { status, stdout } = cli(['records', path, '--side', 'player', '--unit', '10']);
  expect(status).toBe(0);
  expect(stdout).toContain('worked out from the cards');
  expect(stdout).toContain('Row 2: Banker drew on 6 against a 4; the rules say stand.');
  expect(stdout).toContain('Player, Flat: −10');
});

test.each(['--csv', '--json'])('reads back deal %s whole', (format) => {
  const deal = 'deal --seed =b --count 12 --shoe 7';
  const { shoes } = cliJson(deal);
  const report = cliJson('records -', { input: cli(`${deal} ${format}`).stdout });
  const letters = ({ coups }) => coups.map(({ winner }) => winner[0].toUpperCase()).join('');
  expect(report.shoes.map(({ results }) => results)).toEqual(shoes.map(letters));
  expect([report.problems, report.checked]).toEqual([[], report.coups]);
});

test('an ambiguous file names the flag that settles it', () => {
  const digits = file('digits.txt', '0 1 1 2');
  expectRefusal(['records', digits], '--codes 0=player,1=banker,2=tie');
  expect(cliJson(['records', digits, '--codes', '0=Player, 1=b,2=tie']).shoes[0].results).toBe(
    'PBBT',
  );
  const columns = file('two.csv', 'Ann saw,Bo\nB,P\nP,T\n');
  expectRefusal(
    ['records', columns],
    '--winner-column "Ann saw" [1 shoe of 2 coups, starting BP]',
    '--winner-column Bo',
  );
  expect(cliJson(['records', columns, '--winner-column', 'bo']).shoes[0].results).toBe('PT');
});

test('bad input is refused by name', () => {
  const good = file('good.txt', 'BP');
  expectRefusal(['records'], 'file');
  expectRefusal(['records', join(folder, 'absent')], 'absent', 'no such file');
  expectRefusal(['records', folder], 'a folder');
  expectRefusal(['records', file('empty.txt', '')], 'empty.txt', 'It is empty');
  expectRefusal(['records', good, '--codes', '0=dealer'], '--codes', '"0=dealer"');
  expectRefusal(['records', good, '--unit', '5', '--bankroll', '2'], '--unit', '--bankroll');
  truncateSync(good, FILE_LIMITS.bytes + 1);
  expectRefusal(['records', good], '150 MB');
});

test('each file’s shoes come before the verdict, with what was mended and the flag that undoes it', () => {
  const files = [file('log.csv', 'n,Winner\n3,B\n2,P\n1,T'), file('more.txt', 'BBP\nPT')];
  expect(cli(['records', ...files]).stdout).toMatch(
    /numbers fall.*Shoe 1: 3 coups +TPB.*more\.txt.*Shoe 2: 2 coups +PT.*--order.*Result/s,
  );
  expect(cliJson(['records', files[0], '--order', 'oldest-first']).shoes[0].results).toBe('BPT');
});

test('several files are pooled, and a system is listed shoe by shoe', () => {
  const files = [file('monday.txt', 'BBP'), file('tuesday.txt', 'P\noops\nP')];
  expect(cliJson(['records', ...files, '--side', 'player', '--per-shoe'])).toMatchObject({
    problems: [{ row: 2, source: files[1] }],
    system: { net: 1, shoes: [{ net: -1 }, { net: 2 }] },
  });
});

test('a question or a refusal says what the file seems to be, and the way on', () => {
  expectRefusal(['records', file('plate.csv', 'B,P,P,B\n'.repeat(6))], '--layout bead-plate');
  expectRefusal(
    ['records', file('word.csv', 'n,Result\n1,B\n2,Punter\n3,T\n4,Punter')],
    '--codes punter=player',
  );
  expectRefusal(['records', file('counts.csv', 'Banker,45\nPlayer,40\nTie,9')], '--counts 45,40,9');
  expectRefusal(['records', file('big5.txt', Buffer.from('b2f8b6a2', 'hex'))], '--encoding');
  expectRefusal(['records', file('bare.txt', 'BP'), '--side', 'dragon-7'], 'Dragon 7', 'cards');
});
