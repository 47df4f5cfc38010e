import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  createWriteStream,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { bundleEntryPoints } from '../scripts/bundle.ts';

const ROOT = resolve(import.meta.dirname, '..');
export const CLI = join(ROOT, 'dist/cli/main.js');

const REPORT_PEAK = new URL('report-peak.mjs', import.meta.url).href;

export interface Measurement {
  seconds: number;
  peakMiB: number;
  stdout: string;
  stderr: string;
}

/** Times a whole process, from its start to its exit. */
export async function measure(command: string, ...args: string[]): Promise<Measurement> {
  const start = performance.now();
  const child = command === 'node' ? spawn(process.execPath, ['--import', REPORT_PEAK, ...args]) : spawn(command, args);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stderr}`);
  return {
    seconds: (performance.now() - start) / 1000,
    peakMiB: Number(/^peak (\d+)/m.exec(stderr)?.[1]) / 1024,
    stdout,
    stderr,
  };
}

export class Bench {
  constructor(
    readonly dir: string,
    /** 1 for the full sizes. */
    readonly scale: number,
    private readonly rounds: number,
    private readonly cli = CLI,
    /** Where its builds have their `out` and `raw`. */
    private readonly buildDir = dir,
  ) {
    mkdirSync(join(dir, `input-${scale}`), { recursive: true });
  }

  get out(): string {
    return join(this.buildDir, 'out');
  }

  get outputBytes(): number {
    const files = readdirSync(this.out, { recursive: true }).map((name) => statSync(join(this.out, `${name}`)));
    return files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
  }

  /** The path of a generated file, which is made once and kept. */
  async input(name: string, pieces: () => Iterable<string>): Promise<string> {
    const path = join(this.dir, `input-${this.scale}`, name);
    if (existsSync(path)) return path;
    console.error(`generating ${name}`);
    const file = createWriteStream(`${path}.part`);
    await (name.endsWith('.gz')
      ? pipeline(pieces(), createGzip({ chunkSize: 1 << 20 }), file)
      : pipeline(pieces(), file));
    renameSync(`${path}.part`, path);
    return path;
  }

  /** The same, for a folder of many files. */
  folder(name: string, texts: () => Iterable<string>): string {
    const path = join(this.dir, `input-${this.scale}`, name);
    if (existsSync(path)) return path;
    console.error(`generating ${name}`);
    mkdirSync(`${path}.part`, { recursive: true });
    let number = 0;
    for (const text of texts()) writeFileSync(join(`${path}.part`, `${number++}.txt`), text);
    renameSync(`${path}.part`, path);
    return path;
  }

  /** A benchmark of a copy of the package in which one compiled module is replaced. */
  async withModule(module: string, replacement: string): Promise<Bench> {
    const copy = join(this.dir, 'variant');
    rmSync(copy, { recursive: true, force: true });
    for (const part of ['dist', 'sql', 'package.json']) cpSync(join(ROOT, part), join(copy, part), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
    // This throws if the module has moved, where the copy would race the package against itself.
    await bundleEntryPoints(join(copy, 'dist'), { [realpathSync(join(ROOT, 'pipeline', module))]: replacement });
    return new Bench(this.dir, this.scale, this.rounds, join(copy, 'dist/cli/main.js'));
  }

  /** A benchmark of another checkout, which has to be built. */
  ofCheckout(folder: string): Bench {
    return new Bench(this.dir, this.scale, this.rounds, resolve(folder, 'dist/cli/main.js'), join(this.dir, 'other'));
  }

  rebuild(...args: string[]): Promise<Measurement> {
    return measure('node', this.cli, 'build', '--out', this.out, '--raw', join(this.buildDir, 'raw'), ...args);
  }

  /** From nothing. */
  build(...args: string[]): Promise<Measurement> {
    for (const folder of ['out', 'raw']) rmSync(join(this.buildDir, folder), { recursive: true, force: true });
    return this.rebuild(...args);
  }

  count(...inputs: string[]): Promise<Measurement> {
    return this.build('--lang', 'es', '--until', 'count', '--input', ...inputs);
  }

  /** Runs the rivals in turn, round after round, so that drift hits all alike. Gives median times and highest peaks. */
  async race<Name extends string>(
    rivals: Record<Name, () => Promise<Measurement>>,
  ): Promise<Record<Name, Measurement>> {
    const runs = new Map(Object.keys(rivals).map((name) => [name as Name, [] as Measurement[]]));
    for (let round = 0; round < this.rounds; round++) for (const [name, list] of runs) list.push(await rivals[name]());
    const summary = (list: Measurement[]): Measurement => ({
      ...list.sort((a, b) => a.seconds - b.seconds)[list.length >> 1]!,
      peakMiB: Math.max(...list.map(({ peakMiB }) => peakMiB)),
    });
    return Object.fromEntries([...runs].map(([name, list]) => [name, summary(list)])) as Record<Name, Measurement>;
  }
}

/** A line of the results table. */
export function printRow(work: string, ours: Measurement, other?: Measurement): void {
  const paired = other ? [`${other.seconds.toFixed(1)} s`, `${(ours.seconds / other.seconds).toFixed(2)}×`] : ['', ''];
  const seconds = ours.seconds.toFixed(ours.seconds < 2 ? 2 : 1);
  console.log(`| ${[work, `${seconds} s`, ...paired, `${Math.round(ours.peakMiB)} MiB`].join(' | ')} |`);
}
