import './card-entry.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { type Jotting, NEW_SHOE, withJotting } from '../../../src/records/notebook.ts';
import { coupsIn, LETTERS, OUTCOME_OF } from '../../../src/records/recording.ts';
import { OUTCOME_NAMES, OUTCOMES } from '../../../src/rules/coup.ts';
import { count, counted } from '../../../src/text/numbers.ts';
import type { Keeper } from './keeper.ts';

const LATEST_SHOWN = 24;

function jot(keeper: Keeper, jotting: Jotting): void {
  keeper.change(withJotting(keeper.notebook, jotting));
}

/** Typing B, P or T enters that result, and Backspace takes one back, except in a field. */
export function typeKey(keeper: Keeper, event: KeyboardEvent): void {
  const inField = (event.target as Element).closest(
    'input[type=text], textarea, select, card-entry',
  );
  if (inField || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const letter = event.key.toUpperCase();
  if (letter in OUTCOME_OF) jot(keeper, letter);
  else if (event.key === 'Backspace') keeper.undo();
  else return;
  event.preventDefault();
}

function latest({ entered: { recording }, notebook }: Keeper): TemplateResult {
  const { shoes, problems } = recording;
  const fresh = notebook.entered.jottings.at(-1) === NEW_SHOE;
  const results = fresh ? '' : (shoes.at(-1)?.results ?? '');
  const coups = coupsIn(shoes);
  const problem = !fresh && problems.at(-1)?.row === coups ? problems.at(-1) : undefined;
  const last = results && ` The last was ${OUTCOME_NAMES[OUTCOME_OF[results.slice(-1)]]}.`;
  const shoe = `Shoe ${count(shoes.length + Number(fresh))}: ${counted(results.length, 'coup')}.`;
  return html`<div class="latest-results" aria-hidden="true">
      ${Array.from(
        results.slice(-LATEST_SHOWN),
        (letter) => html`<span class=${OUTCOME_OF[letter]}>${letter}</span>`,
      )}
    </div>
    <div role="status">
      <p class="note">${coups > 0 ? shoe + last : 'Nothing entered yet.'}</p>
      ${problem ? html`<p class="notice">${problem.message}.</p>` : nothing}
    </div>`;
}

export function pad(keeper: Keeper, keys: boolean, setKeys: (on: boolean) => void): TemplateResult {
  const last = keeper.notebook.entered.jottings.at(-1) ?? NEW_SHOE;
  return html`<section class="panel stack" aria-labelledby="records-pad">
    <h2 id="records-pad">Tap who won each coup</h2>
    <div class="result-keys">
      ${OUTCOMES.map(
        (id) =>
          html`<button class=${id} @click=${() => jot(keeper, LETTERS[id])}>
            ${OUTCOME_NAMES[id]}
          </button>`,
      )}
    </div>
    <div class="row">
      <button
        id="records-undo"
        class="small"
        aria-disabled=${!keeper.canUndo}
        @click=${() => keeper.undo()}
      >
        Undo
      </button>
      <button
        class="small"
        aria-disabled=${last === NEW_SHOE}
        @click=${() => last !== NEW_SHOE && jot(keeper, NEW_SHOE)}
      >
        New shoe
      </button>
      <label class="check note">
        <input type="checkbox" .checked=${keys} @change=${() => setKeys(!keys)} />
        Keys B, P, T and Backspace
      </label>
    </div>
    <div>${latest(keeper)}</div>
    <details>
      <summary>Enter the cards, to check the dealing too</summary>
      <card-entry @jot=${({ detail }: CustomEvent<Jotting>) => jot(keeper, detail)}></card-entry>
    </details>
  </section>`;
}
