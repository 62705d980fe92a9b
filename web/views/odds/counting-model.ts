import { counterFor } from '../../../src/counting/counter.ts';
import type { Counting } from '../../../src/counting/earnings.ts';
import type { CountingJobs } from '../../../src/counting/jobs.ts';
import {
  type CountingResult,
  countingResults,
  type CountingSums,
  countShoes,
} from '../../../src/counting/perfect.ts';
import { formatTags } from '../../../src/counting/settings.ts';
import { countWithTags, type TagCount, type TagSums } from '../../../src/counting/tag-count.ts';
import { shiftFor, type TagResults, tagResults } from '../../../src/counting/tag-results.ts';
import {
  correlationOf,
  effectsOf,
  hasEffects,
  planOf,
  type Tags,
} from '../../../src/counting/tags.ts';
import { dealShoe, type Shoe } from '../../../src/reference/shoe.ts';
import { type Bet, catalogueBet, MAIN_BETS } from '../../../src/rules/bets.ts';
import { LONGEST_COUP } from '../../../src/rules/coup.ts';
import type { Game } from '../../../src/rules/game.ts';
import { betsOf, findBet } from '../../../src/settings/bets.ts';
import { sizeOf } from '../../../src/rules/composition.ts';
import { fewestCards } from '../../../src/settings/shoe.ts';
import { variantGame } from '../../../src/settings/variant.ts';
import type { Pool } from '../../../src/simulation/pool.ts';
import { Fold } from '../../kit/fold.ts';
import type { Job } from '../../kit/job.ts';
import type { Recipe } from '../../kit/model.ts';
import { Remembered } from '../../kit/remembered.ts';
import { SubModel } from '../../kit/sub-model.ts';
import { type OddsValues, SHOES } from './settings.ts';

/** One of the two counters, by the setting that says how many shoes it watches. */
export type Watcher = keyof typeof SHOES;

/** What the settings come to. */
interface Plan {
  game: Game;
  /** Those that are counted, and the place among them of the chosen one. */
  bets: Bet[];
  place: number;
  tags: Tags;
  trigger: number;
  correlation: number | null;
  /** Whether tags can follow this bet at all. */
  followable: boolean;
}

export type Obstacle = { kind: 'infinite' } | { kind: 'short'; cards: number; needed: number };

type Workers = Pick<Pool<CountingJobs>, 'inOrder'>;

function withBet(bets: Bet[], bet: Bet): Bet[] {
  return bets.some(({ id }) => id === bet.id) ? bets : [...bets, bet];
}

function planFor(values: OddsValues, game: Game): Plan {
  const chosen = findBet(values, values.follow) ?? catalogueBet('banker', values);
  const listed = betsOf(values).slice(0, values.counted === 'main' ? MAIN_BETS.length : undefined);
  const bets = withBet(listed, chosen);
  const effects = effectsOf(game, chosen);
  const { tags, trigger } = planOf(values, effects);
  const place = bets.findIndex(({ id }) => id === chosen.id);
  const fit = { correlation: correlationOf(tags, effects), followable: hasEffects(effects) };
  return { game, bets, place, tags, trigger, ...fit };
}

/** The counting tab: a count with tags, the perfect counter, and one shoe followed coup by coup. */
export class CountingModel extends SubModel<OddsValues, { workers: Workers; theory?: object }> {
  readonly jobs = { tagShoes: this.job<TagSums>(), shoes: this.job<CountingSums>() };
  readonly shoeFold = new Fold(this.view.host);
  readonly betsFold = new Fold(this.view.host);
  /** The tags that were typed, kept during a look at the best fit. */
  private ownTags?: Tags;
  private readonly asked = new Set<Watcher>();
  private readonly planned = new Remembered<Plan>();

  private get game(): Game {
    return variantGame({ ...this.values, deal: 'cut' });
  }

  /** Why this game has no shoe to count, if it has none. */
  get obstacle(): Obstacle | undefined {
    const { game } = this;
    if (game.deal === 'infinite') return { kind: 'infinite' };
    const cards = sizeOf(game.composition);
    const needed = Math.max(fewestCards(game), LONGEST_COUP + 1);
    return cards < needed ? { kind: 'short', cards, needed } : undefined;
  }

  get plan(): Plan {
    return this.planned.get([this.values], () => planFor(this.values, this.game));
  }

  get bet(): Bet {
    return this.plan.bets[this.plan.place];
  }

  /** Every bet of the table, even while only the main ones are counted. */
  get everyBet(): Bet[] {
    return withBet(betsOf(this.values), this.bet);
  }

  /** What files should say in place of "effects" and "auto". */
  get recipe(): Recipe {
    return this.obstacle ? {} : { tags: formatTags(this.plan.tags), trigger: this.plan.trigger };
  }

  private get counting(): Counting {
    const { game, bets } = this.plan;
    return { game, seed: this.values.seed, bets: bets.map(({ lines }) => lines) };
  }

  private get tagCount(): TagCount {
    const { tags, trigger } = this.plan;
    return { ...this.counting, tags, shift: shiftFor(trigger), shoes: this.values.tagShoes };
  }

  /** So far, for the chosen bet unless another's place is given. */
  tagResults(place = this.plan.place): TagResults | undefined {
    const sums = this.jobs.tagShoes.partial;
    return sums && tagResults(this.tagCount, sums, place);
  }

  /** So far, for each bet. */
  get perfectResults(): CountingResult[] | undefined {
    const sums = this.jobs.shoes.partial;
    return sums && countingResults(sums);
  }

  /** The chosen shoe, and the edges of these bets before each of its coups. */
  followed(bets: readonly Bet[]): { shoe: Shoe; edges: Float64Array[] } {
    const shoe = dealShoe(this.plan.game, this.values.seed, this.values.shoe);
    return { shoe, edges: counterFor(this.plan.game, bets)(shoe) };
  }

  follow(shoe: number, bet: string): void {
    this.shoeFold.show();
    this.settings.set({ shoe, follow: bet });
  }

  /** Starts a count that is too long to start by itself, perhaps making it that many shoes first. */
  count(watcher: Watcher, shoes = this.values[watcher]): void {
    this.asked.add(watcher);
    this.settings.set({ [watcher]: Math.min(shoes, SHOES[watcher].max) });
  }

  /** The first time, the reader's own tags start as the best fit. */
  useOwnTags(own: boolean): void {
    const { tags } = this.values;
    if (tags !== 'effects') this.ownTags = tags;
    this.settings.set({ tags: own ? (this.ownTags ?? this.plan.tags) : 'effects' });
  }

  override opened(): void {
    if (this.values.shoe > 1) this.shoeFold.show();
  }

  override update(): void {
    if (!this.view.theory || this.obstacle) {
      for (const job of Object.values(this.jobs)) job.reset();
      return;
    }
    const { workers } = this.view;
    const count = this.tagCount;
    const counting = this.counting;
    const { shoes } = this.values;
    this.need('tagShoes', this.jobs.tagShoes, count, (signal, sums) =>
      countWithTags(workers, count, signal, sums),
    );
    this.need('shoes', this.jobs.shoes, [counting, shoes], (signal, sums) =>
      countShoes(workers, counting, shoes, signal, sums),
    );
  }

  private need<S extends { shoes: number }>(
    watcher: Watcher,
    job: Job<S>,
    basis: unknown,
    steps: (signal: AbortSignal, from?: S) => AsyncIterable<S>,
  ): void {
    const total = this.values[watcher];
    const waitsToBeAsked = total > SHOES[watcher].initial && !this.asked.has(watcher);
    this.asked.delete(watcher);
    if (waitsToBeAsked && !job.isFor(basis)) return job.reset();
    let sums: S | undefined;
    job.need(
      basis,
      async ({ signal, report }) => {
        for await (sums of steps(signal, sums)) report(sums.shoes, total, sums);
        return sums as S;
      },
      total,
    );
  }
}
