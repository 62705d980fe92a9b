/** The design tokens by name, as a canvas needs them: it cannot read `var(--x)`. */
export type Tokens = Readonly<Record<string, string>>;

export class Palette {
  /** In pixels. */
  readonly textSize: number;
  readonly lineWidth: number;
  readonly bandOpacity: number;

  constructor(private readonly tokens: Tokens) {
    this.textSize = Number(tokens['chart-text']);
    this.lineWidth = Number(tokens['chart-line']);
    this.bandOpacity = Number(tokens['chart-band']);
  }

  token(name: string): string {
    return this.tokens[name];
  }

  /** A colour token, made see-through. The build may have shortened it to three digits. */
  faded(name: string, opacity: number): string {
    const hex = this.token(name).replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
    return (
      hex +
      Math.round(255 * opacity)
        .toString(16)
        .padStart(2, '0')
    );
  }

  font(weight: 400 | 700 = 400, scale = 1): string {
    return `${weight} ${this.textSize * scale}px ${this.token('sans')}`;
  }
}
