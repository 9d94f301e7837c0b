/** Links to a puzzle, a proof or a contest. Browsers do not send the fragment to a server. */

export interface Link {
  kind: "puzzle" | "proof" | "contest";
  value: string;
}

export function linkTo(kind: Link["kind"], value: string): string {
  return `${location.origin}${location.pathname}#${kind}=${encodeURIComponent(value)}`;
}

/** The link in an address, or in text that is nothing but an address. */
export function linkIn(address: string): Link | undefined {
  const [, fragment = ""] = /^[^\s#]*#(\S*)$/.exec(address.trim()) ?? [];
  const fields = new URLSearchParams(fragment.replaceAll("+", "%2B"));
  const kind = (["puzzle", "proof", "contest"] as const).find((name) => fields.has(name));
  return kind === undefined ? undefined : { kind, value: fields.get(kind) ?? "" };
}
