/** Proof files read as one, so that a repeat is found across them. */

import { bytesOf } from "../files.ts";

const LINE_END = 0x0a;

export interface Batch {
  bytes: Uint8Array;
  /** Names a line of `bytes` as the verifier knows it. */
  placeOf(this: void, line: number): string;
}

export async function batchOf(source: File[] | string): Promise<Batch> {
  if (typeof source === "string" || source.length === 1) {
    const bytes = await bytesOf(new Blob([source].flat()));
    return { bytes, placeOf: (line) => `line ${line}` };
  }
  const bytes = await bytesOf(new Blob(source.flatMap((file) => [file, "\n"])));
  const starts: { name: string; line: number }[] = [];
  let [offset, nextLine] = [0, 1];
  for (const { name, size } of source) {
    // A name must not reorder or hide the text around it.
    starts.push({ name: name.replaceAll(/\p{C}/gu, "\ufffd"), line: nextLine });
    const part = bytes.subarray(offset, offset + size + 1);
    nextLine += part.filter((byte) => byte === LINE_END).length;
    offset += part.length;
  }
  const placeOf = (line: number): string => {
    const start = starts.findLast((file) => file.line <= line) ?? { name: "", line: 1 };
    return `line ${line - start.line + 1} of ${start.name}`;
  };
  return { bytes, placeOf };
}
