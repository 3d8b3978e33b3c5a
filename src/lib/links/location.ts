/** The link within an address: its fragment, or else a query where `?` or `%23` stands for `#`. */
export function linkIn({ hash, search }: { hash: string; search: string }): string {
  const [, hidden] = /%23(.+)/.exec(search) ?? [];
  return hash || (hidden ?? (/[?&;](rows|step|practice)(=|%3D)/i.test(search) ? search : ''));
}
