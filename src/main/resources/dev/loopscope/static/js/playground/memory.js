// Storage can be blocked or full. The playground then works as before, and forgets on reload.

/** @param {"localStorage" | "sessionStorage"} storage @param {string} key */
export function recall(storage, key) {
  try {
    return window[storage].getItem(`loopscope ${key}`);
  } catch {
    return null;
  }
}

/** @param {"localStorage" | "sessionStorage"} storage @param {string} key @param {() => string | null} value */
export function remember(storage, key, value) {
  try {
    const text = value();
    if (text === null) window[storage].removeItem(`loopscope ${key}`);
    else window[storage].setItem(`loopscope ${key}`, text);
  } catch {
    // The last value that could be made and stored stays.
  }
}
