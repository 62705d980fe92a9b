import type { EventId } from '../../../../src/samples/events.ts';
import { EVENT_NAMES } from '../../../../src/samples/wording.ts';
import { choiceSetting, countSetting } from '../../../../src/settings/kinds.ts';
import type { Settings } from '../../../../src/settings/schema.ts';
import type { Setting } from '../../../../src/settings/setting.ts';
import { i18n } from '../../../../src/text/i18n.ts';

export interface TreeValues {
  first: EventId;
  second: EventId;
  dealt: number;
}

export const MOST_DEALT = 1e8;

const labels = Object.fromEntries(
  Object.entries(EVENT_NAMES).map(([id, [name]]) => [id, name]),
) as Record<EventId, string>;

function eventSetting(name: string, label: string, initial: EventId): Setting<EventId> {
  const help = i18n._('An event of the two-way table.');
  const setting = choiceSetting({ name, label, help, placeholder: 'EVENT', labels, initial });
  return { ...setting, quiet: true, incidental: true };
}

export const treeSettings: Settings<TreeValues> = {
  first: eventSetting('first', i18n._('First event'), 'natural'),
  second: eventSetting('second', i18n._('Second event'), 'tie'),
  dealt: {
    ...countSetting({
      name: 'dealt',
      label: i18n._('Coups to deal'),
      help: i18n._('How many coups are sent down the tree.'),
      min: 0,
      max: MOST_DEALT,
      initial: 0,
    }),
    quiet: true,
  },
};
