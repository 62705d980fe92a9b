/** For an action that may take its own control away. The focus then stays in the box around it. */
export function keepFocus(box: HTMLElement | null): void {
  setTimeout(() => {
    if (document.activeElement === document.body) box?.focus({ preventScroll: true });
  });
}

/** The nearest box around a pressed control that can hold the focus. */
export function boxAround({ currentTarget }: Event): HTMLElement | null {
  return (currentTarget as HTMLElement).closest('[tabindex="-1"]');
}
