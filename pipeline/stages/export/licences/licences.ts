/** What we know of a licence from its name, whether that is an SPDX expression or was typed after `--license`. */

/** From the mildest to the strictest. A name that we do not know may hide anything. */
const KINDS = ['permissive', 'attribution-only', 'share-alike', 'unknown'] as const;
type Kind = (typeof KINDS)[number];

interface Licence {
  kind: Kind;
  /** For a licence that asks for a link to itself. */
  address?: string;
  /** For a licence that asks for a copy of itself: files in texts/. */
  texts?: string[];
}

const KNOWN: [name: RegExp, licence: Licence][] = [
  [/^(mit|isc|0?bsd(-\d-clause)?|unlicense|public-domain)$/, { kind: 'permissive' }],
  [/^apache-2(\.0)?$/, { kind: 'permissive', texts: ['Apache-2.0'] }],
  [/^cc0(-1\.0)?$/, { kind: 'permissive', address: 'https://creativecommons.org/publicdomain/zero/1.0/' }],
  [/^odc-by(-1\.0)?$/, { kind: 'attribution-only', address: 'https://opendatacommons.org/licenses/by/1-0/' }],
  [/^gpl-2(\.0)?$/, { kind: 'share-alike', texts: ['GPL-2.0'] }],
  [/^gpl(-3(\.0)?)?$/, { kind: 'share-alike', texts: ['GPL-3.0'] }],
  [/^lgpl-2\.1$/, { kind: 'share-alike', texts: ['LGPL-2.1'] }],
  // It is written as a supplement to the GPL, and asks for both.
  [/^lgpl(-3(\.0)?)?$/, { kind: 'share-alike', texts: ['LGPL-3.0', 'GPL-3.0'] }],
  [/^mpl-1\.1$/, { kind: 'share-alike', texts: ['MPL-1.1'] }],
  [/^mpl-2(\.0)?$/, { kind: 'share-alike', texts: ['MPL-2.0'] }],
  [/^gfdl(-1\.3)?$/, { kind: 'share-alike', texts: ['GFDL-1.3'] }],
  [/^(agpl|lgpl|gfdl|odbl)(-[\d.]+)?$/, { kind: 'share-alike' }],
];

/** The terms NC and ND forbid some uses outright, which none of our kinds describes. */
function creativeCommons(name: string): Licence | undefined {
  const [, terms, version] = /^cc-(by(?:-nc)?(?:-sa|-nd)?)(?:-(\d\.\d))?$/.exec(name) ?? [];
  if (!terms) return undefined;
  const kind = terms === 'by' ? 'attribution-only' : terms === 'by-sa' ? 'share-alike' : 'unknown';
  return { kind, address: `https://creativecommons.org/licenses/${version ? `${terms}/${version}/` : ''}` };
}

function licenceNamed(typed: string): Licence {
  const name = typed
    .toLowerCase()
    .replace(/\((package|data)\)|[()]|-only\b|-or-later\b|\+/g, '')
    .trim()
    .replace(/\s+/g, '-');
  return creativeCommons(name) ?? KNOWN.find(([pattern]) => pattern.test(name))?.[1] ?? { kind: 'unknown' };
}

/** Every inner list applies, and one licence may be chosen from each. */
function parse(expression: string): Licence[][] {
  return expression.split(/,| AND /).map((choices) => choices.split(' OR ').map(licenceNamed));
}

export function licencesIn(expression: string): Licence[] {
  return parse(expression).flat();
}

/** The strictest kind that these expressions leave no way round. */
export function describeKind(expressions: readonly string[]): string {
  const mildest = (choices: Licence[]): Kind | undefined =>
    KINDS.find((kind) => choices.some((licence) => licence.kind === kind));
  const kinds = expressions.flatMap(parse).map(mildest);
  const strictest = KINDS.findLast((kind) => kind !== 'unknown' && kinds.includes(kind));
  if (!kinds.includes('unknown')) return strictest ?? 'permissive';
  return strictest === 'share-alike' ? 'share-alike, and partly unknown' : 'unknown';
}
