import type { Route } from '../shell/routes.ts';

export const route: Route = {
  path: 'chemin',
  title: 'Chemin de fer',
  order: 4,
  create: async () => new (await import('./view.ts')).CheminView(),
};
