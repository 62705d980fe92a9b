// What stands between a press and its action, for every button of every view.
//
// - A refused field stops the action, and takes the focus, as does one that the action refuses. A
//   field inside `data-form` stops only the buttons there. A button in `data-free` (Pause, Undo,
//   Reset) is never stopped.
// - The second tap of a double tap is dropped, since by then the button may ask something else. A
//   button in `data-repeat` (+1, a keypad) counts every tap.

const ACTION = 'button, a.button';
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

function actionOf({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest(ACTION) : null;
}

function typingIn(view: HTMLElement): HTMLElement | undefined {
  const field = document.activeElement;
  const typed = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  return typed && view.contains(field) ? field : undefined;
}

/** Gives the focus to a refused field that stops this action. Returns whether there is one. */
function revealRefused(view: HTMLElement, action: HTMLElement): boolean {
  const field = [...view.querySelectorAll<HTMLElement>('[aria-invalid="true"]')].find((each) =>
    (each.closest('[data-form]') ?? view).contains(action),
  );
  for (let fold: Element | null | undefined = field; (fold = fold?.closest('details'));) {
    fold.setAttribute('open', '');
    fold = fold.parentElement;
  }
  field?.focus();
  field?.scrollIntoView({ block: 'center' });
  return field !== undefined;
}

/** `redraw` brings the view up to date at once, so that the action sees what was just typed. */
export function guardActions(view: HTMLElement, redraw: () => void): void {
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
    if (revealRefused(view, action)) return true;
    setTimeout(() => revealRefused(view, action));
    return false;
  };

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
