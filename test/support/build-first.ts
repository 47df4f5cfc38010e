import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Tests of whole builds run the compiled package, as users do. All their files go in one folder. */
export default function setup() {
  execSync('npm run --silent build -- --if-changed', { stdio: 'inherit' });
  const root = mkdtempSync(join(tmpdir(), 'trigraphs-'));
  process.env.TRIGRAPHS_TEST_ROOT = root;
  for (const name of ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy']) delete process.env[name];
  return () => rmSync(root, { recursive: true, force: true });
}
