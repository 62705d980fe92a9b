import { html, type TemplateResult } from 'lit';
import { answerKeyRows } from '../../../src/classroom/answer-key.ts';
import { withoutExactColumns } from '../../../src/classroom/hidden.ts';
import type { Outcome } from '../../../src/rules/coup.ts';
import { shoeInWords } from '../../../src/settings/shoe.ts';
import type { Estimate } from '../../../src/stats/estimate.ts';
import type { Interval } from '../../../src/stats/normal.ts';
import { count, counted, percent, signed } from '../../../src/text/numbers.ts';
import { scrollingTable } from '../../kit/data-table.ts';
import { downloadCsv } from '../../kit/download.ts';
import { valueText } from './charts.ts';
import type { Classroom } from './classroom.ts';
import { FIGURE_NAMES } from './settings.ts';

export const OUTCOME_HEADINGS: readonly [Outcome, string][] = [
  ['banker', 'Banker wins'],
  ['player', 'Player wins'],
  ['tie', 'Ties'],
];

export function intervalText(classroom: Classroom, interval: Interval | null): string {
  if (!interval) return 'too few coups';
  return `${valueText(classroom, interval.low)} to ${valueText(classroom, interval.high)}`;
}

/** A row for each seat. It is all that the teacher's page prints. */
export function answerKey(classroom: Classroom, estimates: Estimate[]): TemplateResult {
  const { snapshot, figure, figures, exactHidden, code, at, values } = classroom;
  const name = FIGURE_NAMES[figure.id];
  const head = ['Seat', ...OUTCOME_HEADINGS.map(([, heading]) => heading), name, '95% interval'];
  const rows = (snapshot?.seats ?? []).map((outcomes, index) => {
    const { mean, interval, distance } = estimates[index];
    return [
      String(index + 1),
      ...OUTCOME_HEADINGS.map(([outcome]) => count(outcomes[outcome])),
      valueText(classroom, mean),
      intervalText(classroom, interval),
      ...(exactHidden ? [] : [distance === null ? '–' : signed(distance, 1)]),
    ];
  });
  const save = (): void => {
    if (!snapshot) return;
    const key = answerKeyRows(snapshot, figures);
    downloadCsv(`class ${code} key ${at}`, exactHidden ? withoutExactColumns(key) : key);
  };
  const exact = `The exact value is ${percent(figure.quantity.exact.mean, 4)}, and distance is observed minus exact, in standard errors.`;
  return html`<section class="section stack class-key">
    <div class="row">
      <h2>Answer key</h2>
      <button class="small no-print" ?disabled=${!snapshot} @click=${save}>Key as CSV</button>
      <button class="small no-print" ?disabled=${!snapshot} @click=${() => print()}>
        Print the key
      </button>
    </div>
    <p class="note">
      What each student’s dashboard shows in class <strong>${code}</strong> after
      ${counted(at, 'coup')} (${shoeInWords(values)}). ${exactHidden ? '' : exact}
    </p>
    ${scrollingTable('Answer key', { head: exactHidden ? head : [...head, 'Distance'], rows })}
  </section>`;
}
