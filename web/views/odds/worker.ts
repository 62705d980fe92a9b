import { countingJobs } from '../../../src/counting/jobs.ts';
import { pathBlock } from '../../../src/samples/paths.ts';
import { serveJobs } from '../../../src/simulation/worker.ts';

serveJobs({ ...countingJobs, pathBlock });
