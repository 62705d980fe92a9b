// A small picture of each lesson. It shows what the student will work with, and not what they find.

import { html, svg, type TemplateResult } from 'lit';

type Tint = 'banker' | 'player' | 'tie' | 'other' | '';

/** Every sketch is drawn in a box of 64 by 56. */
const line = (path: string, tint: Tint = ''): unknown =>
  svg`<path class="stroke ${tint}" d=${path} />`;
const dot = (x: number, y: number, tint: Tint, r = 3.2): unknown =>
  svg`<circle class=${tint} cx=${x} cy=${y} r=${r} />`;
const ring = (x: number, y: number, tint: Tint, r: number): unknown =>
  svg`<circle class="stroke ${tint}" cx=${x} cy=${y} r=${r} />`;
const box = (x: number, y: number, width: number, height: number, tint: Tint): unknown =>
  svg`<rect class=${tint} x=${x} y=${y} width=${width} height=${height} rx="1" />`;
const card = (x: number, y: number, tint: Tint): unknown => line(`M${x} ${y}h12v17h-12z`, tint);
const query = (x: number, y: number): unknown => [
  line(`M${x - 4} ${y - 4}a4 4 0 1 1 5 4q-1 .5-1 3`, 'other'),
  dot(x, y + 7.5, 'other', 1.4),
];

const TINTS: Record<string, Tint> = { B: 'banker', P: 'player', T: 'tie' };

function beads(letters: string, y: number): unknown[] {
  return [...letters].map((letter, place) => dot(10 + 8.8 * place, y, TINTS[letter] ?? ''));
}

function bars(heights: readonly number[], tint: (index: number) => Tint): unknown[] {
  const width = 50 / heights.length;
  return heights.map((height, index) =>
    box(7 + index * width, 48 - height, width - 1.5, height, tint(index)),
  );
}

function stacks(heights: readonly number[], tint: (index: number) => Tint): unknown[] {
  return heights.flatMap((height, index) =>
    Array.from({ length: height }, (_, level) =>
      dot(11 + 7 * index, 46 - 7 * level, tint(index), 2.8),
    ),
  );
}

const SKETCHES: Readonly<Record<string, (() => unknown) | undefined>> = {
  totals: () =>
    Array.from({ length: 20 }, (_, cell) =>
      box(8 + 10 * (cell % 5), 9 + 10 * Math.floor(cell / 5), 8, 8, cell === 7 ? 'player' : ''),
    ),
  'evens-out': () => [
    line('M7 28h50'),
    line('M7 44l5-32 6 24 6-16 6 13 6-8', 'banker'),
    query(49, 15),
  ],
  fake: () => [beads('BPBBPB', 14), beads('PPBPPP', 28), beads('BPPBPB', 42)],
  due: () => [beads('BBBB', 28), query(51, 27)],
  'either-or': () => [ring(24, 28, 'player', 15), ring(40, 28, 'banker', 15)],
  'why-banker': () => [
    line('M8 28l20-12 22-7m-22 7 22 6M8 28l20 12 22-6m-22 6 22 7'),
    [9, 22, 34, 47].map((y, end) => dot(52, y, end % 2 ? 'player' : 'banker')),
  ],
  'how-many-cards': () => [
    card(9, 8, 'player'),
    card(25, 8, 'player'),
    card(9, 31, 'banker'),
    card(25, 31, 'banker'),
    query(50, 26),
  ],
  'win-and-lose': () => [
    line('M10 22l44-6M32 19v26m-9 0h18'),
    dot(13, 32, 'banker', 7),
    dot(51, 24, 'player', 5),
  ],
  doubling: () => bars([2.5, 5, 10, 20, 40], () => 'player'),
  stranger: () => [beads('BPB', 12), beads('BPBPBB', 29), beads('PBBPBP', 37), beads('BBPBPB', 45)],
  'ninety-five': () =>
    [14, 22, 10, 19, 16].map((x, row) => [
      line(`M${x} ${10 + 9 * row}h30`, 'banker'),
      dot(x + 15, 10 + 9 * row, 'banker', 2.5),
    ]),
  'own-test': () => [stacks([1, 3, 5, 4, 2, 1, 1], () => 'tie'), line('M42.500 8v42')],
  fit: () => [
    bars([34, 28, 12], (index) => TINTS['BPT'[index]]),
    line('M5 18h19M22 16h19M39 40h19'),
  ],
  peeking: () => [line('M7 28q25-26 50 0-25 26-50 0z'), dot(32, 28, 'player', 7)],
  mystery: () => [line('M8 46V22l34-10 14 18v16z'), query(33, 30)],
  sure: () => [box(8, 10, 24, 36, ''), box(34, 10, 22, 36, 'other')],
  bell: () => [
    [1, 2, 3, 4].map((pins) =>
      Array.from({ length: pins }, (_, pin) =>
        dot(38 - 6 * pins + 12 * pin, 9 + 10 * pins, '', 1.8),
      ),
    ),
    dot(32, 10, 'banker'),
  ],
  'cards-remember': () => [
    card(8, 20, ''),
    card(12, 16, ''),
    card(43, 18, 'banker'),
    line('M29 27h9l-3-3m3 3-3 3'),
  ],
};

export function sketchOf(lesson: string): TemplateResult {
  return html`<svg class="lesson-sketch" viewBox="0 0 64 56" aria-hidden="true">
    ${SKETCHES[lesson]?.() ?? query(32, 26)}
  </svg>`;
}
