// Which `*.head.ts` files of src/lib run at the top of each page. docs/build.md says what each does.
const EVERY_PAGE = [
  'shell/old-browser',
  'ui/theme',
  'embed/frame',
  'shell/way-back',
  'offline/register',
  'offline/install',
];

const OWN: Record<string, string[]> = {
  index: ['shell/address', 'table/early-tap'],
  learn: ['links/unread-link'],
  study: ['links/unread-link'],
  chart: ['links/unread-link'],
  theory: ['links/unread-link'],
};

/** Each is a script of its own, so that one that fails stops no other. */
export function headScriptsOf(page: string): string[] {
  return [...(OWN[page] ?? []), ...EVERY_PAGE];
}
