/** The page's query: `lang`, `tab` and what chooses that tab's round, such as `seed`. */
export type Query = Record<string, string>;

/** A link that ends a sentence often takes its punctuation along, which would make it a link to another round. */
export function readQuery(): Query {
  return Object.fromEntries(new URLSearchParams(location.search.replace(/[.,;:!?)\]]+$/, '')));
}

/** A seed's own punctuation is escaped, so it is never taken for a sentence's. */
export function addressOf(query: Query): string {
  return new URL(`?${new URLSearchParams(query)}`.replace(/\.$/, '%2E'), location.href).href;
}
