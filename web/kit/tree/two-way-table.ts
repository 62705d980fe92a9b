import './tree.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import {
  naturalFrequencies,
  totalOfTable,
  type TwoWay,
  twoWayChances,
} from '../../../src/samples/events.ts';
import { chanceText } from '../../../src/samples/wording.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { count, percent } from '../../../src/text/numbers.ts';
import { LabElement } from '../element.ts';
import { rich } from '../rich.ts';
import { dealtFigure, dealtKey } from './dealt.ts';

/** Exact chances are shown as so many cases in all, or as many as were dealt. */
const CASES = 10_000;

/** An event's name, and its opposite's. */
type Names = readonly [string, string];

/** The cells with their totals, row by row. */
function gridOf({ both, firstOnly, secondOnly, neither }: TwoWay): number[][] {
  return [
    [both, firstOnly],
    [secondOnly, neither],
    [both + secondOnly, firstOnly + neither],
  ].map(([yes, no]) => [yes, no, yes + no]);
}

/** Enough decimals to show that two chances differ. */
function toldApart(a: number, b: number): string[] {
  const decimals = Math.max(2, Math.ceil(-Math.log10(100 * Math.abs(a - b))));
  return [a, b].map((chance) => percent(chance, Math.min(12, decimals)));
}

/** Two events, with both conditional probabilities. Give it either table, or both. */
@customElement('two-way-table')
export class TwoWayTable extends LabElement {
  @property({ attribute: false }) first: Names = ['', ''];
  @property({ attribute: false }) second: Names = ['', ''];
  @property({ attribute: false }) exact?: TwoWay;
  @property({ attribute: false }) dealt?: TwoWay;

  private conditional(whole: TwoWay, given: 'first' | 'second'): TemplateResult {
    const { exact, dealt } = this;
    const [event, condition] = (
      given === 'first' ? [this.second, this.first] : [this.first, this.second]
    ).map(([name]) => name);
    const chanceIn = (table: TwoWay): number =>
      twoWayChances(table)[given === 'first' ? 'secondGivenFirst' : 'firstGivenSecond'];
    const chance = chanceIn(exact ?? whole);
    const among = whole.both + (given === 'first' ? whole.firstOnly : whole.secondOnly);
    return html`<div class="conditional">
      <p>
        <span>P(${event} | ${condition})</span>
        <span
          >=
          <b>${chanceText(chance)}</b>
          ${dealtFigure(exact && dealt && chanceText(chanceIn(dealt)))}</span
        >
      </p>
      <span class="share-bar" .style=${`--share: ${chance || 0}`}></span>
      <p class="note">
        ${i18n._('Look only at the {among} cases of “{condition}”. Of those, {both} are also “{event}”.', { among: count(among), both: count(whole.both), condition, event })}
      </p>
    </div>`;
  }

  private independence(exact: TwoWay): TemplateResult {
    const { first, second, both, independent } = twoWayChances(exact);
    const [joint, product] = independent ? [chanceText(both), ''] : toldApart(both, first * second);
    return html`<p>
      ${rich(
        independent
          ? i18n._(
              'They are <dfn-independent>independent</dfn-independent>: the chance of both, {joint}, is exactly their two chances multiplied.',
              { joint },
            )
          : i18n._(
              'They are <b>not</b> <dfn-independent>independent</dfn-independent>: the chance of both is {joint}, but their two chances multiplied make {product}.',
              { joint, product },
            ),
      )}
    </p>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { exact, dealt } = this;
    const whole = exact ? naturalFrequencies(exact, dealt ? totalOfTable(dealt) : CASES) : dealt;
    if (!whole) return nothing;
    const beside = exact && dealt && gridOf(dealt);
    const all = i18n._('All');
    const n = totalOfTable(whole);
    return html`<table class="data">
        <caption class="note">
          ${
            exact
              ? i18n._(
                  'What to expect in {n, plural, one {# case} other {# cases}} (natural frequencies).',
                  { n },
                )
              : i18n._('What happened in {n, plural, one {# case} other {# cases}}.', { n })
          }
          ${beside ? dealtKey() : nothing}
        </caption>
        <thead>
          <tr>
            <td></td>
            ${[...this.second, all].map((name) => html`<th scope="col">${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${gridOf(whole).map(
            (cells, row) =>
              html`<tr>
                <th scope="row">${[...this.first, all][row]}</th>
                ${cells.map((cell, column) => html`<td>${count(cell)} ${dealtFigure(beside && count(beside[row][column]))}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
      ${this.conditional(whole, 'first')} ${this.conditional(whole, 'second')}
      ${exact ? this.independence(exact) : nothing}`;
  }
}
