// A canvas that writes what is drawn on it as SVG, a line for each call that leaves ink. Every
// character has one width, so nothing depends on a font.

import { blueprintOf } from '../../web/kit/charts/blueprint.ts';
import { draw, erase } from '../../web/kit/charts/drawing.ts';
import { framesOf } from '../../web/kit/charts/layout.ts';
import { plotsOf } from '../../web/kit/charts/plot.ts';

/** The gallery's own, so that a new theme does not change its outputs. */
const COLOURS = {
  ...{ banker: '#d55e00', player: '#0072b2', tie: '#009e73', other: '#a0549a', amber: '#e69f00' },
  ...{ slate: '#565e68', ink: '#1e2329', muted: '#565e68', outline: '#868b92', rule: '#ded9cc' },
  ...{ wash: '#f0ece2', lit: '#ffe58a', danger: '#a3231a', surface: '#ffffff' },
};
const TOKENS = {
  ...COLOURS,
  sans: 'sans-serif',
  'chart-text': '12',
  'chart-line': '2',
  'chart-band': '0.16',
};
const CHARACTER_WIDTH = 0.55;

const round = (value) => String(Math.round(10 * value) / 10 + 0);
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

class Pen {
  /** The SVG's elements. */
  lines = [];
  /** What each `fillText` covered. */
  texts = [];
  clips = new Map();
  stack = [];
  path = '';
  /** What `save` keeps. */
  state = {
    dx: 0,
    dy: 0,
    dash: [],
    clip: '',
    font: '10px sans-serif',
    globalAlpha: 1,
    lineWidth: 1,
  };

  constructor(canvas) {
    this.canvas = canvas;
    const styles = [
      'font',
      'globalAlpha',
      'lineWidth',
      'fillStyle',
      'strokeStyle',
      'textAlign',
      'textBaseline',
    ];
    for (const name of styles) {
      Object.defineProperty(this, name, {
        get: () => this.state[name],
        set: (value) => (this.state[name] = value),
      });
    }
  }

  save() {
    this.stack.push({ ...this.state });
  }
  restore() {
    this.state = this.stack.pop();
  }
  /** No text is ever turned. */
  rotate(angle) {
    if (angle !== 0) throw new Error(`The recorder cannot turn by ${angle}.`);
  }
  setTransform() {}
  resetTransform() {}
  translate(x, y) {
    this.state.dx += x;
    this.state.dy += y;
  }
  setLineDash(dash) {
    this.state.dash = dash;
  }
  clearRect() {
    this.lines = [];
    this.texts = [];
    this.clips.clear();
  }

  at(x, y) {
    return `${round(x + this.state.dx)},${round(y + this.state.dy)}`;
  }
  beginPath() {
    this.path = '';
  }
  closePath() {
    this.path += 'Z';
  }
  moveTo(x, y) {
    this.path += `M${this.at(x, y)}`;
  }
  lineTo(x, y) {
    this.path += `${this.path ? 'L' : 'M'}${this.at(x, y)}`;
  }
  rect(x, y, width, height) {
    this.path += `M${this.at(x, y)}h${round(width)}v${round(height)}h${round(-width)}Z`;
  }
  /** Charts draw only whole circles. */
  arc(x, y, radius) {
    const r = round(radius);
    this.path += `M${this.at(x, y)}m-${r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 -${2 * r},0`;
  }

  clip(rule = 'nonzero') {
    const { clip } = this.state;
    const shape = `${clip}><path clip-rule="${rule}" d="${this.path}"/>`;
    if (!this.clips.has(shape)) this.clips.set(shape, `c${this.clips.size}`);
    this.state.clip = ` clip-path="url(#${this.clips.get(shape)})"`;
  }
  ink(paint) {
    const { clip, globalAlpha } = this.state;
    const faded = globalAlpha < 1 ? ` opacity="${globalAlpha}"` : '';
    this.lines.push(`<path ${paint}${faded}${clip} d="${this.path}"/>`);
  }
  fill(rule) {
    if (this.fillStyle === '#00000000') return;
    this.ink(`fill="${this.fillStyle}"${rule ? ` fill-rule="${rule}"` : ''}`);
  }
  stroke() {
    const { dash, strokeStyle, lineWidth } = this.state;
    const dashes = dash.length > 0 ? ` stroke-dasharray="${dash.join(' ')}"` : '';
    this.ink(`stroke="${strokeStyle}" stroke-width="${round(lineWidth)}"${dashes}`);
  }

  get textSize() {
    return Number(/([\d.]+)px/.exec(this.font)[1]);
  }
  measureText(text) {
    return { width: CHARACTER_WIDTH * this.textSize * [...text].length };
  }
  /** The halo of a label. */
  strokeText() {}
  fillText(text, x, y, most = Infinity) {
    const width = Math.min(most, this.measureText(text).width);
    const left = x + this.state.dx - width * ({ center: 0.5, right: 1 }[this.textAlign] ?? 0);
    const middle = y + this.state.dy;
    const bold = this.font.startsWith('700') ? ' font-weight="700"' : '';
    this.texts.push({ text, left, right: left + width, y: middle });
    this.lines.push(
      `<text x="${round(left)}" y="${round(middle)}" font-size="${round(this.textSize)}"${bold} fill="${this.fillStyle}">${escaped(text)}</text>`,
    );
  }
}

export function recordingCanvas() {
  const canvas = { width: 0, height: 0, getContext: () => pen };
  const pen = new Pen(canvas);
  return canvas;
}

/** Draws a chart. Give a `canvas` to draw again on one that has been drawn on. */
export function record(spec, { width = 520, height = 12 * spec.height, canvas = undefined } = {}) {
  const used = canvas ?? recordingCanvas();
  const pen = used.getContext();
  const plots = plotsOf(spec);
  const blueprint = blueprintOf(plots, { width, height, ratio: 1, tokens: TOKENS }, pen);
  // It is cloned, as it is for the worker.
  const frames = framesOf(blueprint.layout, draw(used, structuredClone(blueprint)));
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" fill="none" font-family="sans-serif" dominant-baseline="central">`,
    `<rect width="100%" height="100%" fill="${COLOURS.surface}"/>`,
    ...[...pen.clips].map(([shape, id]) => `<clipPath id="${id}"${shape}</clipPath>`),
    ...pen.lines,
    '</svg>\n',
  ].join('\n');
  const { texts } = pen;
  if (!canvas) erase(used);
  return { svg, texts, plots, frames };
}
