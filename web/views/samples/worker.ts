import { samplingJobs } from '../../../src/samples/jobs.ts';
import { serveJobs } from '../../../src/simulation/worker.ts';

serveJobs(samplingJobs);
