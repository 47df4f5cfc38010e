import { serveJobs } from '../../io/jobs.ts';
import { graphJobs } from './graph-jobs.ts';

serveJobs(graphJobs);
