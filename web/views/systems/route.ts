import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'systems',
  title: i18n._('Systems'),
  answers: i18n._('Can a betting system beat the game?'),
  order: 7,
  group: 'explore',
  create: async () => new (await import('./view.ts')).SystemsView(),
};
