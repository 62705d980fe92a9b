import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'records',
  title: i18n._('Records'),
  answers: i18n._('Were your real results unusual?'),
  order: 8,
  group: 'explore',
  create: async () => new (await import('./view.ts')).RecordsView(),
};
