declare module 'saxen' {
  export function decode(text: string): string;
  export class Parser {
    on(
      event: 'openTag',
      hear: (name: string, attributes: () => Record<string, string>) => void,
    ): this;
    on(event: 'closeTag' | 'text' | 'cdata' | 'error', hear: (text: string) => void): this;
    write(xml: string): this;
    end(): void;
  }
}
