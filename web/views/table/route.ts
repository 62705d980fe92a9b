import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'table',
  title: i18n._('Table'),
  answers: i18n._('Play a shoe, for points.'),
  order: 9,
  group: 'play',
  create: async () => new (await import('./view.ts')).TableView(),
};
