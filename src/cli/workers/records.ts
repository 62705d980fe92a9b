import { analysisJobs } from '../../records/jobs.ts';
import { serveThread } from '../serve-thread.ts';

serveThread(analysisJobs);
