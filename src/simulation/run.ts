import { cardsPerShoe, type Game, mostCoupsPerShoe } from '../rules/game.ts';
import { addTallies, emptyTally, type Tally } from '../rules/tally.ts';
import { checkpointsBetween } from './checkpoints.ts';
import type { SimulationJobs } from './jobs.ts';
import type { Pool } from './pool.ts';
import type { Block } from './tally-block.ts';

/** A block has about this many cards, which the kernel deals in under a hundredth of a second. */
const CARDS_PER_BLOCK = 2 ** 22;

/** Shoes in a block: a multiple of the sixteen that the kernel deals at once. */
export function shoesPerBlock(game: Game): number {
  return 16 * Math.ceil(CARDS_PER_BLOCK / cardsPerShoe(game) / 16);
}

/** Blocks grow as a run does: small ones share out a short run, large ones need fewer messages. */
const BLOCKS_PER_GROWTH = 8;
const MOST_GROWTH = 8;
/** A block ends this share of its size before a checkpoint is expected, which is only a guess. */
const MARGIN = 1 / 64;

/** Any pool whose workers can tally a block, whichever game they play. */
export type RunPool = Pick<Pool<Pick<SimulationJobs, 'tallyBlock'>>, 'run' | 'inOrder'>;

interface RunOptions {
  game: Game;
  seed: string;
  /** Whether to keep the tally at each checkpoint, for a chart. */
  keepPath?: boolean;
  /** Called whenever `tally` has moved on. */
  onProgress?(): void;
}

/**
 * The first so many coups of shoes 1, 2, 3… Blocks are counted in order, so that the state is
 * always a true beginning of that one sequence, whatever the workers, the targets or the pauses.
 */
export class Run {
  tally: Tally = emptyTally();
  /** The tallies at the checkpoints passed so far. */
  readonly checkpoints: Tally[] = [];
  /** The shoes that have been dealt to their end, from which dealing goes on. */
  private whole: Tally = this.tally;
  private readonly coupIndices = new WeakMap<Tally, number>();

  constructor(
    private readonly pool: RunPool,
    readonly options: RunOptions,
  ) {}

  /** The index in shoe `tally.shoes` of a tally's last coup. −1 stands for that shoe's last. */
  coupIndexAt(tally: Tally): number {
    return this.coupIndices.get(tally) ?? -1;
  }

  /** Deals up to exactly `target` coups. After an abort or a failure it can be called again. */
  async advanceTo(target: number, signal: AbortSignal): Promise<void> {
    while (this.tally.coups < target) {
      await this.dealWholeBlocks(target, signal);
      if (this.tally.coups < target) await this.dealPartOfBlock(target, signal);
    }
  }

  private blockAfter(shoesDealt: number): Block {
    const { game, seed } = this.options;
    const least = shoesPerBlock(game);
    const growth = Math.min(MOST_GROWTH, 1 + Math.floor(shoesDealt / least / BLOCKS_PER_GROWTH));
    return { game, seed, firstShoe: shoesDealt + 1, shoes: least * growth };
  }

  private checkpointsIn(after: number, upTo: number): number[] {
    return this.options.keepPath ? checkpointsBetween(Math.max(after, this.tally.coups), upTo) : [];
  }

  /**
   * The blocks that are expected to end before the target. Each stops just short of a checkpoint,
   * so that little of the next has to be dealt again to reach it.
   */
  private *blocksBefore(target: number): Generator<Block> {
    const { game } = this.options;
    for (let dealt = this.whole.shoes; ;) {
      const { coups, shoes } = this.whole;
      const known = shoes >= shoesPerBlock(game);
      const coupsPerShoe = known ? coups / shoes : mostCoupsPerShoe(game);
      const block = this.blockAfter(dealt);
      const coupsAt = (part: number): number =>
        coups + (dealt + part * block.shoes - shoes) * coupsPerShoe;
      if (coupsAt(1) > target) return;
      const [next] = known ? this.checkpointsIn(coupsAt(1 / 4), coupsAt(1)) : [];
      if (next) block.shoes -= 16 * Math.ceil((coupsAt(1 + MARGIN) - next) / coupsPerShoe / 16);
      dealt += block.shoes;
      yield block;
    }
  }

  private async dealWholeBlocks(target: number, signal: AbortSignal): Promise<void> {
    let dealt = this.whole;
    // A block that crosses a checkpoint is dealt again to stop there. Later blocks are dealt
    // meanwhile, and this chain makes them wait their turn to be counted.
    let counted = Promise.resolve();
    let failed = false;
    try {
      for await (const block of this.pool.inOrder(
        'tallyBlock',
        this.blocksBefore(target),
        signal,
      )) {
        const before = dealt;
        const after = addTallies(dealt, block.whole);
        if (after.coups > target || failed) break;
        const stops = this.checkpointsIn(before.coups, after.coups);
        const again = stops.length > 0 ? this.dealToStops(before, stops, signal) : undefined;
        counted = Promise.all([again, counted]).then(([result]) => {
          signal.throwIfAborted();
          this.count(result?.atStops ?? [], after, after);
        });
        counted.catch(() => (failed = true));
        dealt = after;
      }
    } finally {
      await counted;
    }
  }

  private async dealPartOfBlock(target: number, signal: AbortSignal): Promise<void> {
    const checkpoints = this.checkpointsIn(0, target);
    const stops = checkpoints.at(-1) === target ? checkpoints : [...checkpoints, target];
    const { whole, atStops } = await this.dealToStops(this.whole, stops, signal);
    signal.throwIfAborted();
    this.count(atStops.slice(0, checkpoints.length), whole, atStops.at(stops.length - 1) ?? whole);
  }

  /** Deals the block that follows `before`. Stops and results count from the start of the run. */
  private async dealToStops(
    before: Tally,
    stops: readonly number[],
    signal: AbortSignal,
  ): Promise<{ whole: Tally; atStops: Tally[] }> {
    const block = { ...this.blockAfter(before.shoes), stops: stops.map((n) => n - before.coups) };
    const dealt = await this.pool.run('tallyBlock', block, signal);
    const atStops = dealt.atStops.map((tally) => addTallies(before, tally));
    atStops.forEach((tally, stop) => this.coupIndices.set(tally, dealt.coupIndices[stop]));
    return { whole: addTallies(before, dealt.whole), atStops };
  }

  private count(checkpoints: readonly Tally[], whole: Tally, tally: Tally): void {
    this.checkpoints.push(...checkpoints);
    this.whole = whole;
    this.tally = tally;
    this.options.onProgress?.();
  }
}
