import { expose, transfer } from 'comlink';
import { draw } from './drawing.ts';
import type { Area, Blueprint } from './layout.ts';

export interface Picture {
  bitmap: ImageBitmap;
  /** Where each plot lies in it. */
  areas: Area[];
}

/** A canvas for each chart, which keeps its layout from frame to frame. */
const canvases = new Map<string, OffscreenCanvas>();

function pictureOf(id: string, blueprint: Blueprint): Picture {
  const canvas = canvases.get(id) ?? new OffscreenCanvas(1, 1);
  canvases.set(id, canvas);
  const areas = draw(canvas, blueprint);
  const bitmap = canvas.transferToImageBitmap();
  return transfer({ bitmap, areas }, [bitmap]);
}

export type PictureOf = typeof pictureOf;

expose(pictureOf);
