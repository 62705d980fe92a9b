import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'samples',
  title: i18n._('Samples'),
  answers: i18n._('How much can luck change a result?'),
  order: 5,
  group: 'explore',
  create: async () => new (await import('./view.ts')).SamplesView(),
};
