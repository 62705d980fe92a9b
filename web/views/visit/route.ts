import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'visit',
  title: i18n._('Your visit'),
  answers: i18n._('Will you finish ahead?'),
  order: 4,
  create: async () => new (await import('./view.ts')).VisitView(),
};
