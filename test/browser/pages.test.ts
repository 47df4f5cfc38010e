// One test file, so that its parts share one browser and one set of builds.
import './solo.ts';
import './rounds.ts';
import './meanings.ts';
import './target.ts';
import './solvers.ts';
import './site.ts';
import './downloads.ts';
import './report.ts';
import './firefox.ts';
