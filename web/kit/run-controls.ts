import './run-controls.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { i18n } from '../../src/text/i18n.ts';
import { compact, count, duration } from '../../src/text/numbers.ts';
import { marks } from '../../src/text/punctuation.ts';
import { primaryButton, progressBar } from './controls.ts';
import { LabElement } from './element.ts';
import type { Job, JobState } from './job.ts';
import { rich } from './rich.ts';

/** A screen reader hears how a long run is going this often, and no oftener. */
const MS_PER_ANNOUNCEMENT = 15_000;

/** A slower rate says more about the pace, or about starting up, than about the machine. */
const LEAST_RATE_SHOWN = 100;

export interface Action {
  label: string;
  act(this: void): void;
}

export interface RunOptions {
  job: Pick<Job, 'state' | 'done' | 'total' | 'speed' | 'pause' | 'resume'>;
  /** The button while there is nothing to pause or resume. Without it, there is none then. */
  start?: Action;
  /** In place of the job's own, where going on takes more than calling its work again. */
  resume?(this: void): void;
  /** Words the progress, given `done` (text) and `total`. It counts coups unless told otherwise. */
  progress?(this: void, done: string, total: number): string;
  /** Where the job's own figures or its rate would mislead. */
  state?: JobState;
  done?: number;
  total?: number;
  secondsLeft?: number;
  /** In place of the word for the state, and of the rate. */
  stage?: string;
}

function ofCoups(done: string, total: number): string {
  return i18n._('<b>{done}</b> of {total, plural, one {# coup} other {# coups}}', { done, total });
}

/** Run, Pause and Resume, with how far the job has got, how fast it goes and how long is left. */
@customElement('run-controls')
export class RunControls extends LabElement {
  @property({ attribute: false }) run?: RunOptions;
  private announcement: TemplateResult | string = '';
  private announced?: number;

  /** The button is one element throughout, so that it keeps the keyboard's focus. */
  private action({ job, start, resume }: RunOptions, state: JobState): Action | undefined {
    const pause = (): void => {
      job.pause();
      // The view may take longer to say so.
      this.run &&= { ...this.run, state: 'paused' };
    };
    if (state === 'running') return { label: i18n._('Pause'), act: pause };
    if (state === 'idle' || state === 'done') return start;
    return { label: i18n._('Resume'), act: resume ?? (() => job.resume()) };
  }

  private announce(state: JobState, stage: string, progress: TemplateResult): void {
    const now = performance.now();
    if (state !== 'running') {
      this.announced = undefined;
      this.announcement = state === 'idle' ? '' : html`${stage}${marks().colon}${progress}`;
    } else if (this.announced === undefined) {
      this.announced = now;
      this.announcement = i18n._('Running');
    } else if (now - this.announced > MS_PER_ANNOUNCEMENT) {
      this.announced = now;
      this.announcement = progress;
    }
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.run) return nothing;
    const { job, state = job.state, done = job.done, total = job.total } = this.run;
    const { secondsLeft = job.speed.secondsFor(total - done), progress = ofCoups } = this.run;
    const stage =
      this.run.stage ??
      {
        idle: i18n._('Ready'),
        running:
          secondsLeft === undefined
            ? i18n._('Running')
            : i18n._('{time} left', { time: duration(secondsLeft) }),
        paused: i18n._('Paused'),
        failed: i18n._('Paused'),
        done: i18n._('Finished'),
      }[state];
    const showsRate = !this.run.stage && (state === 'running' || state === 'done');
    const rate = showsRate ? Math.round(job.speed.rate ?? 0) : 0;
    const action = this.action(this.run, state);
    const counts = rich(progress(count(done), total));
    this.announce(state, stage, counts);
    this.dataset.state = state;
    return html`
      ${primaryButton(action?.label, () => action?.act(), {
        look: 'no-print',
        hidden: !action,
        free: state === 'running',
      })}
      <div class="run-progress">
        <p class="run-count">${counts}</p>
        ${progressBar(done, total)}
        <p class="run-speed note">
          ${stage}${rate >= LEAST_RATE_SHOWN ? ` · ${i18n._('{rate} a second', { rate: compact(rate) })}` : ''}
        </p>
      </div>
      <span class="visually-hidden" role="status">${this.announcement}</span>
    `;
  }
}

/** `<run-controls>` for a job. */
export function runControls(run: RunOptions): TemplateResult {
  return html`<run-controls .run=${run}></run-controls>`;
}
