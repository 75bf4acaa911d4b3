// Waits until the page has loaded, has the target if there is one, and has been still for a while. Gives "", or a fault.
async (target) => {
  const STILL_MS = 500;
  const STILL_FRAMES = 20;
  const LIMIT_MS = 60_000;
  const start = performance.now();
  let lastChange = start;
  let frames = 0;
  const changed = () => ([lastChange, frames] = [performance.now(), 0]);
  const observer = new MutationObserver(changed);
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  const isMoving = (animation) =>
    animation.playState === "running" && animation.effect.getComputedTiming().endTime < Infinity;
  const isMissing = () => target !== null && !document.querySelector(target);
  try {
    while (frames++ < STILL_FRAMES || performance.now() < lastChange + STILL_MS) {
      if (performance.now() > start + LIMIT_MS) {
        return isMissing() ? `nothing matches ${target}` : "the page never came to rest";
      }
      if (document.readyState !== "complete" || isMissing() || document.getAnimations().some(isMoving)) changed();
      await new Promise(requestAnimationFrame);
    }
    return "";
  } finally {
    observer.disconnect();
  }
}
