import type { Route } from '../shell/routes.ts';

export const route: Route = {
  path: 'lessons',
  title: 'Lessons',
  order: 7,
  create: async () => new (await import('./view.ts')).LessonsView(),
};
