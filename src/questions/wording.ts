import { i18n } from '../text/i18n.ts';
import type { Standing } from './task.ts';

export const STANDING_NAMES: Record<Standing, string> = {
  open: i18n._('Not finished'),
  first: i18n._('Right at first'),
  helped: i18n._('Right after help'),
  shown: i18n._('The answer was shown'),
};
