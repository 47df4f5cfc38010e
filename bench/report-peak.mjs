// Preloaded into a Node program, to make it say how much memory it took at most, in KiB.
import { existsSync, readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

// On Linux, maxRSS starts at the size of the parent process, which may be holding a mirror's shards.
const STATUS = '/proc/self/status';
const peak = () =>
  existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1] : process.resourceUsage().maxRSS;

if (isMainThread) process.on('exit', () => console.error('peak', peak()));
