/** Links to a puzzle, a proof or a contest. Browsers do not send the fragment to a server. */

export interface Link {
  kind: "puzzle" | "proof" | "contest";
  value: string;
}

export function linkTo(kind: Link["kind"], value: string): string {
  return `${location.origin}${location.pathname}#${kind}=${value}`;
}

export function linkInAddress(): Link | undefined {
  const fields = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const kind = (["puzzle", "proof", "contest"] as const).find((name) => fields.has(name));
  return kind === undefined ? undefined : { kind, value: fields.get(kind) ?? "" };
}
