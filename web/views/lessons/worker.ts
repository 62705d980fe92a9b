import { experimentJobs } from '../../../src/experiments/jobs.ts';
import { serveJobs } from '../../../src/simulation/worker.ts';

serveJobs(experimentJobs);
