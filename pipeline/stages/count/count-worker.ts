import { serveTasks } from '../../io/workers.ts';
import { inputCounting } from './input-counter.ts';

serveTasks(inputCounting());
