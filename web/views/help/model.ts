import { type Bet, USUAL_PAY } from '../../../src/rules/bets.ts';
import { allBetsOf, NO_BET_CHANGES } from '../../../src/settings/bets.ts';
import { speech } from '../../../src/text/speech.ts';
import { type Entry, GLOSSARY } from '../../kit/glossary.ts';
import { type Host, Model } from '../../kit/model.ts';
import { Tabs } from '../../kit/tab-table.ts';
import { helpSchema, type HelpValues } from './settings.ts';

/** What Help lists beside the manual's pages. A class without bets hears nothing of them. */
export class HelpModel extends Model<HelpValues> {
  override readonly tabs = new Tabs(this.settings, 'tab', {
    rules: {},
    glossary: {},
    teachers: { offered: () => !this.session.seat },
    school: {},
    translations: {},
  });

  constructor(host: Host) {
    super(host, 'help', helpSchema);
  }

  get bets(): Bet[] {
    return this.session.offers('bets') ? allBetsOf({ ...USUAL_PAY, ...NO_BET_CHANGES }) : [];
  }

  get terms(): Entry[] {
    return Object.values(GLOSSARY)
      .flatMap((entry) => (entry && (!entry.betting || this.session.offers('bets')) ? entry : []))
      .sort((a, b) => a.term.localeCompare(b.term, speech.language));
  }
}
