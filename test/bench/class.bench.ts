import { classJobs } from '../../src/classroom/jobs.ts';
import { MAX_SEAT_COUPS, MAX_SEATS, seedsOf } from '../../src/classroom/seat.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { checkpointsBetween } from '../../src/simulation/checkpoints.ts';
import { line, race } from './timing.ts';
import { dashboardWork, defaults, loadKernel } from './yardstick.ts';

const SEATS = 16;

export async function run() {
  const engine = await loadKernel();
  const stops = checkpointsBetween(0, MAX_SEAT_COUPS);
  const block = { game: gameOf(defaults), seeds: seedsOf('bench', SEATS), stops };
  const { rate, ratio } = await race({
    dashboard: dashboardWork(engine),
    seats: () => classJobs.countSeats(engine, block).length * MAX_SEAT_COUPS,
  });
  const largest = (MAX_SEATS * MAX_SEAT_COUPS) / rate('seats');
  return [
    line('Seats with their paths, against the dashboard', ratio('seats', 'dashboard'), '×'),
    line('500 seats of a million coups, on one core', largest, 's'),
  ];
}
