/** The twins in docs/examples/. This needs Mono, and also uses a .NET SDK of version 8 or 9 if DOTNET_ROOT names one. */
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { CONFORMANCE, expectAgreement, PYTHON, testConformance } from '../examples/twins.ts';
import { ROOT, start, succeed } from '../support/cli.ts';
import { tempDir } from '../support/files.ts';

const SOURCES = ['docs/examples/TrigraphPack.cs', 'test/engines/Ask.cs'];
const { DOTNET_ROOT = '' } = process.env;
const dir = tempDir();
const german = join(dir, 'out/de');

const run = (command, ...args) => execFileSync(command, args, { cwd: ROOT, stdio: 'inherit' });

beforeAll(() => succeed(dir, 'build --lang de --source starter'));

function testCSharp(twin) {
  testConformance(twin);

  test('agrees with the library on the German starter', () => expectAgreement(twin, german));

  test.each([
    ['graph.json', (text) => text.replace('rbeit', 'rbeet'), 'graph.json is damaged'],
    ['levels/02.json', (text) => text.slice(0, 90), 'levels/02.json is damaged'],
    ['levels/02.json', (text) => text.replace('"example"', '"other"'), 'levels/02.json is from another build'],
    ['manifest.json', (text) => text.replace('"format": 1', '"format": 2'), 'of format 1'],
  ])('refuses a spoilt %s', async (file, spoil, message) => {
    const copy = tempDir();
    cpSync(CONFORMANCE[0][1], copy, { recursive: true });
    writeFileSync(join(copy, file), spoil(readFileSync(join(copy, file), 'utf8')));
    const { stderr } = await start(twin[0], [...twin.slice(1), copy], { input: '' }).ended;
    expect(stderr).toContain(message);
  });
}

test('check_guess.py agrees with the library on the German starter', () => expectAgreement(PYTHON, german));

describe('TrigraphPack.cs on Mono, which Unity has', () => {
  const program = join(dir, 'mono.exe');
  beforeAll(() => void run('mcs', '-warnaserror', `-out:${program}`, ...SOURCES));
  testCSharp(['mono', program]);
});

if (!DOTNET_ROOT) process.stderr.write('\nDOTNET_ROOT is not set, so THE CHECK OF .NET STANDARD 2.1 WAS SKIPPED.\n');

describe.skipIf(!DOTNET_ROOT)(
  'TrigraphPack.cs, compiled against .NET Standard 2.1 alone, on .NET, which Godot has',
  () => {
    const dotnet = join(DOTNET_ROOT, 'dotnet');
    const program = join(dir, 'standard.dll');

    beforeAll(() => {
      const sdk = readdirSync(join(DOTNET_ROOT, 'sdk')).find((version) => /^\d/.test(version));
      const compiler = join(DOTNET_ROOT, 'sdk', sdk, 'Roslyn/bincore/csc.dll');
      const standard = join(DOTNET_ROOT, 'packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll');
      const options = ['-nologo', '-nostdlib', '-langversion:7.0', '-warnaserror', `-r:${standard}`, `-out:${program}`];
      run(dotnet, compiler, ...options, ...SOURCES);
      const runtimeOptions = { framework: { name: 'Microsoft.NETCore.App', version: '8.0.0' }, rollForward: 'Major' };
      writeFileSync(join(dir, 'standard.runtimeconfig.json'), JSON.stringify({ runtimeOptions }));
    });
    testCSharp([dotnet, program]);
  },
);
