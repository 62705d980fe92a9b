import { cheminJobs } from '../../chemin/jobs.ts';
import { serveThread } from '../serve-thread.ts';

serveThread(cheminJobs);
