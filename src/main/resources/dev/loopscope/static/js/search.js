/**
 * The first index in a range that passes a test which, once true, stays true. It is `to` if none does.
 * @param {number} from @param {number} to @param {(index: number) => boolean} passes
 */
export function firstIndex(from, to, passes) {
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (passes(middle)) to = middle;
    else from = middle + 1;
  }
  return from;
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
