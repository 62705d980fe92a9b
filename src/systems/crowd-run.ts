import type { Pool } from '../simulation/pool.ts';
import { type Contest, FIRST_DEAL_COUPS } from './contest.ts';
import type { CrowdBlock, crowdBlock } from './crowd-block.ts';
import { addCrowd, type Crowd, emptyCrowd } from './crowd.ts';
import { addFan, emptyFan, type Fan } from './fan.ts';

/** A block has about this many coups, and a bettor costs as much as so many more. */
const COUPS_PER_BLOCK = 2 ** 21;
const COUPS_PER_BETTOR = 100;
/** A block may be this much of the size of the sample that it was judged from. */
const SHARE_OF_SAMPLE = 0.25;

export type CrowdPool = Pick<Pool<{ crowdBlock: typeof crowdBlock }>, 'inOrder'>;

/** Bettors 1, 2, 3… of a contest. They are counted in order, whatever the workers or the pauses. */
export class CrowdRun {
  /** One for each system. They grow in place. */
  readonly crowds: Crowd[];
  readonly fans: Fan[];

  constructor(
    private readonly pool: CrowdPool,
    readonly contest: Contest,
    { withFans = false } = {},
  ) {
    this.crowds = contest.systems.map(emptyCrowd);
    this.fans = withFans ? contest.systems.map(() => emptyFan()) : [];
  }

  get bettors(): number {
    return this.crowds[0].counts.bettors;
  }

  /** Plays on until so many bettors have finished. After an abort it can be called again. */
  async playTo(bettors: number, signal: AbortSignal, onProgress?: () => void): Promise<void> {
    for await (const block of this.pool.inOrder('crowdBlock', this.blocksTo(bettors), signal)) {
      signal.throwIfAborted();
      block.crowds.forEach((crowd, system) => addCrowd(this.crowds[system], crowd));
      block.fans.forEach((fan, system) => addFan(this.fans[system], fan));
      onProgress?.();
    }
  }

  /** Where bettors turn out to leave early, a block can hold more of them. */
  private get blockSize(): number {
    const sizeFor = (stay: number): number => COUPS_PER_BLOCK / (stay + COUPS_PER_BETTOR);
    const { coups } = this.contest;
    const played = Math.max(...this.crowds.map(({ counts }) => counts.coups));
    const stay = Math.max(played / (this.bettors || 1), Math.min(coups, FIRST_DEAL_COUPS));
    return Math.ceil(
      Math.max(sizeFor(coups), Math.min(sizeFor(stay), SHARE_OF_SAMPLE * this.bettors)),
    );
  }

  private *blocksTo(last: number): Generator<CrowdBlock> {
    const { contest } = this;
    for (let done = this.bettors; done < last;) {
      const bettors = Math.min(this.blockSize, last - done);
      yield { contest, firstBettor: done + 1, bettors, withFans: this.fans.length > 0 };
      done += bettors;
    }
  }
}
