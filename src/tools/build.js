// An inline bundle holds every page's code. So the game and the state chart each get a build of their own.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

/** @param {string} mode */
const build = (mode) => execSync(`vite build --logLevel warn --mode ${mode}`, { stdio: 'inherit' });

build('game');
const game = readFileSync('build/index.html');
build('chart');
const chart = readFileSync('build/chart.html');
build('others');
writeFileSync('build/index.html', game);
writeFileSync('build/chart.html', chart);
