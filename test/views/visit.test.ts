import { openModel, visit } from '../support/models.ts';
import { expect, onTestFinished, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { visitJobs } from '../../src/visit/jobs.ts';
import { VisitModel } from '../../web/views/visit/model.ts';

test('hiding exact values takes them away at once, and dealt visits take their place', async () => {
  const link = '#/visit?bet=big-tiger&coups=300';
  const { model, settled } = openModel(VisitModel, link, visitJobs);
  onTestFinished(() => model.session.leave());
  await expect.poll(() => model.answer.value, { timeout: 20_000 }).toBeDefined();
  const exact = model.answer.value;
  expect(exact.simulated).toBeNull();
  expect(model.costs.find(({ id }) => id === 'big-tiger').edge).toBeCloseTo(0.152533, 6);

  visit(`${link}&hide=${lockOf('heron')}`);
  model.session.follow();
  visit(location.hash);
  await expect.poll(() => model.answer.previous).not.toBe(exact);
  await settled();
  expect(model.costs).toBeUndefined();
  expect(model.answer.value.ahead).toBeCloseTo(exact.ahead, 2);
  for (const { simulated } of [model.answer.value, ...model.lengths.value, ...model.ways.value]) {
    expect(simulated).toBeGreaterThan(0);
  }
});
