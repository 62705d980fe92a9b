import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'systems',
  title: i18n._('Systems'),
  order: 6,
  group: 'explore',
  create: async () => new (await import('./view.ts')).SystemsView(),
};
