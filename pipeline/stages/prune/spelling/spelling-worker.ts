import { serveTasks } from '../../../io/workers.ts';
import { spellingJobs } from './spelling-jobs.ts';

serveTasks(spellingJobs());
