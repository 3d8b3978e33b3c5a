// Installs the locked dependencies unless they are all there. Runs before any of them exists.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(file: string) => { version?: string, dependencies?: object, devDependencies?: object }} */
const readManifest = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
// The range of `engines` in package.json, which is what every locked package allows.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 24)) {
  console.error(
    `This project needs Node 20.19 to 20.x, 22.13 to 22.x, or 24 or later; this is ${process.versions.node}.`,
  );
  process.exit(1);
}

const { dependencies, devDependencies } = readManifest('package.json');
const installed = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => readManifest(`node_modules/${name}/package.json`).version === version,
);

if (!installed) {
  console.log('Installing dependencies…');
  // Dev dependencies are the build tools, so NODE_ENV=production must not drop them.
  // Without --ignore-scripts, `prepare` would start a second build from inside this one.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
}
