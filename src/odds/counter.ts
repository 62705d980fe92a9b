export { counterFor } from '../counting/counter.ts';
