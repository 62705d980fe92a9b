import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { totalOf, winnerOf } from '../../../src/rules/coup.ts';
import type { BettorPaths, FollowedCoup } from '../../../src/systems/follow.ts';
import { HUNDREDTHS, MILLIONTHS, systemName } from '../../../src/systems/plan.ts';
import type { Trials } from '../../../src/systems/stream.ts';
import { netText, playInWords } from '../../../src/systems/wording.ts';
import { compact, count } from '../../../src/text/numbers.ts';
import type { ChartSpec } from '../../shared/charts/lab-chart.ts';
import { scrollingTable } from '../../kit/data-table.ts';
import { download } from '../../kit/download.ts';
import { field } from '../../shared/fields.ts';
import { type Comparison, COUPS_PER_PAGE } from './comparison.ts';
import { linesPlot } from './lines-chart.ts';
import { coloursOf } from './standings.ts';
import { fieldProblem } from './field-problem.ts';
import { outcomeCell, stepCells, stepsHead } from './steps.ts';

const MOST_CSV_COUPS = 100_000;

interface Stay {
  input: Trials;
  result: BettorPaths;
}

function lengthOf({ result }: Stay): number {
  return Math.max(1, ...result.bettors[0].map(({ end }) => end.coups));
}

function endings({ input, result }: Stay): string[] {
  return result.bettors[0].map(({ end: { net, staked, coups, ending } }, index) =>
    playInWords({
      ...input.contest.systems[index],
      net: net / MILLIONTHS,
      staked: staked / HUNDREDTHS,
      coups,
      ending,
    }),
  );
}

function stayChart(comparison: Comparison, stay: Stay): ChartSpec {
  const { systems } = stay.input.contest;
  const { firstCoup } = comparison;
  const length = lengthOf(stay);
  const shown = 1 + stay.result.stops.findIndex((coups) => coups >= length);
  const stops = stay.result.stops.slice(0, shown);
  const colours = coloursOf(systems);
  const series = stay.result.bettors[0].map(({ nets }, index) => ({
    name: systemName(systems[index]),
    colour: colours[index],
    line: nets.slice(0, shown),
  }));
  const shaded: [number, number] = [
    firstCoup - 1,
    Math.min(length, firstCoup - 1 + COUPS_PER_PAGE),
  ];
  return {
    title: `Bettor ${count(stay.input.firstBettor)} is one path among many`,
    subtitle: `The same cards under each system.${length > COUPS_PER_PAGE ? ' The shaded coups are listed; pick a point to list others.' : ''}`,
    source: comparison.source,
    summary: endings(stay).join(' '),
    height: 27,
    plot: (palette) => ({
      ...linesPlot(
        {
          stops,
          series,
          quantity: 'Result in points',
          format: compact,
          keyed: true,
          shaded: length > COUPS_PER_PAGE ? shaded : undefined,
        },
        palette,
      ),
      picked: (coups) => comparison.turnTo(Math.min(length, Math.ceil(coups))),
    }),
    table: () => ({
      head: ['Coups', ...series.map(({ name }) => name)],
      rows: stops.map((coups, stop) => [
        count(coups),
        ...series.map(({ line }) => netText(line[stop])),
      ]),
    }),
  };
}

function coupCells({ inStay, coup, steps }: FollowedCoup): (string | TemplateResult)[] {
  const result = html`${outcomeCell(winnerOf(coup))} ${totalOf(coup.player)}–${totalOf(coup.banker)}`;
  return [count(inStay), result, ...steps.flatMap(stepCells)];
}

async function saveCsv({ workers, contest, values: { bettor } }: Comparison): Promise<void> {
  const following = { contest, bettor, firstCoup: 1, coups: MOST_CSV_COUPS };
  const { signal } = new AbortController();
  const text = await workers.attempt((pool) => pool.run('bettorCsv', following, signal));
  if (text)
    download(
      `baccarat ${contest.seed} bettor ${bettor}`,
      'csv',
      new Blob([text], { type: 'text/csv' }),
    );
}

function coupsPanel(comparison: Comparison, stay: Stay): TemplateResult {
  const { firstCoup, page } = comparison;
  const length = lengthOf(stay);
  const lastCoup = Math.min(length, firstCoup + COUPS_PER_PAGE - 1);
  const turn = (name: string, to: number, possible: boolean): TemplateResult =>
    html`<button
      class="small"
      aria-disabled=${!possible}
      @click=${() => possible && comparison.turnTo(to)}
    >
      ${name}
    </button>`;
  const table = page.latest && {
    head: ['Coup', 'Result (P–B)', ...stepsHead(page.latest.input.contest.systems)],
    rows: page.latest.result.map(coupCells),
  };
  return html`<div class="panel stack systems-steps">
    <div class="row">
      <h3 aria-live="polite">
        Coups ${count(firstCoup)} to ${count(lastCoup)} of ${count(length)}
      </h3>
      ${turn('Earlier', firstCoup - 1, firstCoup > 1)}
      ${turn('Later', lastCoup + 1, lastCoup < length)} ${turn('Last', length, lastCoup < length)}
      <button class="small" @click=${() => saveCsv(comparison)}>
        ${length > MOST_CSV_COUPS ? `First ${count(MOST_CSV_COUPS)} coups CSV` : 'Coups CSV'}
      </button>
    </div>
    ${table ? scrollingTable('The bettor’s stakes, coup by coup', table) : nothing}
    ${endings(stay).map((text) => html`<p class="note">${text}</p>`)}
  </div>`;
}

export function oneBettor(comparison: Comparison): TemplateResult {
  const { settings, contest, run, stay, page, firstCoup } = comparison;
  const open = (label: string, system: number, extreme: 'loss' | 'gain'): TemplateResult =>
    html`<button
      class="small"
      ?disabled=${run.bettors === 0}
      @click=${() => settings.set({ bettor: run.crowds[system].extremes[extreme].bettor })}
    >
      ${label} under ${systemName(contest.systems[system])}
    </button>`;
  const { latest } = stay;
  return html`<section class="section stack">
    <h2>Follow one bettor</h2>
    <div class="systems-open no-print">
      ${field(settings, 'bettor')}
      <div class="row">
        ${contest.systems.map((_, system) => [open('Worst', system, 'loss'), open('Best', system, 'gain')])}
      </div>
    </div>
    ${fieldProblem(comparison, 'bettor')}
    ${guard([latest, page.latest, firstCoup, comparison.finished], () =>
      latest
        ? html`<div class="columns">
            <old-chart level="3" .spec=${stayChart(comparison, latest)}></old-chart>
            ${coupsPanel(comparison, latest)}
          </div>`
        : nothing,
    )}
  </section>`;
}
