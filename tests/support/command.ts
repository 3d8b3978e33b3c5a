import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Runs a server until `use`, given the address that it printed, has finished. */
export async function serve(command, args, options, use) {
  const server = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /http:\S+/.exec(line)?.[0];
      if (url) return await use(url);
    }
    throw new Error(`${command} ended without printing an address.`);
  } finally {
    server.kill();
  }
}
