import '../../shared/run-progress.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CUT_CARD_BETS, CutCardRuns, type CutCardShifts } from '../../../src/experiments/edges.ts';
import type { ExperimentJobs } from '../../../src/experiments/jobs.ts';
import type { Answers } from '../../../src/experiments/questions.ts';
import { LabElement } from '../../shared/element.ts';
import { RunController } from '../../shared/run-controller.ts';
import type { Workers } from '../../shared/workers.ts';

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

/** Starts and stops the billion coups. */
@customElement('lesson-long-run')
export class LongRun extends LabElement {
  @property({ attribute: false }) workers!: Workers<ExperimentJobs>;
  @property({ attribute: false }) note!: (answers: Answers) => void;
  @property() seed = '';
  /** The coups of the run that was last noted. */
  @property({ type: Number }) noted = 0;
  private readonly runner = new RunController<CutCardRuns>(this, (work) =>
    this.workers.attempt(work),
  );

  private press(): void {
    const { runner } = this;
    if (runner.goal) return runner.pause();
    const progressed = (shifts: CutCardShifts): void => {
      runner.progressed();
      this.note(asAnswer(shifts));
    };
    if (!runner.run) runner.use(new CutCardRuns(this.workers.pool, this.seed, progressed));
    runner.advance(LONG_RUN_COUPS, 'max');
  }

  protected override render(): TemplateResult {
    const { runner, noted } = this;
    const done = runner.run ? runner.coups : noted;
    const start = noted > 0 ? 'Start again' : 'Deal a billion each way';
    const name = runner.goal ? 'Stop' : runner.run ? 'Go on' : start;
    return html`${done < LONG_RUN_COUPS ? html`<button class="primary" @click=${this.press}>${name}</button>` : nothing}
      <run-progress
        .done=${done}
        .total=${LONG_RUN_COUPS}
        .running=${runner.goal !== undefined}
        .rate=${runner.goal && runner.speed.rate}
      ></run-progress>`;
  }
}
