import { browser } from '$app/environment';
import { drawSeed } from '$lib/nim/random';

/** Fixed while prerendering, so that the same sources give the same pages. */
export function freshSeed(): number {
  return browser ? drawSeed(Math.random) : 0;
}
