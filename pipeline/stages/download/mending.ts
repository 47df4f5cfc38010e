/** A user may mend a shard in which a build found malformed lines. Any other change to a cached file is damage. */
import { sha256OfFile, sizeOf } from '../../io/files.ts';
import { readReceipt, writeReceipt } from './cache.ts';

export function allowMending(path: string): void {
  const receipt = readReceipt(path);
  if (receipt?.sha256 && !receipt.mayBeMended) writeReceipt(path, { ...receipt, mayBeMended: true });
}

/** Gives a mended file a receipt of its own, with no checksum of the server's. */
export async function acceptMending(path: string): Promise<void> {
  const receipt = readReceipt(path);
  if (!receipt?.mayBeMended) return;
  const sha256 = await sha256OfFile(path);
  if (sha256 !== receipt.sha256) writeReceipt(path, { size: sizeOf(path), sha256, mayBeMended: true, isMended: true });
}
