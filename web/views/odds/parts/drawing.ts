import './drawing.css';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { TableWorth } from '../../../../src/odds/worth.ts';
import { cellsOf, changedCells, drawsIn, flipped, mirrored } from '../../../../src/rules/cells.ts';
import { OUTCOME_NAMES } from '../../../../src/rules/coup.ts';
import { type DrawingTable, PUNTO_BANCO, STOOD } from '../../../../src/rules/drawing.ts';
import { bankerRuling, type DrawingCell, playerRuling } from '../../../../src/rules/explain.ts';
import type { Theory } from '../../../../src/simulation/theory.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { decimal, percent, signed } from '../../../../src/text/numbers.ts';
import { clauses, marks, paragraph } from '../../../../src/text/punctuation.ts';
import { drawingTable } from '../../../kit/cards/drawing-table.ts';
import { button } from '../../../kit/controls.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import { LabElement } from '../../../kit/element.ts';
import { segments } from '../../../kit/fields.ts';
import { Fold } from '../../../kit/fold.ts';
import { keyFigures } from '../../../kit/key-figures.ts';
import { rich } from '../../../kit/rich.ts';
import type { Odds, OddsModel } from '../model.ts';

const MODES = [
  {
    text: 'worth',
    label: i18n._('Gain from drawing'),
    note: i18n._(
      'Each number is what the hand gains by drawing: wins less losses, in 100 coups that come to the cell.',
    ),
  },
  {
    text: 'reached',
    label: i18n._('How often reached'),
    note: i18n._('Each number is the percentage of all coups that come to the cell.'),
  },
];
const ARROWS: Partial<Record<string, [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** From here up, a cell has no room for a decimal. */
const ROUNDS_TO_TEN = 9.95;

/** Player's row comes first, and then Banker's. */
const GRID = cellsOf(PUNTO_BANCO);

function placeOf(cell: DrawingCell): [row: number, column: number] {
  return cell.hand === 'player' ? [0, cell.total] : [cell.total + 1, cell.third];
}

function nameOf(cell: DrawingCell): string {
  if (cell.hand === 'player') return i18n._('Player on {total}', cell);
  return cell.third === STOOD
    ? i18n._('Banker on {total} when Player stood', cell)
    : i18n._('Banker on {total} against {third}', cell);
}

const ruleOf = (draws: boolean): string => (draws ? i18n._('Draws') : i18n._('Stands'));

/** The drawing table with each cell's worth. A press on a cell sends `edit` with the new table. */
@customElement('odds-drawing')
export class DrawingGrid extends LabElement {
  @property({ attribute: false }) table!: DrawingTable;
  @property({ attribute: false }) worthOf!: TableWorth;
  @state() private mode = MODES[0];
  /** The cell that is described, and the one stop of the Tab key among the cells. */
  @state() private cell: DrawingCell = { hand: 'banker', total: 6, third: 6 };
  private readonly fold = new Fold(this);

  private move(event: KeyboardEvent, from: DrawingCell): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const [row, column] = placeOf(from).map((place, index) => Math.max(0, place + step[index]));
    const place = [row, Math.min(column, (GRID.at(row)?.length ?? 0) - 1)];
    this.querySelector<HTMLElement>(`[data-place="${place.join()}"] button`)?.focus();
  }

  private readonly cellButton = (cell: DrawingCell, draws: boolean): TemplateResult => {
    const { reached, draw, stand } = this.worthOf(cell);
    const gain = 100 * (draw - stand);
    let number =
      this.mode === MODES[0]
        ? signed(gain, Math.abs(gain) < ROUNDS_TO_TEN ? 1 : 0)
        : decimal(100 * reached, 2);
    if (reached === 0) number = '–';
    const place = placeOf(cell).join();
    const point = (): unknown => (this.cell = cell);
    const flip = (): void => {
      point();
      this.dispatchEvent(new CustomEvent('edit', { detail: flipped(this.table, cell) }));
    };
    const face = html`<b>${draws ? i18n._('D') : i18n._('S')}</b><span>${number}</span>`;
    return html`<div
      data-place=${place}
      @focusin=${point}
      @mouseenter=${point}
      @keydown=${(event: KeyboardEvent) => this.move(event, cell)}
    >
      ${button(face, flip, {
        label: `${nameOf(cell)}${marks().colon}${clauses([ruleOf(draws), number])}`,
        skipped: place !== placeOf(this.cell).join(),
      })}
    </div>`;
  };

  private cellInWords(): TemplateResult {
    const { cell } = this;
    const { reached, draw, stand } = this.worthOf(cell);
    const draws = drawsIn(this.table, cell);
    const ruling =
      cell.hand === 'player'
        ? playerRuling(cell.total, draws)
        : bankerRuling(cell.total, cell.third, draws);
    const worth = i18n._(
      '{share} of coups come here. In 100 of them, wins less losses for {hand} are {draw} if it draws, and {stand} if it stands.',
      {
        share: percent(reached, 2),
        hand: OUTCOME_NAMES[cell.hand],
        draw: signed(100 * draw, 1),
        stand: signed(100 * stand, 1),
      },
    );
    return html`<p class="cell-words">
      <strong>${ruling.sentence}</strong>
      ${reached > 0 ? worth : i18n._('No coup comes here with this shoe and these rules.')}
    </p>`;
  }

  private list(): TemplateResult {
    const rows = GRID.flat().map((cell) => {
      const { reached, draw, stand } = this.worthOf(cell);
      const worth = [draw, stand, draw - stand].map((each) =>
        reached > 0 ? signed(100 * each, 3) : '–',
      );
      return [nameOf(cell), ruleOf(drawsIn(this.table, cell)), percent(reached, 4), ...worth];
    });
    const head = [
      i18n._('Cell'),
      i18n._('Rule'),
      MODES[1].label,
      i18n._('Drawing, per 100'),
      i18n._('Standing, per 100'),
      MODES[0].label,
    ];
    return scrollingTable(i18n._('The numbers for every cell'), { head, rows });
  }

  protected override render(): TemplateResult {
    const { table, mode } = this;
    const choose = (text: string): unknown =>
      (this.mode = MODES.find((each) => each.text === text) ?? mode);
    return html`<div class="panel stack">
      <div class="row odds-head">
        ${segments(i18n._('Number in each cell'), MODES, mode.text, choose)}
        <p class="note">${paragraph(mode.note, i18n._('Press a cell to change its rule.'))}</p>
      </div>
      ${drawingTable(table, { lit: changedCells(table), content: this.cellButton })}
      ${this.cellInWords()}
      ${this.fold.render(i18n._('The numbers for every cell'), () => this.list(), 'no-print')}
    </div>`;
  }
}

function chances(odds: Odds): TemplateResult {
  const leadIn = ({ shares: [banker, player] }: Theory): string =>
    signed(100 * (banker.exact.mean - player.exact.mean), 4);
  const usually = (value: string): string => i18n._('Usually {value}.', { value });
  return keyFigures([
    ...odds.shares.map(({ id, name, exact }, place) => ({
      term: name,
      value: percent(exact.mean, 4),
      note: usually(percent(odds.usual.shares[place].exact.mean, 4)),
      colour: id,
    })),
    {
      term: i18n._('Banker’s lead (% points)'),
      value: leadIn(odds),
      note: usually(leadIn(odds.usual)),
    },
  ]);
}

export function drawingTab(model: OddsModel, odds: Odds): TemplateResult {
  const { drawing } = odds.game;
  const use = (table: DrawingTable) => (): void =>
    model.replaceSettings({ drawing: table }, i18n._('The drawing rules were replaced.'));
  return html`<div class="drawing-tab">
    <section class="stack">
      <h2>${i18n._('What is each rule worth?')}</h2>
      <p>
        ${rich(i18n._('Unless a hand has a <dfn-natural>natural</dfn-natural>, this table says who draws a third card. Banker goes second, and its rule looks at the card that Player drew. That is its whole advantage: give it Player’s rule, and the lead is gone.'))}
      </p>
      <div class="row no-print">
        ${button(i18n._('Give Banker Player’s rule'), use(mirrored(drawing)))}
        ${button(i18n._('Standard rules'), use(PUNTO_BANCO))}
      </div>
      <div role="status">${chances(odds)}</div>
    </section>
    <odds-drawing
      .table=${drawing}
      .worthOf=${model.worth}
      @edit=${({ detail }: CustomEvent<DrawingTable>) => model.settings.set({ drawing: detail })}
    ></odds-drawing>
  </div>`;
}
