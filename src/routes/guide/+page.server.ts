import { NAME } from '$lib/ui/name';
import { renderGuide, type Guide } from './render.server';
import { version } from '../../../package.json';
import source from './guide.md?raw';

export const csr = false;

export function load(): Guide {
  return renderGuide(source.replace('{{edition}}', `${NAME} ${version}`));
}
