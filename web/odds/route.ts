import type { Route } from '../shell/routes.ts';

export const route: Route = {
  path: 'odds',
  title: 'Odds',
  order: 2,
  create: async () => new (await import('./view.ts')).OddsView(),
};
