/** How Parlour stands on this device: whether it is kept for use with no network, and whether its games are safe. */

class Device {
  /** Whether every file of the site is kept here. `never` where the browser forbids it, as over plain HTTP. */
  installed = $state<'not yet' | 'yes' | 'never'>('not yet');
  /** A newer version, which takes over once no Parlour page is open. */
  update = $state.raw<ServiceWorker | null>(null);
  /** Whether the browser has promised not to clear the games. */
  persisted = $state(false);
  storageTrouble = $state<string | null>(null);

  async install(): Promise<void> {
    this.persisted = (await navigator.storage?.persisted().catch(() => false)) ?? false;
    try {
      const registration = await navigator.serviceWorker.register('service-worker.js');
      const look = (): void => {
        if (registration.active) this.installed = 'yes';
        this.update = registration.active && registration.waiting;
        registration.installing?.addEventListener('statechange', look);
      };
      registration.onupdatefound = look;
      look();
      // A page on a home screen may stay open for weeks.
      document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));
    } catch {
      this.installed = 'never';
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
