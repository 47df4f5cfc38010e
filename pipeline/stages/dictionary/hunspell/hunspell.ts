import { loadModule } from 'hunspell-asm';
import type { HunspellFiles } from './affixes.ts';

export async function loadHunspell(dictionaries: readonly HunspellFiles[]): Promise<(word: string) => boolean> {
  const factory = await loadModule();
  removeItsListener();
  const spellers = dictionaries.map(({ aff, dic }, index) =>
    factory.create(
      factory.mountBuffer(Buffer.from(aff), `${index}.aff`),
      factory.mountBuffer(Buffer.from(dic), `${index}.dic`),
    ),
  );
  return (word) => spellers.some((speller) => speller.spell(word));
}

/** hunspell-asm adds a listener that throws every uncaught error again, past the handlers of the user's program. */
function removeItsListener(): void {
  for (const listener of process.listeners('uncaughtException')) {
    if (String(listener).includes('instanceof ExitStatus')) process.off('uncaughtException', listener);
  }
}
