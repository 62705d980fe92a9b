import type { Route } from '../kit/route.ts';

export const ROUTES: readonly Route[] = Object.values(
  import.meta.glob<Route>('../views/*/route.ts', { eager: true, import: 'route' }),
).sort((a, b) => a.order - b.order);
