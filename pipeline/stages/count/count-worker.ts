import { serveJobs } from '../../io/jobs.ts';
import { countJobs } from './input-counter.ts';

serveJobs(countJobs);
