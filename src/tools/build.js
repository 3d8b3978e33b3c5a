// An inline bundle holds every page's code. So the game page is built once more, without the others.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

execSync('vite build --logLevel warn --mode game', { stdio: 'inherit' });
const game = readFileSync('build/index.html');
execSync('vite build --logLevel warn', { stdio: 'inherit' });
writeFileSync('build/index.html', game);
