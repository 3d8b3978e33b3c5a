// Prints the figures of docs/performance.md. Name parts to run only those: npm run bench load
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { measureLoad, measureSlowLoads } from './load.js';
import { browser, shutDown } from './phone.js';
import { measureRewind } from './rewind.js';
import { measureGrowth, measureResponse, measureShift } from './play.js';

const RUNS = 11;
const FULL_TABLE = `study.html#rows=${Array(8).fill(31)}`;
const kB = (bytes) => `${(gzipSync(bytes).length / 1000).toFixed(1)} kB gzipped`;

const PARTS = {
  bytes: () => {
    const html = readFileSync('build/index.html', 'utf8');
    return {
      'Game page': kB(html),
      'Its markup and styles': kB(html.slice(0, html.indexOf('</footer>'))),
    };
  },
  load: () => measureLoad(RUNS),
  slowest: () => measureSlowLoads(30),
  busy: () => measureSlowLoads(30, { busy: true }),
  response: () =>
    measureResponse([
      ['Game', 'index.html', 'tap'],
      ['Game', 'index.html', 'key'],
    ]),
  crowded: () =>
    measureResponse([
      ['8 rows of 31', FULL_TABLE, 'tap'],
      ['8 rows of 31', FULL_TABLE, 'key'],
    ]),
  rewind: measureRewind,
  shift: async () => ({ 'Layout shift, load and a game': await measureShift() }),
  growth: measureGrowth,
};

const asked = process.argv.slice(2);
try {
  console.log(
    `Chromium ${browser.version()} on ${cpus().length} x ${cpus()[0].model}; medians of ${RUNS} loads`,
  );
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    if (!PARTS[name])
      throw new Error(`No part "${name}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
    for (const [figure, value] of Object.entries(await PARTS[name]()))
      console.log(figure.padEnd(34), value);
  }
} finally {
  await shutDown();
}
