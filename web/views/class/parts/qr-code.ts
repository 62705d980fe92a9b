import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import { i18n } from '../../../../src/text/i18n.ts';

/**
 * The longest addresses whose modules stay large enough to scan: 57 across in the page, and 105 on a
 * projector.
 */
export const QR_LENGTHS = { small: 271, large: 1003 };
/** Scanners need a blank margin of four modules. */
const QUIET_ZONE = 4;

/** Black on white in every theme, since some scanners read nothing else. */
export function qrCode(address: string): TemplateResult {
  const { size, data } = encode(address, { border: QUIET_ZONE, boostEcc: true });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg
    class="class-qr"
    viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges"
    role="img"
    aria-label=${i18n._('QR code of the students’ link')}
  >
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${modules.join('')} fill="#000" />
  </svg>`;
}
