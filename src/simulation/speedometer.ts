const WINDOW_MS = 2000;
const MS_PER_SAMPLE = 100;

/** The recent rate of some count, for "coups a second" and "time left". */
export class Speedometer {
  private samples: { time: number; count: number }[] = [];
  /** A second's worth at the recent rate, once there has been time to tell. */
  rate?: number;

  restart(count: number, time = performance.now()): void {
    this.samples = [{ time, count }];
    this.rate = undefined;
  }

  record(count: number, time = performance.now()): void {
    const latest = this.samples.at(-1);
    if (latest && time - latest.time < MS_PER_SAMPLE) return;
    while (this.samples.length > 1 && time - this.samples[0].time > WINDOW_MS) this.samples.shift();
    const oldest = this.samples.at(0);
    if (oldest) this.rate = (1000 * (count - oldest.count)) / (time - oldest.time);
    this.samples.push({ time, count });
  }

  secondsFor(count: number): number | undefined {
    return this.rate ? count / this.rate : undefined;
  }
}
