import { serveJobs } from '../../io/jobs.ts';
import { dictionaryJobs } from './jobs.ts';

serveJobs(dictionaryJobs);
