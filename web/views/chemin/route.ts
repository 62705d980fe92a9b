import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'chemin',
  title: i18n._('Chemin de fer'),
  order: 9,
  group: 'play',
  create: async () => new (await import('./view.ts')).CheminView(),
};
