import { countingJobs } from '../../../src/odds/counting.ts';
import { serveJobs } from '../../../src/simulation/worker.ts';

serveJobs(countingJobs);
