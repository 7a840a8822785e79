/** Keeps a screen that nobody touches from sleeping, where the browser can, until the result is called. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // A browser lets go of the lock whenever the page is out of sight.
  function take(): void {
    // eslint-disable-next-line floor/scripts -- it is used only where it exists
    if (!document.hidden && 'wakeLock' in navigator) lock = navigator.wakeLock.request().catch(() => undefined);
  }
  take();
  document.addEventListener('visibilitychange', take);
  return () => {
    document.removeEventListener('visibilitychange', take);
    void lock?.then((held) => held?.release());
  };
}
