import { simulationJobs } from '../../simulation/jobs.ts';
import { serveThread } from '../serve-thread.ts';

serveThread(simulationJobs);
