import './card-entry.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { NEW_SHOE, type Typed } from '../../../../src/records/entered.ts';
import { problemText } from '../../../../src/records/fault-words.ts';
import { resultName } from '../../../../src/records/phrases.ts';
import { type Letter, LETTERS, OUTCOME_OF } from '../../../../src/records/letters.ts';
import { coupsIn } from '../../../../src/records/recording.ts';
import { OUTCOME_NAMES, OUTCOMES } from '../../../../src/rules/coup.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { button, checkBox, smallButton } from '../../../kit/controls.ts';
import type { Collection } from '../collection-model.ts';
import { OUTCOME_KEYS, OUTCOME_LETTERS, outcomeOfKey } from '../../../kit/letters.ts';
import type { RecordsModel } from '../model.ts';

const LATEST_SHOWN = 24;

/** Typing a result's key enters it, and Backspace takes one back, except in a field. */
export function typeKey({ collection, takesKeys }: RecordsModel, event: KeyboardEvent): void {
  const inField = (event.target as Element).closest(
    'input[type=text], textarea, select, card-entry',
  );
  if (!takesKeys || inField || event.ctrlKey || event.metaKey || event.altKey || event.repeat)
    return;
  const outcome = outcomeOfKey(event);
  if (outcome) collection.enter(LETTERS[outcome]);
  else if (event.key === 'Backspace') collection.takeBack();
  else return;
  event.preventDefault();
}

function latest({ enteredRecord, entered }: Collection): TemplateResult {
  const { shoes, problems } = enteredRecord.recording;
  const fresh = entered.entries.at(-1) === NEW_SHOE;
  const results = fresh ? '' : (shoes.at(-1)?.results ?? '');
  const problem = !fresh && problems.at(-1)?.row === coupsIn(shoes) ? problems.at(-1) : undefined;
  const values = {
    shoe: shoes.length + Number(fresh),
    n: results.length,
    last: results && resultName(results.slice(-1) as Letter),
  };
  const status = i18n._(
    'Shoe {shoe}: {n, plural, =0 {no coups yet.} one {# coup. The last was {last}.} other {# coups. The last was {last}.}}',
    values,
  );
  return html`<div class="latest-results" aria-hidden="true">
      ${Array.from(results.slice(-LATEST_SHOWN), (letter) => html`<span class=${OUTCOME_OF[letter]}>${OUTCOME_LETTERS[OUTCOME_OF[letter]]}</span>`)}
    </div>
    <div role="status">
      <p class="note">${shoes.length > 0 ? status : i18n._('Nothing entered yet.')}</p>
      ${problem ? html`<p class="notice">${problemText(problem)}</p>` : nothing}
    </div>`;
}

export function pad(model: RecordsModel): TemplateResult {
  const { collection, keys } = model;
  return html`<section class="panel stack" aria-labelledby="records-pad">
    <h2 id="records-pad">${i18n._('Tap who won each coup')}</h2>
    <div class="result-keys abreast" data-repeat>
      ${OUTCOMES.map((id) => button(OUTCOME_NAMES[id], () => collection.enter(LETTERS[id]), { look: id }))}
    </div>
    <div class="row">
      ${smallButton(i18n._('Take back'), () => collection.takeBack(), { repeat: true, unavailable: !collection.canTakeBack })}
      ${smallButton(i18n._('New shoe'), () => collection.enter(NEW_SHOE), { unavailable: !collection.shoeBegun })}
      <div class="row note">
        ${checkBox(i18n._('Keys {banker}, {player}, {tie} and Backspace', OUTCOME_KEYS), keys, () => model.setKeys(!keys))}
      </div>
    </div>
    <p class="note" ?hidden=${!keys || model.takesKeys}>
      ${i18n._('While a file is on show, the keys enter nothing. Tap a result first.')}
    </p>
    <div>${latest(collection)}</div>
    <details>
      <summary>${i18n._('Enter the cards, to check the dealing too')}</summary>
      <card-entry
        @coup=${({ detail }: CustomEvent<Typed>) => collection.enter(detail)}
      ></card-entry>
    </details>
  </section>`;
}
