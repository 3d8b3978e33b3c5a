// Which `*.head.ts` files of src/lib run at the top of each page. docs/architecture.md says what each does.
const EVERY_PAGE = [
  'shell/old-browser',
  'ui/theme',
  'embed/frame',
  'shell/way-back',
  'offline/register',
  'offline/install',
  'learn/storage/stale-pages',
];

/** The game uses no storage. Any other page may be open in a tab that holds a set's results. */
const NOT_THE_GAME = ['learn/storage/tab'];

const OWN: Record<string, string[]> = {
  index: ['shell/address', 'table/early-tap'],
  learn: [...NOT_THE_GAME, 'links/unread-link'],
  study: [...NOT_THE_GAME, 'links/unread-link'],
  chart: [...NOT_THE_GAME, 'links/unread-link'],
  theory: [...NOT_THE_GAME, 'links/unread-link'],
};

/** Each is a script of its own, so that one that fails stops no other. */
export function headScriptsOf(page: string): string[] {
  return [...(OWN[page] ?? NOT_THE_GAME), ...EVERY_PAGE];
}
