import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'simulate',
  title: i18n._('Simulate'),
  answers: i18n._('How often does each hand win?'),
  order: 1,
  create: async () => new (await import('./view.ts')).SimulateView(),
};
