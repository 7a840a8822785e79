/** Whether the battle on this page is shown to a child: in pictures and speech, with no rule numbers, square names or percentages. */
import { load, save } from '../../../api/storage';
import type { BattleTable } from '../table';

class Viewer {
  child: boolean = $state(false);
  /** Whether a child may have strayed into the grown-up's view, and so needs a picture that leads back. */
  strayed: boolean = $state(false);
  #key = '';

  /** Story mode begins in the child's view. Any other seat begins as these parts were last played on this device. */
  sit(table: BattleTable): void {
    this.#key = table.guided ? `${table.key}:child-view` : `child-view:${table.view.parts.join()}`;
    this.child = !table.readOnly && load(this.#key, table.guided);
    this.strayed = table.guided && !table.readOnly && !this.child;
  }

  toggle(): void {
    this.strayed = this.child;
    this.child = !this.child;
    save(this.#key, this.child);
  }
}

export const viewer = new Viewer();
