import { serveJobs } from '../../../src/simulation/worker.ts';
import { visitJobs } from '../../../src/visit/jobs.ts';

serveJobs(visitJobs);
