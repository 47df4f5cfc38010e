import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Reporter } from '../../../pipeline/events.ts';
import { mergeIntoWordCounts } from '../../../pipeline/stages/count/merge.ts';
import { Checkpoint } from '../../../pipeline/store/runs/checkpoint.ts';
import { RunWriter } from '../../../pipeline/store/runs/sorted-runs.ts';
import { tempDir } from '../../support/files.ts';

test('more runs than one merge takes are still exact', async () => {
  const checkpoint = new Checkpoint(join(tempDir(), 'counts.sqlite'));
  const attempt = checkpoint.newAttempt();
  for (let run = 0; run < 1100; run++) {
    const writer = new RunWriter((block) => checkpoint.addBlock(attempt, run, block));
    for (const word of ['ab'[run % 2], 'casa']) writer.add(Buffer.from(word), 0, word.length, 2, 1);
    writer.flush();
  }

  const batches = [];
  const count = { clear() {}, add: (batch) => batches.push(JSON.parse(Buffer.from(batch).toString())) };
  const build = { workspace: { checkpoint, draft: async () => ({ count }) }, reporter: new Reporter() };
  const totals = await mergeIntoWordCounts(build, [attempt]);
  checkpoint.close();
  expect(totals).toEqual({ words: 3, occurrences: 4400, lowercaseOccurrences: 2200 });
  expect(batches).toEqual([{ a: 1100_000000550, b: 1100_000000550, casa: 2200_000001100 }]);
});
