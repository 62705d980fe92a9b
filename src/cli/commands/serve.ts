import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import compression from '@polka/compression';
import sirv from 'sirv';
import { countSetting } from '../../settings/kinds.ts';
import { schemaOf } from '../../settings/schema.ts';
import { defineCommand, jsonSetting, UsageError } from '../command.ts';
import { print } from '../output.ts';

const HOST = '127.0.0.1';

const port = countSetting({
  name: 'port',
  label: 'Port',
  help: 'The port to listen on; 0 for any free one.',
  min: 0,
  max: 65535,
  initial: 8080,
});

/** Returns why the port cannot be had, if it cannot. */
async function listen(server: Server, number: number): Promise<string | undefined> {
  try {
    await once(server.listen(number, HOST), 'listening');
    return undefined;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') return 'is in use';
    if (code === 'EACCES') return 'needs more privileges';
    throw error;
  }
}

export const command = defineCommand({
  description: `Serve the site on ${HOST}.`,
  schema: schemaOf({ port, json: jsonSetting }),
  async run(values, given) {
    const site = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
    // In `dev` mode sirv looks for each file when asked, so a rebuild needs no restart.
    const files = sirv(site, { dev: true, etag: true });
    const compress = compression();
    const server = createServer((request, response) =>
      compress(request, response, () => files(request, response)),
    );
    let fault = await listen(server, values.port);
    if (fault && !given.flags.has(port.name)) fault = await listen(server, 0);
    if (fault) throw new UsageError(`--port ${values.port} ${fault}. Give another, or 0 for any.`);

    const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
    await print(
      values.json
        ? `${JSON.stringify({ url })}\n`
        : `Baccarat Lab is at ${url}\nPress Ctrl+C to stop.\n`,
    );
  },
});
