/** Preloaded into a build, it acts just before a chosen rename or deletion. See with-fault.ts. */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { at, skip = 0, refusals, create } = JSON.parse(process.env.TRIGRAPHS_FAULT);
let seen = 0;

for (const name of ['renameSync', 'unlinkSync']) {
  const real = fs[name];
  fs[name] = (...paths) => {
    if (new RegExp(at).test(paths.at(-1)) && seen++ >= skip) {
      if (create) fs.writeFileSync(create, 'mine');
      else if (!refusals) process.kill(process.pid, 'SIGKILL');
      else if (seen - skip <= refusals) throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
    }
    return real(...paths);
  };
}
syncBuiltinESMExports();
