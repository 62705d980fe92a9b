import { measureFair } from './measures.ts';
import { summarise } from './summary.ts';

/** What an analysis asks of its workers. Import only the type outside a worker's entry. */
export const analysisJobs = { summarise, measureFair };
export type AnalysisJobs = typeof analysisJobs;
