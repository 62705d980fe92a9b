// What stands between a press and its action, for every button of every view.
//
// - A refused field stops the action, and takes the focus, as does one that the action refuses. A
//   field inside `data-form` stops only the buttons there. A button in `data-free` (Pause, Undo,
//   Reset) is never stopped.
// - The second tap of a double tap is dropped, since by then the button may ask something else. A
//   button in `data-repeat` (+1, a keypad) counts every tap.
// - A key that is held down acts once.

import type { Refusals } from './refusals.ts';

const ACTION = 'button, a.button';
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;
const MOVING_KEY = /^(Arrow|Page|Tab$)/;

const ASKING = 'mayact';

/** Asks the guard about an action that no button starts, such as Enter in a field. */
export function mayAct(from: HTMLElement): boolean {
  return from.dispatchEvent(new Event(ASKING, { bubbles: true, cancelable: true }));
}

function actionOf({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest(ACTION) : null;
}

function typingIn(view: HTMLElement): HTMLElement | undefined {
  const field = document.activeElement;
  const typed = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  return typed && view.contains(field) ? field : undefined;
}

/** No listener hears a key's repeats. The browser still types them, and scrolls by them. */
function dropHeldKey(event: KeyboardEvent): void {
  if (!event.repeat || MOVING_KEY.test(event.key)) return;
  event.stopPropagation();
  if (actionOf(event)) event.preventDefault();
}

/** `redraw` brings the view up to date at once, so that the action sees what was just typed. */
export function guardActions(view: HTMLElement, refusals: Refusals, redraw: () => void): void {
  let last: MouseEvent | undefined;
  let touched = false;

  /** Safari does not count a finger's taps. */
  const isSecondTap = (tap: MouseEvent): boolean =>
    tap.detail > 1 ||
    (touched &&
      last !== undefined &&
      tap.detail === 1 &&
      tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < DOUBLE_TAP_PIXELS);

  const stops = (event: MouseEvent, action: HTMLElement): boolean => {
    const second = isSecondTap(event);
    last = event;
    if (second && !action.closest('[data-repeat]')) return true;
    const typing = typingIn(view);
    if (typing) {
      typing.blur();
      action.focus({ preventScroll: true });
      redraw();
    }
    if (action.closest('[data-free]')) return false;
    if (refusals.revealFor(action)) return true;
    setTimeout(() => refusals.revealFor(action));
    return false;
  };

  // Shortcuts may be heard outside the view. Adding the same listener again does nothing.
  addEventListener('keydown', dropHeldKey, true);
  view.addEventListener(ASKING, (event) => {
    const from = event.target as HTMLElement;
    if (!from.closest('[data-free]') && refusals.revealFor(from)) event.preventDefault();
  });
  view.addEventListener('pointerdown', (event) => (touched = event.pointerType === 'touch'), true);
  // The field is left only at the click: a message under it could move the button from the finger.
  view.addEventListener(
    'mousedown',
    (event) => {
      if (actionOf(event) && (typingIn(view) || event.detail > 1)) event.preventDefault();
    },
    true,
  );
  view.addEventListener(
    'click',
    (event) => {
      const action = actionOf(event);
      if (!action || !stops(event, action)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}
