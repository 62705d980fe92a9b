import type { Route } from '../shell/routes.ts';

export const route: Route = {
  path: 'table',
  title: 'Table',
  order: 3,
  create: async () => new (await import('./view.ts')).TableView(),
};
