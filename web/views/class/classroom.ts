import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ClassDeal } from '../../../src/classroom/deal.ts';
import {
  type Figure,
  figuresOf,
  pathOf,
  type Snapshot,
  snapshotOf,
} from '../../../src/classroom/figures.ts';
import type { ClassJobs } from '../../../src/classroom/jobs.ts';
import { codeSetting } from '../../../src/classroom/seat.ts';
import { betsFor, MAIN_BETS } from '../../../src/rules/bets.ts';
import { linkTo } from '../../../src/settings/link.ts';
import { schemaOf } from '../../../src/settings/schema.ts';
import { gameOf, shoeSettings } from '../../../src/settings/shoe.ts';
import { checkpointsBetween } from '../../../src/simulation/checkpoints.ts';
import { theoryOf } from '../../../src/simulation/theory.ts';
import type { Path } from '../../shared/charts/funnel-painter.ts';
import { ClassSession } from '../../kit/session.ts';
import { LinkedSettings } from '../../shared/linked-settings.ts';
import { Workers } from '../../shared/workers.ts';
import { classSchema, type ClassValues, invitationSchema, taskSettings } from './settings.ts';
import ClassWorker from './worker.ts?worker&inline';

const MS_PER_REFRESH = 125;
const dashboardSchema = schemaOf({ seed: shoeSettings.seed, ...taskSettings });

/** Keeps the last result, and makes it again only when one of its inputs is another. */
class Remembered<T> {
  private kept?: { inputs: readonly unknown[]; value: T };

  get(inputs: readonly unknown[], make: () => T): T {
    if (!this.kept?.inputs.every((input, index) => input === inputs[index])) {
      this.kept = { inputs, value: make() };
    }
    return this.kept.value;
  }
}

/** The class view's state: its settings, and on the teacher's page every seat's run. */
export class Classroom implements ReactiveController {
  readonly workers: Workers<ClassJobs>;
  readonly settings: LinkedSettings<ClassValues>;
  readonly session: ClassSession;
  /** The deal that the workers are on, if any. */
  dealing?: ClassDeal;
  /** The teacher's choice to see, on this screen alone, the exact values that the link hides. */
  peeking = false;
  private stopper = new AbortController();
  private failed?: ClassDeal;
  private refreshed = 0;
  private readonly remembered = {
    deal: new Remembered<ClassDeal>(),
    between: new Remembered<ClassDeal>(),
    figures: new Remembered<Figure[]>(),
    paths: new Remembered<Path[]>(),
    snapshot: new Remembered<Snapshot | undefined>(),
  };

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    this.workers = new Workers(host, ClassWorker);
    this.session = new ClassSession(host);
    this.settings = new LinkedSettings(host, 'class', classSchema, {
      changed: ({ coups }) => {
        if (this.values.coups !== coups && this.values.at !== null) this.settings.set({ at: null });
      },
    });
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }

  hostUpdate(): void {
    if (!this.host.isConnected || this.settings.behind) return;
    if (this.values.role === 'student') {
      this.stop();
      return this.mirrorSession();
    }
    if (this.values.code === null) this.settings.set({ code: codeSetting.initial() });
    const next = [this.deal, this.dealToHere].find((deal) => !deal.finished);
    if (next === this.dealing || (next && next === this.failed)) return;
    this.stop();
    if (next) void this.finish(next);
  }

  get values(): ClassValues {
    return this.settings.values;
  }

  get code(): string {
    return this.values.code ?? '';
  }

  /** The number of coups at which the seats are compared. */
  get at(): number {
    return this.values.at ?? this.values.coups;
  }

  get exactHidden(): boolean {
    return this.session.exactHidden || (this.values.hide !== null && !this.peeking);
  }

  /** Every seat's whole path. */
  get deal(): ClassDeal {
    const { code, values } = this;
    const { seats, coups } = values;
    const game = gameOf(values);
    return this.remembered.deal.get([code, seats, coups, JSON.stringify(game)], () => {
      const stops = [...checkpointsBetween(0, coups - 1), coups];
      return new ClassDeal({ game, code, seats, stops });
    });
  }

  /** A number of coups between two stops is dealt for itself. */
  private get dealToHere(): ClassDeal {
    const { deal, at } = this;
    if (deal.plan.stops.includes(at)) return deal;
    const make = (): ClassDeal => new ClassDeal({ ...deal.plan, stops: [at] });
    return this.remembered.between.get([deal, at], make);
  }

  get figures(): Figure[] {
    const { values } = this;
    return this.remembered.figures.get([values.decks, values.commission, values.tiePays], () =>
      figuresOf(theoryOf(gameOf(values), betsFor(values).slice(0, MAIN_BETS.length))),
    );
  }

  get figure(): Figure {
    return this.figures.find(({ id }) => id === this.values.show) ?? this.figures[0];
  }

  /** None until every seat is dealt. */
  get paths(): Path[] {
    const { deal, figure } = this;
    const length = deal.finished ? deal.plan.seats : 0;
    return this.remembered.paths.get([deal, figure, length], () =>
      Array.from({ length }, (_, index) => pathOf(deal, index + 1, figure)),
    );
  }

  get snapshot(): Snapshot | undefined {
    const { dealToHere: deal, at } = this;
    return this.remembered.snapshot.get([deal, at, deal.finished], () => snapshotOf(deal, at));
  }

  /** The address to give to students. */
  get invitation(): string {
    return location.href.replace(/#.*|$/s, () => linkTo('class', invitationSchema, this.values));
  }

  /** It names no class, so that the teacher does not join one by looking. */
  get studentPageLink(): string {
    return linkTo('class', schemaOf(taskSettings), this.values);
  }

  /** Opens the dashboard on the run that this page deals for a seed. */
  dashboardLink(seed: string, coups = this.values.coups): string {
    return linkTo('simulate', dashboardSchema, { ...this.values, seed, coups });
  }

  /** A student who looks at the whole class finds their own seat in it. */
  showClass(): void {
    const { seat, code = null } = this.session;
    const seats = Math.max(this.values.seats, seat?.number ?? 0);
    const find = seat?.number ?? null;
    this.settings.set({ role: 'teacher', code, seat: null, seats, find, hide: null });
  }

  /** Set while the workers have given up, and `retry` would have something to do. */
  get stuck(): boolean {
    return this.failed !== undefined && [this.deal, this.dealToHere].includes(this.failed);
  }

  retry(): void {
    this.failed = undefined;
    this.host.requestUpdate();
  }

  /** A student's address says what the session says, so that a reload changes nothing. */
  private mirrorSession(): void {
    const { code, hide, without } = this.session.invitation;
    const { values } = this;
    const seatIsStale = values.seat !== null && values.seat !== this.session.seat?.number;
    const same =
      code === values.code && hide === values.hide && String(without) === String(values.without);
    if (seatIsStale || !same) this.settings.set({ code, hide, without, seat: null });
  }

  private stop(): void {
    this.stopper.abort();
    this.dealing = undefined;
  }

  private async finish(deal: ClassDeal): Promise<void> {
    const { signal } = (this.stopper = new AbortController());
    this.dealing = deal;
    await this.workers.attempt((pool) => deal.finish(pool, signal, () => this.progressed()));
    if (signal.aborted) return;
    this.dealing = undefined;
    if (!deal.finished) this.failed = deal;
    this.host.requestUpdate();
  }

  private progressed(): void {
    const now = performance.now();
    if (now - this.refreshed < MS_PER_REFRESH) return;
    this.refreshed = now;
    this.host.requestUpdate();
  }
}
