import { readFileSync } from 'node:fs';

const compiled = new Map<string, WebAssembly.Module>();

/** A new instance, with memory of its own, of what `npm run build` made from an `assembly/` folder. */
export function instantiate<Exports>(name: 'inflate' | 'scanner' | 'tally'): Exports {
  // By way of the package's root, so that the source tree finds the built file too.
  const file = new URL(`../../dist/${name}.wasm`, import.meta.url);
  const module = compiled.get(name) ?? new WebAssembly.Module(readFileSync(file));
  compiled.set(name, module);
  return new WebAssembly.Instance(module).exports as Exports;
}
