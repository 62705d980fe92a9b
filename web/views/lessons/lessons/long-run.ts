import '../../../shared/run-progress.ts';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import {
  CUT_CARD_BETS,
  CutCardRuns,
  type CutCardShifts,
} from '../../../../src/experiments/edges.ts';
import type { ExperimentJobs } from '../../../../src/experiments/jobs.ts';
import type { Answers } from '../../../../src/experiments/questions.ts';
import { LabElement } from '../../../kit/element.ts';
import { RunController } from '../../../shared/run-controller.ts';
import type { Workers } from '../../../shared/workers.ts';

export const LONG_RUN_COUPS = 1e9;

/** The run is too long to deal again after a reload, so its figures are kept with the answers. */
function asAnswer({ coups, cut, fresh }: CutCardShifts): Answers {
  return { 'long-run': [coups, ...cut, ...fresh].join(' ') };
}

export function longRunIn(answers: Answers): CutCardShifts | undefined {
  const figures = (answers['long-run'] ?? '').split(' ').map(Number);
  const [coups, ...shifts] = figures;
  const bets = CUT_CARD_BETS.length;
  if (shifts.length !== 2 * bets || !figures.every(Number.isFinite) || coups < 1) return undefined;
  return { coups, cut: shifts.slice(0, bets), fresh: shifts.slice(bets) };
}

/** A run lasts as long as its lesson's result, so it can go on after a look at another screen. */
const begun = new WeakMap<object, CutCardRuns>();

/** Starts and stops the billion coups. */
@customElement('lesson-long-run')
export class LongRun extends LabElement {
  @property({ attribute: false }) workers!: Workers<ExperimentJobs>;
  @property({ attribute: false }) note!: (answers: Answers) => void;
  @property() seed = '';
  /** The result of the lesson's other experiments. */
  @property({ attribute: false }) experiment!: object;
  /** The coups of the run that was last noted. */
  @property({ type: Number }) noted = 0;
  private readonly runner = new RunController<CutCardRuns>(this, (work) =>
    this.workers.attempt(work),
  );

  private press(): void {
    const { runner } = this;
    if (runner.goal) return runner.pause();
    if (this.noted >= LONG_RUN_COUPS) return;
    const runs = begun.get(this.experiment) ?? new CutCardRuns(this.workers.pool, this.seed);
    begun.set(this.experiment, runs);
    runs.onProgress = () => {
      runner.progressed();
      this.note(asAnswer(runs.tally));
    };
    runner.use(runs);
    runner.advance(LONG_RUN_COUPS, 'max');
  }

  private get action(): string {
    if (this.noted >= LONG_RUN_COUPS) return 'All dealt';
    if (this.runner.goal) return 'Stop';
    if (this.noted === 0) return 'Deal a billion each way';
    return begun.has(this.experiment) ? 'Go on' : 'Start again';
  }

  protected override render(): TemplateResult {
    const { runner, noted } = this;
    const done = runner.goal ? runner.coups : noted;
    return html`<button
        class="primary"
        aria-disabled=${noted >= LONG_RUN_COUPS}
        @click=${this.press}
      >
        ${this.action}
      </button>
      <run-progress
        .done=${done}
        .total=${LONG_RUN_COUPS}
        .running=${runner.goal !== undefined}
        .rate=${runner.goal && runner.speed.rate}
      ></run-progress>`;
  }
}
