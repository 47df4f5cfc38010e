/** A pack comes in two forms, and each is easily given where the other belongs. */
import { usageError } from '../errors.ts';

/** `user` is the function that was called. */
export function requireLoaded(pack: { levels: unknown }, user: string): void {
  if (Array.isArray(pack?.levels)) return;
  if ('manifest' in Object(pack)) {
    throw usageError(
      `${user} needs a pack from loadPack, and this one is from openPack.`,
      'Use await loadPack(source). An opened pack has check(), and plays with OpenGame.',
    );
  }
  throw usageError(`${user} needs a pack.`, 'Give it the result of await loadPack(source).');
}

export function requireOpen(pack: { level: unknown }): void {
  if (typeof pack?.level === 'function') return;
  throw usageError('OpenGame needs a pack from openPack.', 'Await openPack(source), or use Game for a loaded pack.');
}
