import { openModel } from '../support/models.ts';
import { expect, test } from 'vitest';
import { simulate } from '../../src/index.ts';
import { totalOfTable } from '../../src/samples/events.ts';
import { pathBlock } from '../../src/samples/paths.ts';
import { OddsModel } from '../../web/views/odds/model.ts';

test('coups dealt down the tree are a fresh run’s, and follow the game', async () => {
  const { model, settled } = openModel(OddsModel, '#/odds?tab=tree&seed=a&dealt=50', { pathBlock });
  const { tree } = model;
  expect(model.values.tab).toBe('tree');
  tree.add(100);
  await settled();
  const { outcomes } = await simulate({ seed: 'a', deal: 'fresh', coups: 150 });
  expect(tree.dealt.tree.get('').outcomes).toEqual(outcomes);
  expect(totalOfTable(tree.tableOf(tree.dealt))).toBe(150);
  expect(tree.rows(model.theory.game)[1].slice(-3)).toEqual(Object.values(outcomes));
  expect(model.recipe).toMatchObject({ seed: 'a', dealt: 150, decks: 8 });

  model.settings.edit('drawing', 'player:never');
  await settled();
  for (const grown of [tree.exact(model.theory.game), tree.dealt]) {
    expect(grown.tree.has('player-draws')).toBe(false);
  }
});
