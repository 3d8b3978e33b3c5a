import { renderProse } from '$lib/ui/prose.server';
import source from './prose.md?raw';

export function load(): { prose: Record<string, string> } {
  return { prose: renderProse(source) };
}
