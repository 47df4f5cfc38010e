import { inputError } from '../../errors.ts';
import { formatCount } from '../../format.ts';
import { readDocument } from './readers/read.ts';

/** More malformed lines than this are no blemish, but a sign that the format is not what we take it for. */
const MOST_MALFORMED_PERCENT = 1;

/** A shard with the server's checksum is as it was published, and fetching it again mends nothing. So a few bad lines are skipped. */
export const readVerifiedShard: typeof readDocument = async (file, options, language, sink) => {
  const report = await readDocument(file, { ...options, skipBadRows: true }, language, sink);
  if (!report) return undefined;
  const lines = Object.values(report.skipped).reduce((a, b) => a + b, report.counted);
  if (100 * (report.skipped['bad-row'] ?? 0) <= MOST_MALFORMED_PERCENT * lines) return report;
  throw inputError(
    `Over ${MOST_MALFORMED_PERCENT}% of the ${formatCount(lines)} lines of ${file.name} are malformed: ${report.warnings.join(' ')}`,
    'Add --skip-bad-rows, or mend the file in --raw, which is then not fetched again.',
  );
};
