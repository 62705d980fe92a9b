/** Goes to a section's heading. A link would not do: the address's hash belongs to the router. */
export function jumpTo(id: string): void {
  const heading = document.getElementById(id);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}
