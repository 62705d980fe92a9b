import { expect, test } from 'vitest';
import { useSite } from '../support/pages.ts';
import { alertsOf, expectShown, load } from './support.ts';

const open = useSite();

const SHOE = 'decks=6&burn=none&cut=52&one-more=on';
const PAY = 'commission=4&tie-pays=9';
const VARIANT =
  'remove=5x4,KH&drawing=player:0-4&custom-bet=winner:tie,high-total:8/9,pays:40&bet-name=Mine';
const MACHINE = 'workers=1&engine=reference';
const STAKES = 'unit=2&bankroll=150&table-max=60&target=30';
const LESSONS =
  'evens-out due fake stranger win-and-lose doubling ninety-five peeking mystery cards-remember';

/** Each view's links, which between them use every released setting, and what some must show. */
const LINKS = {
  simulate: [
    [`seed=7b&${SHOE}&coups=777&pace=max&scale=magnified`, [/\b346\b|44\.5/]],
    [`seed=7b&deal=fresh&${PAY}&${VARIANT}&coups=500&pace=step&bets=tie,custom&${MACHINE}`],
    ['decks=infinite&coups=20&pace=watch&scale=close-up'],
    ['scale=plain&hide=79acff24&without=table,chemin,systems'],
  ],
  odds: [
    ['decks=1', [/\b1\.01\d*%/, /\b15\.7[45]\d*%/]],
    [`seed=7b&${SHOE}&${PAY}&${VARIANT}&bet=custom`, ['Mine']],
    ['seed=7b&bet=lucky-6&shoe=3&follow=panda-8&shoes=2&counted=main'],
  ],
  table: [
    [`seed=7b&${SHOE}&${PAY}&shoe=3&table=twelve&table-min=21&table-max=900&computers=2`, ['840']],
    ['seed=7b&deal=fresh&table=mini&side-bets=on', ['Lucky 6']],
  ],
  chemin: [
    ['mode=play&seed=7b&people=2&computers=1&names=Ana&points=777&play-rules=free', ['Ana', '777']],
    ['decks=infinite', ['9/11', '859/2288']],
    ['mode=solve&banker-sees=cards', ['477191/592524']],
    [
      'mode=simulate&seed=7b&decks=2&rules=house&player=mix&player-mix=0.25&banker=mix-on-6&' +
        `banker-mix=0.75&commission=2&deal=cut&coups=777&pace=max&scale=magnified&${MACHINE}`,
      ['777'],
    ],
  ],
  systems: [
    [
      `seed=7b&side=follow-last,tie&staking=martingale,paroli&${STAKES}&bettors=50&coups=30&` +
        `big-pace=40&mini-pace=120&${SHOE}&${PAY}&shoes=20&bettor=7&${MACHINE}`,
    ],
    ['deal=fresh&side=player&staking=1-3-2-6&bettors=10&coups=10&results=BBPTP'],
  ],
  records: [
    [`seed=7b&decks=6&side=against-last&staking=fibonacci&${STAKES}&${PAY}&scale=magnified`],
    ['scale=plain'],
  ],
  lessons: [
    ...LESSONS.split(' ').map((id) => [`lesson=${id}&seed=7b`]),
    ['lesson=due&step=2'],
    ['lesson=fake&page=worksheet'],
    ['lesson=due&page=answers'],
    ['lesson=ninety-five&page=teacher&key-code=maths9&key-seats=2', ['maths9']],
  ],
  class: [
    [
      `role=teacher&code=maths9&seats=4&coups=777&${SHOE}&${PAY}&show=tie-edge&at=500&find=3&` +
        'scale=magnified',
      ['maths9'],
    ],
    ['role=teacher&code=7b&seats=2&coups=10&deal=fresh&hide=79acff24&without=systems'],
    ['role=student'],
    ['code=maths9&coups=777&decks=6&hide=79acff24&without=table', ['maths9']],
    ['code=maths9&seat=23', ['maths9', /\b23\b/]],
  ],
};

const BETS =
  'bets=big-tiger,lucky-7&pays=player-pair=12;lucky-6=12/23&custom-bet=natural:both,pays:25&' +
  'more-bets=Rout=margin:7-9,pays:4|Twins=player-pair:suited,pays:50&set-name=Macau';
const OWN_SYSTEMS = 'side=BBB:player;PPP:banker,big-eye-boy&staking=lose:1/2/4/stop,grind:2';
const eachOf = (names, link) => names.split(' ').map((name) => [link(name)]);

/** The same for the settings that the second release added. */
const LINKS_2 = {
  simulate: [
    [`seed=7b&${BETS}&coups=5000&at=777&tab=bets&path=custom-2`, ['Rout', /\b777\b/]],
    ['seed=7b&coups=100&pace=max&tab=totals&shade=distance&lang=en'],
    ...eachOf('rules shoes why', (tab) => `tab=${tab}`),
  ],
  odds: [
    [`tab=bets&${BETS}`, ['Rout', 'Twins', 'Macau']],
    ['tab=tree&seed=7b&first=player-even&second=player-pair&dealt=777', [/\b777\b/]],
    [
      'tab=counting&seed=7b&tags=0,0,0,-1,-1,-1,-1,2,2,0&largest-tag=3&trigger=4&tag-shoes=100&' +
        'shoes=2&counted=main',
    ],
    ...eachOf('shoe edge drawing', (tab) => `tab=${tab}&bet=tie`),
  ],
  samples: [
    [
      'seed=7b&of=tie-share&size=50&samples=777&at-least=0.2&two-tails=on&compare=200&open=3&' +
        'exact=off&normal=on&decks=6&remove=8x24&drawing=player:0-4',
      [/\b777\b/],
    ],
    [`tab=intervals&seed=7b&of=custom-2&samples=20&confidence=90&${BETS}&${PAY}`, ['Rout']],
    ['tab=intervals&seed=7b&samples=20&method=textbook'],
    ['tab=samples&of=longest-streak&samples=0&at-most=4'],
    ['tab=fit&seed=7b&counts=210,222,68', [/\b222\b/]],
  ],
  table: eachOf('play chances results roads drill words', (tab) => `seed=7b&tab=${tab}`),
  chemin: [['mode=simulate&seed=7b&player=draw&banker=best-reply&coups=5000&at=777', ['777']]],
  systems: [
    [`seed=7b&${OWN_SYSTEMS}&stop-loss=12&bettors=50&coups=30&at=20&heights=magnified&${BETS}`],
    [`tab=build&${OWN_SYSTEMS}&system=2&bettors=10&coups=10`],
    ...eachOf(
      'results figures ruin bettor typed streaks',
      (tab) => `tab=${tab}&bettors=10&coups=10&shoes=10`,
    ),
  ],
  records: [
    [`side=BB:player&staking=lose:1/2/4&stop-loss=12&per-shoe=on&${BETS}`],
    ...eachOf('fairness dealing roads systems', (tab) => `tab=${tab}`),
  ],
  lessons: eachOf('totals why-banker bell fit sure', (id) => `lesson=${id}&seed=7b`),
  class: [
    ['role=teacher&code=maths9&seats=4&lessons=due,fake&note=Friday&tab=answers&paper=fake'],
    ...eachOf('work cards seats', (tab) => `role=teacher&code=maths9&seats=4&coups=10&tab=${tab}`),
    ['code=maths9&seats=4&without=bets', ['maths9']],
  ],
  help: eachOf('rules glossary teachers school translations', (tab) => `tab=${tab}`),
};

/** Links that relied on the tab being guessed, and what the changelog says to add to them. */
const TABS_TO_NAME = { 'decks=infinite': 'mode=solve' };

/** A released link after the upgrade steps of CHANGELOG.md, which are the only breaks allowed. */
function upgraded(query) {
  const pairs = query.split('&').filter((pair) => !pair.startsWith('scale='));
  return pairs.concat(TABS_TO_NAME[query] ?? []).join('&');
}

/** These must be accepted, but say how to draw or whom to join, so the address may drop them. */
const PASSING = ['mode', 'lang', 'tab', 'step', 'hide', 'without', 'seat', 'role'];

/** A teacher's settings are now kept in their saved class, and no longer in the address. */
function savedClass(page) {
  return page.locator('[data-view]').evaluate(({ model }) => {
    const { schema, values } = model.work.form;
    return Object.entries(schema.settings).map(([key, { name, format }]) => [
      name,
      format(values[key]),
    ]);
  });
}

const VIEWS = [...Object.entries(LINKS), ...Object.entries(LINKS_2)];

test.each(VIEWS)('links to %s open, and keep their values', async (view, links) => {
  let page = await open(`#/${view}`);
  expect(await alertsOf(page)).toEqual([]);
  for (const [released, wanted = []] of links) {
    const query = upgraded(released);
    const isTeachers = query.includes('role=teacher');
    // A link never replaces a saved class, so each teacher's link gets a browser of its own.
    if (isTeachers) page = await open('#/help');
    await load(page, `#/${view}?${query}`);
    await expectShown(page, wanted);
    expect(await alertsOf(page), query).toEqual([]);
    const [path, written] = new URL(page.url()).hash.split('?');
    const asked = [...new URLSearchParams(query)].filter(([name]) => !PASSING.includes(name));
    expect(path).toBe(`#/${view}`);
    const saved = isTeachers ? await savedClass(page) : [];
    expect(Object.fromEntries([...saved, ...new URLSearchParams(written)])).toMatchObject(
      Object.fromEntries(asked),
    );
  }
});

test('a link that still has scale gets a notice, and is followed', async () => {
  const [[query, wanted]] = LINKS.simulate;
  const page = await open(`#/simulate?${query}`);
  await expectShown(page, [...wanted, '"scale"']);
});

test.each(['decks=99', 'dekcs=6'])('a link with %s does raise an alert', async (query) => {
  const page = await open(`#/odds?${query}`);
  await expect.poll(() => alertsOf(page)).not.toEqual([]);
});
