import { simulationJobs } from '../../../src/simulation/jobs.ts';
import { serveJobs } from '../../../src/simulation/worker.ts';

serveJobs(simulationJobs);
