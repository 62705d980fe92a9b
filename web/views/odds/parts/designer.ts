import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { NEARLY_FAIR } from '../../../../src/odds/design.ts';
import type { Bet } from '../../../../src/rules/bets.ts';
import {
  type Basis,
  type BetLine,
  conditionsInWords,
  FEATURE_IDS,
  type FeatureId,
  FEATURES,
  featuresIn,
  featuresOn,
  MOST_BET_LINES,
} from '../../../../src/rules/custom-bet.ts';
import { betNameSetting, MOST_OWN_BETS, type OwnBet } from '../../../../src/settings/custom-bet.ts';
import { payoutSetting } from '../../../../src/settings/pay.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { decimal, percent } from '../../../../src/text/numbers.ts';
import { button, menu, smallButton } from '../../../kit/controls.ts';
import { field } from '../../../kit/fields.ts';
import { keyFigures } from '../../../kit/key-figures.ts';
import type { BetsModel } from '../bets-model.ts';
import type { Odds, OddsModel } from '../model.ts';
import { entries, focusSoon, removeButton } from './entries.ts';

const NEXT_LINE: Record<Basis, BetLine> = {
  finals: { when: { winner: ['tie'] }, pay: 0 },
  pairings: { when: { 'banker-pair': ['rank', 'suited'] }, pay: 0 },
};

const BLANKS: [label: string, line: BetLine][] = [
  [i18n._('New bet on totals'), { when: { winner: ['banker'] }, pay: 1 }],
  [i18n._('New bet on pairs'), { when: { 'player-pair': ['rank', 'suited'] }, pay: 10 }],
];

const EXAMPLES: OwnBet[] = [
  { name: i18n._('Landslide'), lines: [{ when: { margin: ['7', '8', '9'] }, pay: 4 }] },
  { name: i18n._('Two naturals'), lines: [{ when: { natural: ['both'] }, pay: 25 }] },
  {
    name: i18n._('Photo finish'),
    lines: [
      { when: { margin: ['1'], cards: ['6'] }, pay: 6 },
      { when: { margin: ['1'] }, pay: 2 },
      NEXT_LINE.finals,
    ],
  },
];

/** By the sign of the pay. */
const RESULTS = [
  { text: '1', label: i18n._('Wins') },
  { text: '0', label: i18n._('Pushes') },
  { text: '-1', label: i18n._('Loses') },
];

function chips(
  id: FeatureId,
  { when }: BetLine,
  edit: (changes: Partial<BetLine>) => void,
): TemplateResult {
  const { label, values, names } = FEATURES[id];
  const chosen = when[id] ?? [];
  const toggle = (value: string): void => {
    const next = values.filter((each) => chosen.includes(each) !== (each === value));
    edit({ when: { ...when, [id]: next.length > 0 ? next : undefined } });
  };
  return html`<fieldset class="chips">
    <legend>${label}</legend>
    ${values.map(
      (value) =>
        html`<label>
          <input
            type="checkbox"
            .checked=${live(chosen.includes(value))}
            @change=${() => toggle(value)}
          />
          <span>${names?.[value] ?? value}</span>
        </label>`,
    )}
  </fieldset>`;
}

function lineForm(
  bets: BetsModel,
  { lines, on }: Bet,
  place: number,
  chance: number,
): TemplateResult {
  const line = lines[place];
  const n = place + 1;
  const open = place === bets.unfolded;
  const before = lines.slice(0, place);
  const after = lines.slice(n);
  const edit = (changes: Partial<BetLine>): void => bets.editLine(place, changes);
  const choose = (sign: string): void => bets.setResult(place, Number(sign));
  const result = { choices: RESULTS, chosen: String(Math.sign(line.pay)), choose };
  const raise = (): void => {
    bets.edit({ lines: [...before.slice(0, -1), line, ...before.slice(-1), ...after] });
    bets.unfold(open ? place - 1 : undefined);
    focusSoon(`#odds-result-${place}`);
  };
  const drop = (): void => {
    bets.edit({ lines: [...before, ...after] }, i18n._('Line {n} was removed.', { n }));
    bets.unfold(undefined);
    focusSoon('#odds-add-line');
  };
  const label = i18n._('Payout of line {n}', { n });
  const payout = (): TemplateResult =>
    html`${field(
        bets.formFor(`line-${n}`, { ...payoutSetting, label }, line.pay, (pay) => edit({ pay })),
        'value',
      )} <span aria-hidden="true">${i18n._('to 1')}</span>`;
  const conditions = conditionsInWords(line.when);
  // One bet cannot mix pairs with totals, so the first tick settles which are offered.
  const features = featuresIn(lines).length > 0 ? featuresOn(on) : FEATURE_IDS;
  return html`<div class="bet-line stack" role="group" aria-label=${i18n._('Line {n}', { n })}>
    <p>
      <strong
        >${n}.
        ${conditions ? i18n._('If {conditions}', { conditions }) : i18n._('On every coup left')}</strong
      >
      <span class="note">
        ${chance > 0 ? i18n._('{share} of coups', { share: percent(chance, 4) }) : i18n._('No coup is left that meets this line.')}
      </span>
    </p>
    <div class="payouts">
      ${menu(result, { id: `odds-result-${n}`, label: i18n._('Result of line {n}', { n }) })}
      ${line.pay > 0 ? payout() : nothing}
      <span class="row tools no-print">
        ${smallButton(i18n._('Conditions'), () => bets.unfold(open ? undefined : place), { expanded: open })}
        ${smallButton(i18n._('Move up'), raise, { hidden: place === 0 })}
        ${smallButton(i18n._('Remove'), drop, { hidden: lines.length === 1, free: true })}
      </span>
    </div>
    ${
      open
        ? html`<div class="row conditions no-print">
              ${features.map((id) => chips(id, line, edit))}
            </div>
            <p class="note no-print">
              ${i18n._('Tick the values that count. A group with no tick allows any value.')}
            </p>`
        : nothing
    }
  </div>`;
}

function verdictOn(edge: number): string {
  if (Math.abs(edge) < NEARLY_FAIR)
    return i18n._('It is fair, as nearly as four decimals can pay.');
  return edge > 0 ? i18n._('It favours the house.') : i18n._('It favours the bettor.');
}

function betForm({ bets, settings }: OddsModel, bet: Bet, { counts }: Odds): TemplateResult {
  const { id, name, lines, on } = bet;
  const { each, none, fair } = bets.design(counts);
  const { mean, sd } = bets.edgeOf(bet, counts);
  const addLine = (): void => {
    bets.edit({ lines: [...lines, NEXT_LINE[on]] });
    bets.unfold(lines.length);
    focusSoon(`#odds-result-${lines.length + 1}`);
  };
  const makeFair = (): void => bets.edit({ lines: fair }, i18n._('The payouts were made fair.'));
  const explain = (): void => {
    settings.go({ tab: 'edge', bet: id });
    focusSoon('#odds-bet');
  };
  return html`${field(
      bets.formFor('own', betNameSetting, name, (name) => bets.edit({ name })),
      'value',
    )}
    ${lines.map((_, place) => lineForm(bets, bet, place, each[place]))}
    <div class="row odds-head">
      <p>
        <strong>${i18n._('Otherwise it loses')}</strong>
        <span class="note">${i18n._('{share} of coups', { share: percent(none, 4) })}</span>
      </p>
      ${smallButton(i18n._('Add a line'), addLine, { id: 'odds-add-line', look: 'no-print', disabled: lines.length >= MOST_BET_LINES })}
    </div>
    <div class="other" role="status">
      ${keyFigures([
        { term: i18n._('Edge'), value: percent(mean, 4), note: verdictOn(mean) },
        {
          term: i18n._('Standard deviation'),
          value: decimal(sd, 4),
          note: i18n._('The typical swing of one bet, for each point staked.'),
        },
      ])}
    </div>
    <div class="row no-print">
      ${button(i18n._('Make it fair'), makeFair, { disabled: !fair })}
      ${button(i18n._('See where its edge comes from'), explain)}
      <span class="note" ?hidden=${!!fair || Math.abs(mean) < NEARLY_FAIR}
        >${i18n._('No payouts that can be written here would make this bet fair.')}</span
      >
    </div>`;
}

function entry(model: OddsModel, bet: Bet, place: number, odds: Odds): TemplateResult {
  const { bets, settings } = model;
  const { id, name } = bet;
  const open = place === bets.open;
  const label = i18n._('Edit {name}', { name });
  const edit = (): void => {
    settings.set({ bet: id });
    bets.unfold(undefined);
    focusSoon('#own-bet-name');
  };
  return html`<li class="stack">
    <div class="row">
      <h3 class="name">${name}</h3>
      <span class="note" ?hidden=${open}>${percent(bets.edgeOf(bet, odds.counts).mean, 2)}</span>
      ${smallButton(i18n._('Edit'), edit, { label, look: 'no-print', hidden: open })}
      ${removeButton(name, () => bets.remove(place), '.new-bets button')}
    </div>
    ${open ? betForm(model, bet, odds) : nothing}
  </li>`;
}

/** The reader's own bets, one of them open as a form. */
export function ownBets(model: OddsModel, odds: Odds): TemplateResult {
  const { bets } = model;
  const full = bets.own.length >= MOST_OWN_BETS;
  const start = (label: string, bet: OwnBet, size = ''): TemplateResult => {
    const add = (): void => {
      bets.add(bet);
      focusSoon('#odds-result-1');
    };
    return button(label, add, { look: size, disabled: full });
  };
  return html`<section class="panel stack">
    <h2>${i18n._('Your own bets')}</h2>
    <p>
      ${i18n._('Say when a bet wins and what it pays. The first line that a coup meets settles it. Can you make it fair? A bet that wins one time in five is fair at 4 to 1.')}
    </p>
    ${entries(bets.own.map((bet, place) => entry(model, bet, place, odds)))}
    <div class="row new-bets no-print">
      ${BLANKS.map(([label, line]) => start(label, { name: i18n._('My bet'), lines: [line] }))}
      <span class="note" ?hidden=${!full}
        >${i18n._('A set holds at most {n} bets of your own.', { n: MOST_OWN_BETS })}</span
      >
    </div>
    <div class="row no-print">
      <span class="note">${i18n._('Or start from an example:')}</span>
      ${EXAMPLES.map((bet) => start(bet.name, bet, 'small'))}
    </div>
  </section>`;
}
