import { countingJobs } from '../../counting/jobs.ts';
import { serveThread } from '../serve-thread.ts';

serveThread(countingJobs);
