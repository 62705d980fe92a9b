import { systemsJobs } from '../../systems/jobs.ts';
import { serveThread } from '../serve-thread.ts';

serveThread(systemsJobs);
