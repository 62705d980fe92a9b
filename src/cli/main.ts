#!/usr/bin/env node
import { spawnEarly } from './spawn.ts';

/** These always deal in workers, and a short run of theirs is mostly start-up. */
const DEALING = ['simulate', 'systems', 'samples', 'count'];

if (DEALING.includes(process.argv[2])) spawnEarly(process.argv[2]);
await import('./dispatch.ts');
