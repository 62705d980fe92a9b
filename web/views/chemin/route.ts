import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'chemin',
  title: i18n._('Chemin de fer'),
  answers: i18n._('Play the older game, where you choose.'),
  order: 10,
  group: 'play',
  create: async () => new (await import('./view.ts')).CheminView(),
};
