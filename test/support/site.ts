import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';

export const SINGLE_FILE = pathToFileURL(resolve('dist/site/baccarat-lab.html')).href;
const SUB_PATH = '/school/maths';

/** Serves the built site as a plain static host would: from a sub-path, with no special headers. */
export async function serveSite(folder = 'dist/site') {
  const files = sirv(folder, { dev: true });
  const served = new Set();
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    served.add(request.url.replace(/\?.*/, '').replace(/\/$/, '/index.html'));
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    /** The paths that have been asked for. */
    served,
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  };
}
