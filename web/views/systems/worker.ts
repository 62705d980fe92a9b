import { serveJobs } from '../../../src/simulation/worker.ts';
import { systemsJobs } from '../../../src/systems/jobs.ts';

serveJobs(systemsJobs);
