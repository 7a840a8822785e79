/** Remembers which lessons have been learnt, across a reload too. */
import { load, save } from '../../../api/storage';
import type { Action, View } from '../../../generated/nutcracker';
import { lessons, type Lesson } from './lessons';

export class Guide {
  /** Places in `lessons`. */
  #learnt: number[];
  readonly #key: string;

  constructor(table: string) {
    this.#key = `lessons:${table}`;
    this.#learnt = $state.raw(load<number[]>(this.#key, []));
  }

  get begun(): boolean {
    return this.#learnt.length > 0;
  }

  lessonFor(view: View): Lesson | undefined {
    return lessons.find((lesson, i) => !this.#learnt.includes(i) && lesson.point(view));
  }

  /** Ending the turn passes over the lesson on show, so that none nags; and a player may run ahead of a lesson. */
  hear({ type }: Action, showing: Lesson | undefined): void {
    const taught = (lesson: Lesson): boolean =>
      lesson === showing
        ? lesson.learntBy === type || type === 'end'
        : lesson.learntBy === type && !lesson.late && type !== 'move' && type !== 'end';
    this.#learnt = lessons.flatMap((lesson, i) => (this.#learnt.includes(i) || taught(lesson) ? i : []));
    save(this.#key, this.#learnt);
  }
}
