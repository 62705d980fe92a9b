import '../../shared/charts/lab-chart.ts';
import '../../kit/copy-button.ts';
import './solve.ts';
import './view.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { CheminJobs } from '../../../src/chemin/jobs.ts';
import type { Variant } from '../../../src/chemin/payoffs.ts';
import type { Table } from '../../../src/chemin/play/table.ts';
import type { Solution } from '../../../src/chemin/solution.ts';
import { ClassSession } from '../../kit/session.ts';
import { LabElement } from '../../kit/element.ts';
import { field, segmentsField, settingsProblems } from '../../shared/fields.ts';
import { LinkedSettings } from '../../shared/linked-settings.ts';
import { Workers } from '../../shared/workers.ts';
import { Answer } from './answer.ts';
import { Game } from './game.ts';
import { Match } from './match.ts';
import { playPage } from './play.ts';
import { cheminSchema, type CheminSettings, type CheminValues, modeFor } from './settings.ts';
import { simulatePage } from './simulate.ts';
import CheminWorker from './worker.ts?worker&inline';

const INTRODUCTIONS: Record<CheminValues['mode'], string> = {
  play: 'The baccarat in which players bet against each other, and some draws are a choice.',
  solve: 'Player may draw or stand on 5, and Banker is watching. Which is right?',
  simulate: 'Give each side a strategy, and watch the results close in on their exact values.',
};

/** `#/chemin`: play chemin de fer, solve it, or simulate it. */
@customElement('chemin-view')
export class CheminView extends LabElement {
  private readonly session = new ClassSession(this);
  private readonly workers = new Workers<CheminJobs>(this, CheminWorker);
  private readonly settings: CheminSettings = new LinkedSettings(this, 'chemin', cheminSchema, {
    opened: (named) => this.opened(named),
    changed: (previous) => this.changed(previous),
  });
  private readonly game = new Game(this, this.settings, this.solver());
  private readonly match = new Match(this, this.settings, this.workers);
  private readonly solution = this.solver();
  /** Whether a control of the game was just used, and may be about to go. */
  private playing = false;
  private prompted?: { table: Table; peeking: boolean };

  override connectedCallback(): void {
    super.connectedCallback();
    // Leaving the view ends its workers, perhaps before they had answered.
    if (this.hasUpdated) this.adapt();
  }

  private solver(): Answer<Variant, Solution> {
    return new Answer(this, this.workers, (pool, variant, signal) =>
      pool.run('solve', variant, signal),
    );
  }

  private opened(named: ReadonlySet<string>): void {
    const { settings, game, match } = this;
    const mode = modeFor(named) ?? settings.values.mode;
    settings.values = { ...settings.values, mode };
    // A link to a simulation means the same for everybody, whatever game they have saved.
    const kept = [...named, mode === 'play' ? '' : 'commission', this.session.seed ? 'seed' : ''];
    if (settings.linkProblems.length === 0 && game.table.moves > 0) game.fillForm(new Set(kept));
    match.reset();
    this.adapt();
    if (mode === 'simulate' && named.has('coups')) void match.start();
  }

  private changed(previous: CheminValues): void {
    const { settings } = this;
    // Refused text must not hold up another mode, in which its field cannot be seen.
    const moved = settings.values.mode !== previous.mode;
    if (moved && settings.formProblems.length > 0) settings.set(settings.values);
    else this.adapt();
  }

  private adapt(): void {
    const { values } = this.settings;
    const { mode, decks, sees, rules } = values;
    this.workers.configure(values);
    this.game.adapt();
    if (mode === 'solve') void this.solution.ask({ decks, sees, rules });
    if (mode === 'simulate') this.match.adapt();
    else this.match.runner.pause();
  }

  protected override willUpdate(): void {
    const { table, peeking } = this.game;
    const moved = table !== this.prompted?.table || peeking !== this.prompted.peeking;
    this.playing = moved && Boolean(document.activeElement?.closest('.chemin-prompt'));
    this.prompted = { table, peeking };
  }

  /** Every action replaces the game's buttons, and the keyboard's focus follows to the next. */
  protected override updated(): void {
    if (!this.playing) return;
    const prompt = this.querySelector('.chemin-prompt');
    const next = prompt?.querySelector<HTMLElement>('.primary') ?? prompt?.querySelector('button');
    next?.focus({ preventScroll: true });
  }

  private solvePage(): TemplateResult {
    const { settings, session, solution } = this;
    return html`<div class="chemin-controls chemin-variant no-print">
        ${field(settings, 'decks')} ${field(settings, 'sees')} ${field(settings, 'rules')}
        <p class="note">${settings.schema.settings.rules.help}</p>
      </div>
      ${session.prompt('The solution and its values')}
      <chemin-solution
        .solution=${session.exactHidden ? undefined : solution.value}
        .href=${settings.href}
      ></chemin-solution>
      ${this.waiting(solution)}`;
  }

  private waiting({
    value,
    failed,
  }: {
    value?: unknown;
    failed: boolean;
  }): TemplateResult | typeof nothing {
    if (failed) return html`<button @click=${this.adapt}>Try again</button>`;
    return value ? nothing : html`<p class="note">Counting every possible deal…</p>`;
  }

  private page(): TemplateResult {
    const { mode } = this.settings.values;
    if (mode === 'play') return playPage(this.game, this.session);
    if (mode === 'solve') return this.solvePage();
    return html`${simulatePage(this.match, this.session)} ${this.waiting(this.match.exact)}`;
  }

  protected override render(): TemplateResult {
    const { settings } = this;
    return html`
      <div class="chemin-head">
        <div class="intro">
          <h1>Chemin de fer</h1>
          <p>${INTRODUCTIONS[settings.values.mode]}</p>
        </div>
        <div class="no-print">${segmentsField(settings, 'mode')}</div>
      </div>
      ${settingsProblems(settings)} ${this.workers.notices()} ${this.page()}
    `;
  }
}
