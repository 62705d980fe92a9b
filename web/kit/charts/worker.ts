import { expose, transfer } from 'comlink';
import { draw, type Blueprint } from './drawing.ts';

/** A canvas for each chart, which keeps its layout from frame to frame. */
const canvases = new Map<string, OffscreenCanvas>();

function pictureOf(id: string, blueprint: Blueprint): ImageBitmap {
  const canvas = canvases.get(id) ?? new OffscreenCanvas(1, 1);
  canvases.set(id, canvas);
  draw(canvas, blueprint);
  const picture = canvas.transferToImageBitmap();
  return transfer(picture, [picture]);
}

export type PictureOf = typeof pictureOf;

expose(pictureOf);
