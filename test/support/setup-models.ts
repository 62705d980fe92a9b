import { afterEach } from 'vitest';
import { closeAll } from './models.ts';

afterEach(closeAll);
