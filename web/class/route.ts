import type { Route } from '../shell/routes.ts';

export const route: Route = {
  path: 'class',
  title: 'Class',
  order: 8,
  create: async () => new (await import('./view.ts')).ClassView(),
};
