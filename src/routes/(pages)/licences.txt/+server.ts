import { readdirSync, readFileSync } from 'node:fs';

export const prerender = true;

/** Every package with code in the pages. */
const BUNDLED = ['svelte', '@sveltejs/kit', 'xstate', 'devalue', 'esm-env'];

function notice(name: string): string {
  const folder = `node_modules/${name}`;
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name}\n${'='.repeat(name.length)}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
}

export function GET(): Response {
  return new Response(['Nim bundles these libraries.\n', ...BUNDLED.map(notice)].join('\n\n'), {
    headers: { 'content-type': 'text/plain; charset=utf-8' },
  });
}
