declare module 'unbzip2-stream/lib/bit_iterator.js' {
  export default function bitIterator(nextBuffer: () => Uint8Array): { (count: number): number; bytesRead: number };
}

declare module 'unbzip2-stream/lib/bzip2.js' {
  type Bits = (count: number) => number;
  const bzip2: {
    /** The stream's block size, in units of 100,000. */
    header(bits: (count: number) => number): number;
    /** Decodes one block. Returns the stream's checksum so far, or null at its end. */
    decompress(
      bits: Bits,
      put: (byte: number) => void,
      block: Int32Array,
      size: number,
      checksum: number,
    ): number | null;
  };
  export default bzip2;
}
