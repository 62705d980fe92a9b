import { expect, test } from 'vitest';
import { fromPoints } from '../../src/rules/points.ts';
import { gainText, pointsText } from '../../src/text/points.ts';

test.each([
  [50, '50', '+50'],
  [2.5, '2.50', '+2.50'],
  [49.9995, '49.9995', '+49.9995'],
  [-0.000001, '−0.000001', '−0.000001'],
  [0, '0', '0'],
])('%d points are shown with nothing rounded away', (points, plain, gain) => {
  expect([pointsText(fromPoints(points)), gainText(fromPoints(points))]).toEqual([plain, gain]);
});
