import '../../shared/run-progress.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { seedOf } from '../../../src/classroom/seat.ts';
import { scrollingTable } from '../../kit/data-table.ts';
import { downloadCsv } from '../../kit/download.ts';
import { LabElement } from '../../kit/element.ts';
import { field } from '../../shared/fields.ts';
import type { Desk } from './desk.ts';
import type { Lesson } from './lesson.ts';
import { Runner } from './runner.ts';

type Row = { seed: string; key: [string, string][] };

/** Deals a lesson's experiment again, for this browser's seed or for every seat of a class. */
@customElement('lesson-key')
export class LessonKey extends LabElement {
  /** It is the same object when its settings change, so each render of the view counts as news. */
  @property({ attribute: false, hasChanged: () => true }) desk!: Desk;
  @property({ attribute: false }) lesson!: Lesson;
  private made?: Runner<Row>;

  private get runner(): Runner<Row> {
    return (this.made ??= new Runner(this, this.desk.workers, (lesson, seed, result) => ({
      seed,
      key: lesson.teacher.key(result, seed),
    })));
  }

  private get seeds(): string[] {
    const { keyCode: code, keySeats } = this.desk.settings.values;
    if (code === null) return [this.desk.seed];
    return Array.from({ length: keySeats }, (_, index) => seedOf({ code, number: index + 1 }));
  }

  protected override willUpdate(): void {
    const { lesson, seeds, runner } = this;
    if (!runner.isFor(lesson, seeds)) runner.start(lesson, seeds);
  }

  private table(rows: readonly Row[]): TemplateResult {
    const head = ['Seed', ...rows[0].key.map(([name]) => name)];
    const cells = rows.map(({ seed, key }) => [seed, ...key.map(([, value]) => value)]);
    const save = (): void => downloadCsv(`key-${this.lesson.id}`, [head, ...cells]);
    return html`${scrollingTable('Results for each seed', { head, rows: cells })}
      <div class="no-print"><button class="small" @click=${save}>Save as CSV</button></div>`;
  }

  protected override render(): TemplateResult {
    const { runner, seeds, lesson } = this;
    const { settings } = this.desk;
    const { results, running } = runner;
    const press = (): void => (running ? runner.stop() : runner.start(lesson, seeds));
    return html`<p class="no-print">
        Each seed deals its own cards. Type your class code to get what every seat will see.
      </p>
      <div class="fields no-print">
        ${field(settings, 'keyCode')} ${field(settings, 'keySeats')}
      </div>
      ${
        results.length < seeds.length
          ? html`<div class="stack no-print">
              <run-progress
                .done=${runner.done}
                .total=${runner.total}
                .running=${running}
              ></run-progress>
              <div>
                <button class="small" @click=${press}>${running ? 'Stop' : 'Start again'}</button>
              </div>
            </div>`
          : nothing
      }
      ${results.length > 0 ? this.table(results) : nothing}`;
  }
}
