import { writeRows } from '$lib/links/parts';
import { readRows, ROW_LIMITS } from '$lib/input/rows';
import { PAGES } from '$lib/shell/pages';

/** The address of these heaps on the study table, if they fit there. */
export function studyLink(heaps: readonly number[], most = Infinity): string | undefined {
  const limit = most > ROW_LIMITS.largest ? Infinity : most;
  return readRows(heaps.join(' ')).value && PAGES.study.href + writeRows([heaps], limit);
}
