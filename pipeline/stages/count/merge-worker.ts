import { serveTasks } from '../../io/workers.ts';
import { type MergeTask, type MergeUpdate, mergeRuns } from './merge-runs.ts';

serveTasks(async (task: MergeTask, send: (update: MergeUpdate) => void) => mergeRuns(task, send));
