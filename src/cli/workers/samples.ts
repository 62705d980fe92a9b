import { samplingJobs } from '../../samples/jobs.ts';
import { serveThread } from '../serve-thread.ts';

serveThread(samplingJobs);
