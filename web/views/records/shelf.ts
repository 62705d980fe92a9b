import { html, nothing, type TemplateResult } from 'lit';
import { EMPTY_NOTEBOOK, type Named } from '../../../src/records/notebook.ts';
import { coupsIn } from '../../../src/records/recording.ts';
import { counted } from '../../../src/text/numbers.ts';
import type { Keeper } from './keeper.ts';

interface Item extends Named {
  included: boolean;
  kept: boolean;
  include(included: boolean): void;
  remove(): void;
}

function itemsOf(keeper: Keeper): Item[] {
  const { entered, files } = keeper.notebook;
  const byHand: Item = {
    ...keeper.entered,
    included: entered.included,
    kept: true,
    include: (included) => keeper.change({ files, entered: { ...entered, included } }),
    remove: () => keeper.change({ files, entered: EMPTY_NOTEBOOK.entered }),
  };
  const opened = files.map((file): Item => ({
    ...file,
    kept: keeper.kept.includes(file),
    include: (included) =>
      keeper.change({
        entered,
        files: files.map((each) => (each === file ? { ...file, included } : each)),
      }),
    remove: () => keeper.change({ entered, files: files.filter((each) => each !== file) }),
  }));
  return entered.jottings.length > 0 ? [...opened, byHand] : opened;
}

function item(each: Item): TemplateResult {
  const { name, included, kept } = each;
  const { shoes, problems, notes } = each.recording;
  const remove = (): void => {
    document.getElementById('records-undo')?.focus();
    each.remove();
  };
  return html`<li>
    <div class="row">
      <label class="check">
        <input type="checkbox" .checked=${included} @change=${() => each.include(!included)} />
        <strong>${name}</strong>
      </label>
      <p>
        ${counted(coupsIn(shoes), 'coup')} in
        ${counted(shoes.length, 'shoe')}${
          problems.length > 0 ? `, with problems in ${counted(problems.length, 'row')}` : ''
        }.
        ${kept ? nothing : 'Too large to keep: after a reload, open it again.'}
      </p>
      <button class="small no-print" aria-label="Remove ${name}" @click=${remove}>Remove</button>
    </div>
    ${
      included && notes.length > 0
        ? html`<p class="note"><strong>How it was read.</strong> ${notes.join(' ')}</p>`
        : nothing
    }
  </li>`;
}

/** Every record gathered so far, with how each was understood. */
export function shelf(keeper: Keeper): TemplateResult | typeof nothing {
  const items = itemsOf(keeper);
  if (items.length === 0) return nothing;
  return html`<section class="records-shelf" aria-label="Your records">
    <ul>
      ${items.map(item)}
    </ul>
    <p class="note no-print" ?hidden=${items.length < 2 && keeper.included.length > 0}>
      Tick the records to look at. Several are pooled as one.
    </p>
  </section>`;
}
