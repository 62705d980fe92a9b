import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { pictureOf } from '../../../../src/records/choices.ts';
import { coupRowsOf } from '../../../../src/records/coup-rows.ts';
import { LIMITS } from '../../../../src/records/limits.ts';
import type { Answers } from '../../../../src/records/read/reading.ts';
import { mended, understood } from '../../../../src/records/reading-words.ts';
import { coupsIn, type Recording } from '../../../../src/records/recording.ts';
import { problemRows } from '../../../../src/records/report.ts';
import { sizeInWords } from '../../../../src/records/verdict.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { checkBox, smallButton } from '../../../kit/controls.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { download } from '../../../kit/download.ts';
import { runControls } from '../../../kit/run-controls.ts';
import { ENTERED_ID, type Item } from '../collection-model.ts';
import type { RecordsModel } from '../model.ts';
import { beads } from './beads.ts';
import { focusImporter } from './importer.ts';

/** A shorter record is analysed before a bar of progress could be read. */
const COUPS_WORTH_A_WAIT = 1000;

/** Of each record at first, and then with each press for more. */
const SHOES_DRAWN = { alone: 3, amongMany: 1, more: 20 };
const MANY_RECORDS = 3;
/** A workbook is made in the page, which a longer record would hold up. */
const MOST_COUPS_IN_A_WORKBOOK = 50_000;

/** The numbers that the file's own order gives its first shoes, after one is moved up a place. */
function withShoeMoved({ shoeOrder }: Answers, shoes: number, at: number): number[] {
  const all = Array.from({ length: shoes }, (_, index) => index + 1);
  const first = shoeOrder === 'reversed' ? [...all].reverse() : (shoeOrder ?? []);
  const moved = new Set(first);
  const order = [...first, ...all.filter((number) => !moved.has(number))];
  order.splice(at - 1, 2, order[at], order[at - 1]);
  return order.slice(0, Math.max(first.length, at + 1));
}

/** A file's shoes as they were understood, with what was mended. */
function shoesOf(model: RecordsModel, each: Item, { shoes, notes }: Recording): TemplateResult {
  const { opening, collection } = model;
  const { id, name, original } = each;
  const areMany = collection.items.filter(({ included }) => included).length > MANY_RECORDS;
  const drawn = model.shoesDrawn.get(id) ?? (areMany ? SHOES_DRAWN.amongMany : SHOES_DRAWN.alone);
  const moveUp = (at: number): TemplateResult =>
    smallButton(
      '↑',
      () =>
        opening.amend(each, {
          shoeOrder: withShoeMoved(original?.answers ?? {}, shoes.length, at),
        }),
      {
        look: 'quiet no-print',
        hidden: !original || at === 0,
        label: i18n._('Move shoe {shoe} of {name} earlier', { shoe: at + 1, name }),
      },
    );
  const said = original ? mended(notes) : understood(notes);
  return html`<p class="note" ?hidden=${said.length === 0}>${paragraph(...said)}</p>
    ${guard([shoes, drawn], () => beads(pictureOf(shoes, drawn), moveUp))}
    <div class="row no-print">
      ${smallButton(i18n._('Show more shoes ({n, number} left)', { n: shoes.length - drawn }), () => model.drawShoes(id, drawn + SHOES_DRAWN.more), { look: 'quiet', hidden: drawn >= shoes.length })}
    </div>`;
}

function sizeOf({ shoes, problemCounts }: Recording): string {
  return paragraph(
    sizeInWords(coupsIn(shoes), shoes.length),
    problemCounts.rows > 0 &&
      i18n._('{n, plural, one {# problem} other {# problems}}.', { n: problemCounts.rows }),
  );
}

function item(model: RecordsModel, each: Item, at: number): TemplateResult {
  const { collection, opening } = model;
  const { id, name, included, original, recording } = each;
  const remove = (): void => {
    focusImporter();
    collection.remove(each);
  };
  const isReversed = recording?.notes.some(({ code }) => code === 'reversed');
  const reverse = (): void =>
    opening.amend(each, { order: isReversed ? 'oldest-first' : 'newest-first', shoeOrder: null });
  const look = 'quiet no-print';
  return html`<li>
    <div class="row">
      ${checkBox(html`<strong translate="no">${name}</strong>`, included, () => collection.include(each, !included))}
      <p>
        ${recording ? sizeOf(recording) : i18n._('It waits for your answer, and there is no verdict while it is ticked.')}
      </p>
      ${
        recording
          ? smallButton(i18n._('How it was read'), () => opening.reopen(each), {
              look,
              hidden: !original,
              label: i18n._('How it was read: {name}', { name }),
            })
          : smallButton(i18n._('Show the question'), () => opening.reopen(each), {
              look,
              hidden: opening.review?.id === id,
              label: i18n._('Show the question: {name}', { name }),
            })
      }
      ${smallButton(i18n._('Reverse the coups'), reverse, { look, hidden: !original || !recording || !included, label: i18n._('Reverse the coups: {name}', { name }) })}
      ${smallButton(i18n._('Move up'), () => collection.moveUp(each), { look, hidden: collection.items.length < 2, unavailable: at === 0, label: i18n._('Move up: {name}', { name }) })}
      ${smallButton(i18n._('Remove'), remove, { look, label: i18n._('Remove {name}', { name }) })}
    </div>
    ${included && recording && id !== ENTERED_ID ? shoesOf(model, each, recording) : nothing}
  </li>`;
}

function downloads(model: RecordsModel): TemplateResult | typeof nothing {
  const { findings } = model;
  if (!findings) return nothing;
  const disabled = !model.analysing.value;
  const coups = { name: 'coups', disabled, recipe: {} };
  return downloadMenu([
    findings.observed.coups <= MOST_COUPS_IN_A_WORKBOOK
      ? { ...coups, label: i18n._('Coups'), rows: () => [...coupRowsOf(findings.records)].flat() }
      : {
          ...coups,
          label: i18n._('Coups (CSV)'),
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
  return html`<section class="records-list" aria-labelledby="records-yours" data-free>
    <div class="spread">
      <h2 id="records-yours">${i18n._('Your records')}</h2>
      <div class="row no-print">
        ${smallButton(i18n._('Undo'), () => undo.undo(), { repeat: true, unavailable: !undo.canUndo })}
        ${smallButton(i18n._('Redo'), () => undo.redo(), { repeat: true, unavailable: !undo.canRedo })}
        ${downloads(model)}
      </div>
    </div>
    <ul class="plain">
      ${repeat(
        items,
        ({ id }) => id,
        (each, at) => item(model, each, at),
      )}
    </ul>
    <p class="note no-print" ?hidden=${items.length < (coups > 0 || model.waitsOnAnswer ? 2 : 1)}>
      ${i18n._('Tick the records to look at. Several are pooled as one, from the top down.')}
    </p>
    ${coups > LIMITS.coups ? html`<p class="notice error" role="alert">${i18n._('Together they have more than {n} coups, which is the limit.', { n: count(LIMITS.coups) })}</p>` : nothing}
    ${waiting ? runControls({ job, progress }) : nothing}
  </section>`;
}
