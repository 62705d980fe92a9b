/** Whether the page has an address that other machines could open. */
export const HOSTED = /^https?:$/.test(location.protocol);

/** The HTML that puts this address in a course page. */
export function embedSnippet(address: string): string {
  const source = address.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `<iframe src="${source}" title="Baccarat Lab" width="100%" height="800" allow="clipboard-write"></iframe>`;
}
