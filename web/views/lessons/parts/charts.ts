// A lesson's figures as the kit's charts.

import type { Chart } from '../../../../src/lessons/figures.ts';
import type { ChartSpec } from '../../../kit/charts/plot.ts';
import { columnsChart } from './charts/columns.ts';
import { crowdChart } from './charts/crowd.ts';
import { type Drawing, HEIGHT, type Picker } from './charts/drawing.ts';
import { estimatesChart } from './charts/estimates.ts';
import { linesChart } from './charts/lines.ts';
import { pilesChart } from './charts/piles.ts';

function drawingOf(figure: Chart, picker: Picker): Drawing {
  switch (figure.kind) {
    case 'estimates':
      return estimatesChart(figure, picker);
    case 'lines':
      return linesChart(figure, picker);
    case 'columns':
      return columnsChart(figure);
    case 'crowd':
      return crowdChart(figure, picker);
    case 'histogram':
      return pilesChart(figure, picker);
  }
}

export function chartOf(id: string, figure: Chart, picker: Picker): ChartSpec {
  const { title, note: subtitle } = figure;
  return { height: HEIGHT, ...drawingOf(figure, picker), id, title, subtitle };
}
