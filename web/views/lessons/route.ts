import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'lessons',
  title: i18n._('Lessons'),
  answers: i18n._('Learn probability: predict, then test.'),
  order: 2,
  create: async () => new (await import('./view.ts')).LessonsView(),
};
