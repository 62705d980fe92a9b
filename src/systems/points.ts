export * from '../rules/points.ts';
export * from '../text/points.ts';
