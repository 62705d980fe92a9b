import { answerKeyRows } from '../../../src/classroom/answer-key.ts';
import { dealSettings } from '../../../src/classroom/class.ts';
import { ClassDeal } from '../../../src/classroom/deal.ts';
import {
  estimateFrom,
  type Figure,
  figuresOf,
  outsideBand,
  pathOf,
  type Snapshot,
  snapshotOf,
} from '../../../src/classroom/figures.ts';
import { offers } from '../../../src/classroom/restrictions.ts';
import { seedOf } from '../../../src/classroom/seat.ts';
import { betsFor, MAIN_BETS } from '../../../src/rules/bets.ts';
import { hashOf } from '../../../src/settings/link.ts';
import { schemaOf, writeSettings } from '../../../src/settings/schema.ts';
import { gameOf } from '../../../src/settings/shoe.ts';
import { checkpointsBetween } from '../../../src/simulation/checkpoints.ts';
import { theoryOf } from '../../../src/simulation/theory.ts';
import { bandOf } from '../../../src/stats/band.ts';
import type { Distribution } from '../../../src/stats/distribution.ts';
import type { Estimate } from '../../../src/stats/estimate.ts';
import type { Interval } from '../../../src/stats/normal.ts';
import type { Path } from '../../kit/charts/convergence.ts';
import type { Rows } from '../../kit/download.ts';
import { Remembered } from '../../kit/remembered.ts';
import { ClassPart } from './part-model.ts';

export interface SeatsTheory {
  exact: Distribution;
  band: Interval;
  /** From seat 1. */
  outside: readonly boolean[];
  distances: readonly (number | null)[];
}

/** Every seat's run, dealt again from the class code. */
export class SeatsModel extends ClassPart {
  readonly dealing = this.job();
  private readonly kept = {
    deal: new Remembered<ClassDeal>(),
    between: new Remembered<ClassDeal>(),
    figures: new Remembered<Figure[]>(),
    paths: new Remembered<Path[]>(),
    snapshot: new Remembered<Snapshot | undefined>(),
    estimates: new Remembered<Estimate[]>(),
  };

  override update(): void {
    if (!this.view.ready) return;
    const pool = this.view.dealers;
    const next = [this.deal, this.dealToHere].find((deal) => !deal.finished);
    if (!next) return;
    const { seats } = next.plan;
    this.dealing.need(
      next.plan,
      ({ signal, report }) => next.finish(pool, signal, () => report(next.seatsDealt, seats)),
      seats,
    );
  }

  /** The number of coups at which the seats are compared. */
  get at(): number {
    return this.values.at ?? this.view.setUp.coups;
  }

  /** A student finds only their own seat. */
  get found(): number | undefined {
    return this.view.session.seat?.number ?? this.values.find ?? undefined;
  }

  /** Every seat's whole path. */
  get deal(): ClassDeal {
    const { code, size: seats, setUp: values } = this.view;
    const game = gameOf(values);
    return this.kept.deal.get([code, seats, values.coups, game], () => {
      const stops = [...checkpointsBetween(0, values.coups - 1), values.coups];
      return this.afresh(new ClassDeal({ game, code, seats, stops }));
    });
  }

  get figures(): Figure[] {
    const values = this.view.setUp;
    const withBets = offers(values.without, 'bets');
    return this.kept.figures.get([values.decks, values.commission, values.tiePays, withBets], () =>
      figuresOf(
        theoryOf(gameOf(values), betsFor(values).slice(0, withBets ? MAIN_BETS.length : 0)),
      ),
    );
  }

  get figure(): Figure {
    return this.figures.find(({ id }) => id === this.values.show) ?? this.figures[0];
  }

  /** None until every seat is dealt. */
  get paths(): Path[] {
    const { deal, figure } = this;
    const length = deal.finished ? deal.plan.seats : 0;
    return this.kept.paths.get([deal, figure, length], () =>
      Array.from({ length }, (_, index) => pathOf(deal, index + 1, figure)),
    );
  }

  get snapshot(): Snapshot | undefined {
    const { dealToHere: deal, at } = this;
    return this.kept.snapshot.get([deal, at, deal.finished], () => snapshotOf(deal, at));
  }

  /** The chosen figure for every seat, at the chosen number of coups. */
  get results(): readonly Pick<Estimate, 'mean' | 'interval'>[] {
    return this.estimates;
  }

  get theory(): SeatsTheory | undefined {
    const { figure, at, estimates } = this;
    const exact = this.view.reveal(figure.quantity.exact);
    if (!exact) return undefined;
    const means = estimates.map(({ mean }) => mean);
    const distances = estimates.map(({ distance }) => distance);
    return { exact, band: bandOf(exact, at), outside: outsideBand(figure, at, means), distances };
  }

  get keyRows(): Rows {
    return this.snapshot ? answerKeyRows(this.snapshot, this.figures, !!this.theory) : [];
  }

  /** Opens Simulate on the run that this page deals for a seat. */
  runLink(number: number): string {
    const { code, setUp: values } = this.view;
    const deal = writeSettings(schemaOf(dealSettings), { ...values, coups: this.at });
    return hashOf('simulate', { seed: seedOf({ code, number }), ...deal });
  }

  private get estimates(): Estimate[] {
    const { snapshot, figure } = this;
    return this.kept.estimates.get([snapshot, figure], () =>
      (snapshot?.seats ?? []).map((outcomes) => estimateFrom(figure, outcomes)),
    );
  }

  /** A number of coups between two stops is dealt for itself. */
  private get dealToHere(): ClassDeal {
    const { deal, at } = this;
    if (deal.plan.stops.includes(at)) return deal;
    const make = (): ClassDeal => this.afresh(new ClassDeal({ ...deal.plan, stops: [at] }));
    return this.kept.between.get([deal, at], make);
  }

  /** A new deal may have the plan of one that the job finished before. */
  private afresh(deal: ClassDeal): ClassDeal {
    if (this.dealing.state === 'done') this.dealing.reset();
    return deal;
  }
}
