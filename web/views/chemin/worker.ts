import { cheminJobs } from '../../../src/chemin/jobs.ts';
import { serveJobs } from '../../../src/simulation/worker.ts';

serveJobs(cheminJobs);
