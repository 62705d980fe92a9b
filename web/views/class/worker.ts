import { classJobs } from '../../../src/classroom/jobs.ts';
import { serveJobs } from '../../../src/simulation/worker.ts';

serveJobs(classJobs);
