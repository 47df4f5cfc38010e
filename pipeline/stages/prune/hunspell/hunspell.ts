import { loadModule } from 'hunspell-asm';
import type { HunspellFiles } from './affixes.ts';

/** Only for workers: hunspell-asm adds an `uncaughtException` listener to the thread that loads it. */
export async function loadHunspell(dictionaries: readonly HunspellFiles[]): Promise<(word: string) => boolean> {
  const factory = await loadModule();
  const spellers = dictionaries.map(({ aff, dic }, index) =>
    factory.create(
      factory.mountBuffer(Buffer.from(aff), `${index}.aff`),
      factory.mountBuffer(Buffer.from(dic), `${index}.dic`),
    ),
  );
  return (word) => spellers.some((speller) => speller.spell(word));
}
