/** How long the engine takes, and keeping that within a frame. */

export interface Time {
  milliseconds: number;
  /** Does the work again, if it is quick enough to be timed better that way. */
  again?: () => unknown;
}

/** The part of a frame that a long question may take. */
export const slice = 4;

/** Work that is spread over frames, and the time that it has taken. */
export class Slices {
  spent = 0;
  steps = 0;

  /** Repeats `step` until it has a result, or this frame's share is used up. */
  run<T>(step: () => T | undefined): T | undefined {
    const began = performance.now();
    let result;
    do {
      result = step();
      this.steps++;
    } while (result === undefined && performance.now() - began < slice);
    this.spent += performance.now() - began;
    return result;
  }
}

/** A call's result and time. A browser's clock is coarse, so a quick call is repeated. */
export function timed<T>(call: () => T, atLeast = 0.45): [result: T, time: Time] {
  const began = performance.now();
  for (let calls = 0, batch = 1; ; batch = calls) {
    let result = call();
    for (let more = 1; more < batch; more++) result = call();
    calls += batch;
    const spent = performance.now() - began;
    const milliseconds = spent / calls;
    if (spent >= atLeast) return [result, { milliseconds, again: spent < 30 ? call : undefined }];
  }
}
