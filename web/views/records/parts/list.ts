import { html, nothing, type TemplateResult } from 'lit';
import { LIMITS } from '../../../../src/records/limits.ts';
import { understood } from '../../../../src/records/reading-words.ts';
import { coupsIn } from '../../../../src/records/recording.ts';
import { problemRows } from '../../../../src/records/report.ts';
import { sizeInWords } from '../../../../src/records/verdict.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { checkBox, smallButton } from '../../../kit/controls.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { download } from '../../../kit/download.ts';
import { runControls } from '../../../kit/run-controls.ts';
import type { Item } from '../collection-model.ts';
import type { RecordsModel } from '../model.ts';
import { focusImporter } from './importer.ts';

/** A shorter record is analysed before a bar of progress could be read. */
const COUPS_WORTH_A_WAIT = 1000;

function item({ collection, opening }: RecordsModel, each: Item): TemplateResult {
  const { name, included, original } = each;
  const { shoes, problemCounts, notes } = each.recording;
  const remove = (): void => {
    focusImporter();
    collection.remove(each);
  };
  return html`<li class="row">
    ${checkBox(html`<strong translate="no">${name}</strong>`, included, () => collection.include(each, !included))}
    <p>
      ${paragraph(
        sizeInWords(coupsIn(shoes), shoes.length),
        problemCounts.rows > 0 &&
          i18n._('{n, plural, one {# problem} other {# problems}}.', { n: problemCounts.rows }),
      )}
    </p>
    ${smallButton(i18n._('How it was read'), () => opening.reopen(each), { look: 'quiet no-print', hidden: !original, label: i18n._('How it was read: {name}', { name }) })}
    ${smallButton(i18n._('Remove'), remove, { look: 'quiet no-print', label: i18n._('Remove {name}', { name }) })}
    ${included && !original && notes.length > 0 ? html`<p class="note">${paragraph(...understood(notes))}</p>` : nothing}
  </li>`;
}

function downloads(model: RecordsModel): TemplateResult | typeof nothing {
  const { findings } = model;
  if (!findings) return nothing;
  const disabled = !model.analysing.value;
  return downloadMenu([
    {
      label: i18n._('Coups (CSV)'),
      name: 'coups',
      disabled,
      recipe: {},
      act: (name) => model.saveCoups(findings, (file) => download(name, 'csv', file)),
    },
    {
      label: i18n._('Problems'),
      name: 'problems',
      disabled: disabled || findings.recording.problems.length === 0,
      recipe: {},
      rows: () => problemRows(findings.records),
    },
    {
      label: i18n._('Results (JSON)'),
      name: 'report',
      disabled,
      json: () => model.report(findings),
    },
  ]);
}

/** Every record gathered so far, and what can be done with them. */
export function recordList(model: RecordsModel): TemplateResult | typeof nothing {
  const { collection, undo, coups, analysing: job } = model;
  const { items } = collection;
  if (items.length === 0 && !undo.canUndo && !undo.canRedo) return nothing;
  const waiting = coups >= COUPS_WORTH_A_WAIT && (job.running || job.state === 'paused');
  const progress = (done: string, total: number): string =>
    i18n._('<b>{done}</b> of {total, number} fair records', { done, total });
  return html`<section class="records-list spread" aria-label=${i18n._('Your records')} data-free>
    <div>
      <ul class="plain">
        ${items.map((each) => item(model, each))}
      </ul>
      <p class="note no-print" ?hidden=${items.length < (coups > 0 ? 2 : 1)}>
        ${i18n._('Tick the records to look at. Several are pooled as one.')}
      </p>
      ${coups > LIMITS.coups ? html`<p class="notice error" role="alert">${i18n._('Together they have more than {n} coups, which is the limit.', { n: count(LIMITS.coups) })}</p>` : nothing}
    </div>
    <div class="row no-print">
      ${smallButton(i18n._('Undo'), () => undo.undo(), { repeat: true, unavailable: !undo.canUndo })}
      ${smallButton(i18n._('Redo'), () => undo.redo(), { repeat: true, unavailable: !undo.canRedo })}
      ${downloads(model)}
    </div>
    ${waiting ? runControls({ job, progress }) : nothing}
  </section>`;
}
