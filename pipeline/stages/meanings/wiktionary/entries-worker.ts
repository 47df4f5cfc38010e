import { serveTasks } from '../../../io/workers.ts';
import { type EntriesTask, parseEntries } from './entries.ts';

serveTasks(async (task: EntriesTask) => parseEntries(task));
