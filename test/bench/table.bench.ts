import { chancesAt } from '../../src/table/chances.ts';
import { HISTORY_COUPS } from '../../src/table/settling.ts';
import { writeTable } from '../../src/table/stored.ts';
import { finish, play, tableOf } from '../table/support.ts';
import { line, race } from './timing.ts';

export async function run() {
  const full = tableOf('computers=13');
  const start = performance.now();
  chancesAt(full, []);
  const first = performance.now() - start;

  let long = finish(full);
  while (long.history.length < HISTORY_COUPS) long = finish(play(long, { type: 'next-shoe' }));
  const saved = () => JSON.stringify(writeTable(long));
  const { rate } = await race({
    chances: () => chancesAt(full, []) && 1,
    coups: () => finish(full).dealt,
    saves: () => saved() && 1,
  });
  return [
    line('Exact chances before a coup, the first time', first, 'ms', { most: 50 }),
    line('Exact chances before a coup, after that', 1000 / rate('chances'), 'ms', { most: 8 }),
    line('A coup at a full table', 1000 / rate('coups'), 'ms', { most: 8 }),
    line('Writing out a full table with a full history', 1000 / rate('saves'), 'ms'),
    line('Its size', saved().length / 1000, 'kB'),
  ];
}
