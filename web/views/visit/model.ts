import { exactCounts } from '../../../src/exact/counts.ts';
import { betsOf } from '../../../src/settings/bets.ts';
import { distributionIn, edgeMeasure } from '../../../src/stats/measure.ts';
import type { VisitJobs } from '../../../src/visit/jobs.ts';
import {
  type Length,
  lengthsOf,
  type Outlook,
  outlookOf,
  type Planner,
  type Way,
  waysOf,
} from '../../../src/visit/outlook.ts';
import { contestOfVisit, visitSchema, type VisitValues } from './settings.ts';
import { type Host, Model } from '../../kit/model.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';

export interface BetCost {
  id: string;
  name: string;
  /** The mean loss for each point staked. */
  edge: number;
}

/** The answer for one visit. The two longer pieces of work wait for it. */
export class VisitModel extends Model<VisitValues> {
  readonly answer = this.job<Outlook>();
  readonly lengths = this.job<Length[]>();
  readonly ways = this.job<Way[]>();
  private readonly workers: Workers<VisitJobs>;
  private usedTheory = false;

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'visit', visitSchema);
    this.workers = this.startWorkers(Entry);
  }

  /** The table's bets and the visitor's own, from the cheapest. */
  get costs(): BetCost[] | undefined {
    const { values } = this;
    const counts = exactCounts(contestOfVisit(values).game);
    const costs = betsOf({ ...values, bets: [...values.bets, values.bet] }).map((bet) => ({
      id: bet.id,
      name: bet.name,
      edge: distributionIn(edgeMeasure(bet), counts).mean,
    }));
    return this.session.reveal(costs.sort((a, b) => a.edge - b.edge));
  }

  protected override update(): void {
    const visit = contestOfVisit(this.values);
    const mayUseTheory = this.session.reveal(true) ?? false;
    const inputs = { visit, mayUseTheory };
    const planner = (signal: AbortSignal): Planner => ({
      pool: this.workers,
      signal,
      mayUseTheory,
    });
    // A result stays on show until the next one, but an exact one must not once they are hidden.
    if (this.usedTheory && !mayUseTheory) {
      this.answer.previous = this.lengths.previous = this.ways.previous = undefined;
    }
    this.usedTheory = mayUseTheory;
    this.answer.need(inputs, ({ signal }) => outlookOf(planner(signal), visit));
    const own = this.answer.value;
    if (own) {
      this.lengths.need(inputs, ({ signal }) => lengthsOf(planner(signal), visit, own));
      this.ways.need(inputs, ({ signal }) => waysOf(planner(signal), visit, own));
    } else {
      this.lengths.reset();
      this.ways.reset();
    }
  }
}
