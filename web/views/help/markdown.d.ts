/** scripts/help-pages.ts makes these from the manual. */
declare module '*.md' {
  const blocks: readonly import('./parts/blocks.ts').ManualPiece[];
  export default blocks;
}
