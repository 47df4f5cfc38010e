import { serveTasks } from '../../io/workers.ts';
import { spellingJobs } from './jobs.ts';

serveTasks(spellingJobs());
