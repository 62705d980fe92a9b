import { type Canvas, type Pixel, stroke } from '../../../shared/charts/drawing.ts';

export function cross(canvas: Canvas, { x, y }: Pixel, arm: number, colour: string): void {
  for (const rise of [arm, -arm]) {
    const ends = [-1, 1].map((side) => ({ x: x + side * arm, y: y + side * rise }));
    stroke(canvas, ends, colour, arm / 2);
  }
}

export function disc(canvas: Canvas, { x, y }: Pixel, radius: number, colour: string): void {
  canvas.beginPath();
  canvas.arc(x, y, radius, 0, 2 * Math.PI);
  canvas.fillStyle = colour;
  canvas.fill();
}
