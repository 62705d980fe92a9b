import { fileJobs } from '../../../src/records/file-jobs.ts';
import { analysisJobs } from '../../../src/records/jobs.ts';
import { serveJobs } from '../../../src/simulation/worker.ts';

serveJobs({ ...analysisJobs, ...fileJobs });
