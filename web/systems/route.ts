import type { Route } from '../shell/routes.ts';

export const route: Route = {
  path: 'systems',
  title: 'Systems',
  order: 5,
  create: async () => new (await import('./view.ts')).SystemsView(),
};
