import { i18n } from '../../../src/text/i18n.ts';
import type { Route } from '../../kit/route.ts';

export const route: Route = {
  path: 'help',
  title: i18n._('Help'),
  answers: i18n._('The rules, the words, and notes for teachers.'),
  order: 11,
  create: async () => new (await import('./view.ts')).HelpView(),
};
