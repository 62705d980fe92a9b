// The people and the things on the drawn table. Each is a button that asks to be explained.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import { toPoints } from '../../../../src/rules/points.ts';
import { depthOf } from '../../../../src/table/dealing.ts';
import { seatAt, type Table } from '../../../../src/table/state.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { compact } from '../../../../src/text/numbers.ts';
import type { Layout, Point } from './geometry.ts';
import { type Fixture, halvesOf, type Part, partName } from './fixtures.ts';

export interface Scene {
  table: Table;
  layout: Layout;
  /** The one part that the Tab key stops at. Arrow keys reach the others. */
  focus: Part;
  inspect: (part: Part) => void;
}

export function move({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}

export function partButton(
  { table, focus, inspect }: Scene,
  part: Part,
  at: Point,
  content: SVGTemplateResult,
  label = partName(table, part),
): SVGTemplateResult {
  return svg`<g class="part" role="button" data-part=${part} aria-label=${label}
    aria-haspopup="dialog" tabindex=${part === focus ? 0 : -1} transform=${move(at)}
    @click=${() => inspect(part)}>${content}</g>`;
}

export const SHOE_ICON = svg`<path class="shoe-body" d="M-13 7V-7H5L13 7z" />
  <path class="shoe-cards" d="M-8-3.5-3 4M-3.5-3.5 1.5 4M1-3.5 6 4" />`;

const ICONS = {
  shoe: SHOE_ICON,
  tray: svg`<path class="line" d="M-13-6V7H13V-6M-9 3H9M-9-1H9M-9-5H9" />`,
  drop: svg`<rect class="line" x="-10" y="-7" width="20" height="14" rx="2" />
    <path class="line" d="M-5-2H5" />`,
  tips: svg`<rect class="line" x="-10" y="-7" width="20" height="14" rx="2" />
    <circle class="line" r="3" />`,
};

const FIGURE = svg`<g class="figure" transform="translate(-29 0)">
  <circle cy="-3.5" r="3.5" /><path d="M-6.5 7.5a6.5 6.5 0 0 1 13 0z" />
</g>`;

function staff(scene: Scene, part: Fixture, offset: number, name: string): SVGTemplateResult {
  const { width, top, disc, narrow } = scene.layout;
  const half = narrow ? 26 : 46;
  return partButton(
    scene,
    part,
    { x: width / 2 + offset, y: top - disc - (narrow ? 3 : 6) },
    svg`<rect class="plate staff" x=${-half} y=${-disc} width=${2 * half} height=${2 * disc} rx=${disc} />
      ${narrow ? nothing : FIGURE}<text class="name" x=${narrow ? 0 : 9}>${name}</text>`,
  );
}

export function drawnStaff(scene: Scene): SVGTemplateResult {
  if (scene.table.values.table === 'mini') return staff(scene, 'caller', 0, i18n._('Dealer'));
  const { dealers } = scene.layout;
  return svg`${staff(scene, 'left-dealer', -dealers, i18n._('Dealer'))}${staff(scene, 'caller', 0, i18n._('Caller'))}
    ${staff(scene, 'right-dealer', dealers, i18n._('Dealer'))}`;
}

function box({ table, layout }: Scene, seat: number, at: Point): SVGTemplateResult {
  const { width, height } = layout.boxes;
  const owed = seatAt(table, seat)?.owed ?? 0;
  const amount = owed > 0 ? compact(toPoints(owed)) : '';
  return svg`<g class="box ${owed > 0 ? 'owing' : ''}" transform=${move(at)}>
    <rect width=${width - 2} height=${height - 2} x="1" y="1" rx="2" />
    <text x=${width / 2} y="8.5">${seat}</text>
    ${layout.narrow ? nothing : svg`<text class="amount" x=${width / 2} y="21.5">${amount}</text>`}
  </g>`;
}

export function drawnBoxes(scene: Scene): SVGTemplateResult {
  const { y, width, height, stacked } = scene.layout.boxes;
  const halves = halvesOf(scene.table);
  const row = halves[0].length * width;
  const start = (half: number): Point => {
    if (stacked || halves.length === 1) return { x: -row / 2, y: half * height };
    return { x: half === 0 ? -row - 6 : 6, y: 0 };
  };
  const boxes = halves.flatMap((seats, half) =>
    seats.map((seat, index) =>
      box(scene, seat, { ...start(half), x: start(half).x + index * width }),
    ),
  );
  const below = stacked ? halves.length * height + 8 : height + 9;
  return partButton(
    scene,
    'boxes',
    { x: scene.layout.width / 2, y },
    svg`${boxes}<text class="caption" y=${below}>${i18n._('Commission owed')}</text>`,
  );
}

function thing(
  scene: Scene,
  part: keyof typeof ICONS,
  name: string,
  detail = '',
): SVGTemplateResult {
  const spot = scene.layout.spots[part];
  const { width, height } = spot;
  const flat = width > 2 * height;
  const roomy = !flat && !scene.layout.narrow;
  const icon = flat ? { x: 17 - width / 2, y: 0 } : { x: 0, y: roomy ? -16 : -8 };
  return partButton(
    scene,
    part,
    spot,
    svg`<rect class="plate" x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="6" />
      <g transform=${move(icon)}>${ICONS[part]}</g>
      <text class="caption" x=${flat ? 14 : 0} y=${flat ? 0 : roomy ? 5 : 11}>${name}</text>
      ${roomy ? svg`<text class="caption" y="19">${detail}</text>` : nothing}`,
  );
}

export function drawnThings(scene: Scene): SVGTemplateResult {
  const { table, layout } = scene;
  const depth = depthOf(table);
  const cards = (number?: number): string =>
    number === undefined ? '' : i18n._('{n, plural, one {# card} other {# cards}}', { n: number });
  const { x, y, width, height } = layout.spots.shoe;
  const corner = { x: x + width / 2 - 4, y: y - height / 2 + 4 };
  return svg`${thing(scene, 'tray', i18n._('Discard'), cards(depth?.discarded))}
    ${thing(scene, 'drop', i18n._('Drop'))}
    ${thing(scene, 'tips', i18n._('Tips'))}
    ${thing(scene, 'shoe', i18n._('Shoe'), cards(depth?.left))}
    ${
      depth && depth.left <= table.values.cut
        ? svg`<g class="cut-card" transform="${move(corner)} rotate(12)">
            <rect x="-11" y="-15" width="22" height="30" rx="3" />
          </g>`
        : nothing
    }`;
}
