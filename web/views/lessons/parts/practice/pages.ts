// All that needs the problems. It is loaded on demand, through ../on-demand.ts.

import './practice.css';

export { practicePage } from './practice-page.ts';
export { printedTest } from './printed-test.ts';
export { practiceReport, progressLink } from './progress.ts';
export { testReport, testPage } from './test-page.ts';
export { worksheet } from './worksheet.ts';
