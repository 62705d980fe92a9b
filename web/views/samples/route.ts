import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'samples',
  title: i18n._('Samples'),
  order: 4,
  group: 'explore',
  create: async () => new (await import('./view.ts')).SamplesView(),
};
