import type { ReactiveControllerHost } from 'lit';
import { catalogueAddress } from './language.ts';

export type OfflineState = 'single' | 'saving' | 'ready' | 'outdated' | 'failed' | 'unavailable';

/** The first view loads, and its workers start, before the rest of the site is fetched. */
const SAVE_AFTER_MS = 1000;

/** Undefined on plain HTTP, in development, and in a frame that is refused storage. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return import.meta.env.PROD && location.protocol !== 'file:'
      ? navigator.serviceWorker
      : undefined;
  } catch {
    return undefined;
  }
}

/** Has the service worker keep the site, and knows how far it has got. */
export class Offline {
  state: OfflineState = 'saving';

  constructor(private readonly host: ReactiveControllerHost) {
    if (import.meta.env.MODE === 'single') this.state = 'single';
    else if (!serviceWorkers()) this.state = 'unavailable';
  }

  /** Call it once the first view is showing. */
  start(): void {
    const container = serviceWorkers();
    if (!container || this.state === 'single') return;
    container.addEventListener('controllerchange', () => this.ask(container.controller));
    addEventListener('online', () => void this.register(container));
    this.ask(container.controller);
    setTimeout(() => void this.register(container), SAVE_AFTER_MS);
  }

  private set(state: OfflineState): void {
    this.state = state;
    this.host.requestUpdate();
  }

  private async register(container: ServiceWorkerContainer): Promise<void> {
    try {
      const registration = await container.register('service-worker.js');
      const { active, installing } = registration;
      if (active) return this.ask(active);
      this.set('saving');
      installing?.addEventListener('statechange', () => {
        if (installing.state === 'redundant' && !registration.active) this.set('failed');
      });
    } catch (error) {
      if (container.controller) return;
      const refused = error instanceof DOMException && error.name !== 'AbortError';
      this.set(refused ? 'unavailable' : 'failed');
    }
  }

  /** The worker tells this page's version by the address of its script. */
  private ask(worker: ServiceWorker | null): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<OfflineState>) => this.set(data);
    worker?.postMessage(`${import.meta.url} ${catalogueAddress}`, [port2]);
  }
}
