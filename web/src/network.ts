/** Downloading the site's own files. */

/** A slow download may take any time, but one that is silent for so long has stalled. */
const SILENCE_MS = 20_000;

/** Asked for again, a file comes from the host: the copy in the browser's cache may be the fault. */
const requested = new Set<string>();

/** The host answers, and says that it has no such file. */
export class Missing extends Error {}

export async function fetchFile(
  url: string,
  name: string,
  cache: RequestCache = requested.has(url) ? "reload" : "default",
): Promise<Uint8Array<ArrayBuffer>> {
  const stall = new AbortController();
  let timer: number | undefined;
  const expectMore = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), SILENCE_MS);
  };
  requested.add(url);
  try {
    expectMore();
    const response = await fetch(url, { cache, signal: stall.signal });
    if ([404, 410].includes(response.status)) throw new Missing();
    if (!response.ok) throw new Error(`status ${response.status}`);
    const watch = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output): void {
        expectMore();
        output.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(watch)).arrayBuffer());
  } catch (cause) {
    throw downloadError(name, cause);
  } finally {
    clearTimeout(timer);
  }
}

/** Also for a file that arrived as something else, such as a hotel network's sign-in page. */
export function downloadError(name: string, cause?: unknown): Error {
  return new Error(`${name} could not be downloaded; check the connection and try again`, {
    cause,
  });
}
