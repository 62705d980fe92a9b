import type { Route } from '../shell/routes.ts';

export const route: Route = {
  path: 'records',
  title: 'Records',
  order: 6,
  create: async () => new (await import('./view.ts')).RecordsView(),
};
