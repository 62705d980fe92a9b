import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'odds',
  title: i18n._('Odds'),
  answers: i18n._('What are the exact chances, and why?'),
  order: 6,
  group: 'explore',
  create: async () => new (await import('./view.ts')).OddsView(),
};
