import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'class',
  title: i18n._('Class'),
  answers: i18n._('Join a class, or set one up.'),
  order: 3,
  create: async () => new (await import('./view.ts')).ClassView(),
};
