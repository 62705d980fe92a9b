import { countingJobs } from '../../../src/counting/jobs.ts';
import { serveJobs } from '../../../src/simulation/worker.ts';

serveJobs(countingJobs);
