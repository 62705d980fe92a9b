import type { Route } from '../shell/routes.ts';

export const route: Route = {
  path: 'simulate',
  title: 'Simulate',
  order: 1,
  create: async () => new (await import('./view.ts')).SimulateView(),
};
