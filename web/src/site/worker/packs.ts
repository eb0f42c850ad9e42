/** Downloads and unpacks the files that `tools/site/pack.py` packed. */

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

/** A download that brings nothing for this long has been cut off. */
const STALL_MS = 30_000;

/** Rejects unless the whole pack arrives, which gzip's checksum shows. */
export async function download(url: string, received: (bytes: number) => void): Promise<Files> {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  const counter = new TransformStream({
    transform(part, output) {
      clearTimeout(timer);
      timer = watch();
      received(part.length);
      output.enqueue(part);
    },
  });
  try {
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
    const unzipped = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    return unpack(new Uint8Array(await new Response(unzipped).arrayBuffer()));
  } finally {
    clearTimeout(timer);
  }
}

function unpack(bytes: Uint8Array<ArrayBuffer>): Files {
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(
    index.map(([name, size]) => {
      end += size;
      return [name, bytes.subarray(end - size, end)];
    }),
  );
}
