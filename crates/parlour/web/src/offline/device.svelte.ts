/** How Parlour stands on this device: whether it is kept for use with no network, and whether its games are safe. */

class Device {
  /** Whether every file of the site is kept here. `never` over plain HTTP, where browsers forbid it. */
  installed = $state<'not yet' | 'yes' | 'failed' | 'never'>('not yet');
  /** A newer version, which takes over once no Parlour page is open. */
  update = $state.raw<ServiceWorker | null>(null);
  /** Whether the browser has promised not to clear the games. */
  persisted = $state(false);
  storageTrouble = $state<string | null>(null);

  /** A first download starts after `delay` milliseconds. */
  async keepSite(delay: number): Promise<void> {
    this.persisted = (await navigator.storage?.persisted().catch(() => false)) ?? false;
    if (!isSecureContext) return void (this.installed = 'never');
    // A download may have been cut short, and a page on a home screen may stay open for weeks.
    document.addEventListener('visibilitychange', () => document.hidden || this.fetchSite());
    addEventListener('online', () => this.fetchSite());
    setTimeout(() => this.fetchSite(), navigator.serviceWorker?.controller ? 0 : delay);
  }

  /** Fetches the whole site, or a newer version of it. */
  async fetchSite(): Promise<void> {
    if (this.installed === 'failed') this.installed = 'not yet';
    try {
      const registration = await navigator.serviceWorker.register('service-worker.js');
      const look = (): void => {
        const { active, waiting, installing } = registration;
        const coming = [waiting, installing].some((worker) => worker && worker.state !== 'redundant');
        this.installed = active ? 'yes' : coming ? 'not yet' : 'failed';
        this.update = active && waiting;
        if (installing) installing.onstatechange = look;
      };
      registration.onupdatefound = look;
      look();
      if (registration.active) await registration.update();
    } catch {
      if (this.installed !== 'yes') this.installed = navigator.serviceWorker?.controller ? 'yes' : 'failed';
    }
  }

  /** Changes to the newer version and reloads. It resolves only if another open page stands in the way. */
  takeUpdate(): Promise<void> {
    return new Promise((refused) => {
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      navigator.serviceWorker.onmessage = () => {
        navigator.serviceWorker.oncontrollerchange = null;
        refused();
      };
      this.update?.postMessage('take over');
    });
  }

  /** Some browsers put this to the user, so it waits until there is a game to keep. */
  async askToKeep(): Promise<void> {
    this.persisted ||= (await navigator.storage?.persist().catch(() => false)) ?? false;
  }
}

export const device = new Device();
