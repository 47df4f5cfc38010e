/** Preloaded into a build, it acts just before a chosen rename or deletion. See with-fault.ts. */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { at, skip = 0, refusals, create, trace } = JSON.parse(process.env.TRIGRAPHS_FAULT);
let seen = 0;

if (trace) {
  const { fsyncSync } = fs;
  fs.fsyncSync = (descriptor) => {
    fsyncSync(descriptor);
    fs.appendFileSync(trace, `flush ${fs.realpathSync(`/dev/fd/${descriptor}`)}\n`);
  };
}

for (const name of ['renameSync', 'unlinkSync']) {
  const real = fs[name];
  fs[name] = (...paths) => {
    if (new RegExp(at).test(paths.at(-1)) && seen++ >= skip) {
      if (trace) fs.appendFileSync(trace, `change ${paths.at(-1)}\n`);
      else if (create) fs.writeFileSync(create, 'mine');
      else if (!refusals) process.kill(process.pid, 'SIGKILL');
      else if (seen - skip <= refusals) throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
    }
    return real(...paths);
  };
}
syncBuiltinESMExports();
