/** The design tokens as a canvas needs them: it cannot read `var(--x)`. */
export class Palette {
  private readonly style = getComputedStyle(document.documentElement);
  private readonly tokens = new Map<string, string>();
  readonly family = this.token('sans');
  /** In pixels. */
  readonly textSize = Number(this.token('chart-text'));
  readonly lineWidth = Number(this.token('chart-line'));
  readonly bandOpacity = Number(this.token('chart-band'));

  token(name: string): string {
    const value = this.tokens.get(name) ?? this.style.getPropertyValue(`--${name}`).trim();
    this.tokens.set(name, value);
    return value;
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
    return `${weight} ${this.textSize * scale}px ${this.family}`;
  }
}
