import type { Answer } from './answer';

export const ASK_AGAIN_MS = 3000;

/** For a component: asks for what it is to show, and asks again for as long as the host cannot be reached. */
export function keepAsking<T>(ask: () => Promise<Answer<T>>): { readonly answer: Answer<T> | undefined } {
  let answer = $state.raw<Answer<T>>();
  $effect(() => {
    let wanted = true;
    async function attempt(): Promise<void> {
      const latest = await ask();
      if (!wanted) return;
      answer = latest;
      if (!latest.ok && latest.unanswered) setTimeout(() => wanted && attempt(), ASK_AGAIN_MS);
    }
    void attempt();
    return () => (wanted = false);
  });
  return {
    get answer() {
      return answer;
    },
  };
}
