// One test file, so that its parts share one browser and one set of builds.
import './solo.ts';
import './puzzles.ts';
import './site.ts';
import './downloads.ts';
import './report.ts';
