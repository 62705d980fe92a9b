// Tells pointing, pressing and dragging from scrolling. A finger that lands on a chart may be about
// to scroll the page, so it does nothing until it has tapped, or has clearly moved sideways.

import type { Point } from './plot.ts';

export interface Hands {
  /** A pointer is at this pixel. */
  point(at: Point): void;
  leave(): void;
  /** A click or a tap. */
  press(at: Point): void;
  /** A button or a finger is held at this pixel. */
  drag(at: Point): void;
}

/** A finger slides once it has gone this far sideways, and so many times further than up or down. */
const SLIDE = { pixels: 16, slope: 2 };

/** Listens for `click`, and for `pointerdown`, `pointermove`, `pointerleave` and `pointercancel`. */
export class Gestures {
  /** The finger that is down, or that was last down. */
  private finger?: { landed: Point; sliding: boolean };
  /** A drag that began elsewhere is not the chart's. */
  private held = false;

  constructor(private readonly hands: Hands) {}

  handleEvent(event: PointerEvent): void {
    const at = { x: event.offsetX, y: event.offsetY };
    if (event.type === 'click') this.click(at);
    else if (event.type === 'pointercancel') this.hands.leave();
    else if (event.pointerType === 'mouse') this.mouse(event, at);
    else this.touch(event, at);
  }

  private click(at: Point): void {
    if (this.finger?.sliding) return;
    if (this.finger) this.hands.drag(at);
    this.hands.press(at);
  }

  private mouse(event: PointerEvent, at: Point): void {
    this.finger = undefined;
    if (event.type === 'pointerleave') return this.hands.leave();
    if (event.type === 'pointerdown') {
      this.held = true;
      (event.target as Element).setPointerCapture(event.pointerId);
    }
    this.held &&= event.buttons === 1;
    if (this.held) this.hands.drag(at);
    this.hands.point(at);
  }

  private touch(
    { type, clientX: x, clientY: y, isPrimary, buttons }: PointerEvent,
    at: Point,
  ): void {
    if (!isPrimary) return;
    if (type === 'pointerdown') this.finger = { landed: { x, y }, sliding: false };
    // A pen also moves while it hovers.
    if (type !== 'pointermove' || !this.finger || buttons === 0) return;
    const sideways = Math.abs(x - this.finger.landed.x);
    const upright = Math.abs(y - this.finger.landed.y);
    this.finger.sliding ||= sideways >= SLIDE.pixels && sideways > SLIDE.slope * upright;
    if (!this.finger.sliding) return;
    this.hands.drag(at);
    this.hands.point(at);
  }
}
